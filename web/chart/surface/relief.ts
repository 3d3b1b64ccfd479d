/** `<uat-relief>`: lit surfaces that turn by dragging or by the arrow keys. It is internal to the figures. */
import { html } from 'lit';
import { arrows } from '../gestures.ts';
import { clamp } from '../spec.ts';
import { paintAxes } from './axes.ts';
import { Camera } from './camera.ts';
import { type Pen, positionOf } from './pen.ts';
import { renderer } from './renderer.ts';
import type { Angle, ReliefSpec } from './spec.ts';
import { CanvasView } from './view.ts';

const DEGREES_PER_PIXEL = 0.45;
const DEGREES_PER_KEY = 5;
/** Without a graphics card, smooth edges double the time. Where they take longer than this… */
const SLOW_MS = 10;
/** …a picture that keeps changing does without them, until it has rested for this long. */
const REST_MS = 200;

export class Relief extends CanvasView<ReliefSpec> {
  /** Where the reader has turned it to, for as long as the spec's own angle stays `from`. */
  #turned: { from: string; to: Angle } | undefined;
  #pointer: PointerEvent | undefined;
  #slow = false;
  /** What was painted last, until it has rested. */
  #recent: { spec: ReliefSpec; angle: Angle; timer: ReturnType<typeof setTimeout> } | undefined;

  get angle(): Angle {
    return this.#turned?.from === `${this.spec.angle}` ? this.#turned.to : this.spec.angle;
  }

  #turn(across: number, down: number): void {
    const [turn, tilt] = this.angle;
    const to = [(turn - across) % 360, clamp(tilt + down, 0, 90)] as const;
    this.#turned = { from: `${this.spec.angle}`, to };
    this.requestUpdate();
  }

  #letGo(): void {
    const [turn, tilt] = this.angle;
    this.#pointer = undefined;
    if (this.angle !== this.spec.angle && this.spec.onTurn) {
      this.spec.onTurn([Math.round(turn), Math.round(tilt)]);
      this.#turned = undefined;
    }
  }

  #drag(event: PointerEvent): void {
    const last = this.#pointer;
    if (event.type === 'pointerdown' && !event.button) {
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      this.#pointer = event;
    } else if (last?.pointerId === event.pointerId) {
      const [across, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
      this.#turn(across * DEGREES_PER_PIXEL, down * DEGREES_PER_PIXEL);
      this.#pointer = event;
    }
  }

  #press(event: KeyboardEvent): void {
    const way = arrows[event.key];
    if (way && !event.altKey && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      const step = DEGREES_PER_KEY * (event.shiftKey ? 3 : 1);
      this.#turn(way[0] * step, way[1] * step);
      this.#letGo();
    }
  }

  #paintSurfaces(pen: Pen, camera: Camera): void {
    const { spec, angle } = this;
    const recent = this.#recent;
    const changing = recent && (recent.spec !== spec || recent.angle !== angle);
    const smooth = !(changing && this.#slow) || !!spec.sharp;
    const start = performance.now();
    const picture = renderer()?.draw(spec.surfaces, camera, pen.look, pen.ratio, smooth);
    if (picture) {
      pen.context.drawImage(picture, 0, 0, pen.width, pen.height);
    }
    if (smooth) {
      this.#slow = performance.now() - start > SLOW_MS;
    }
    const rest = () => {
      this.#recent = undefined;
      if (!smooth) {
        this.requestUpdate();
      }
    };
    clearTimeout(recent?.timer);
    this.#recent = { spec, angle, timer: setTimeout(rest, REST_MS) };
  }

  protected paint(pen: Pen): void {
    const { x, y, z, pin, dots } = this.spec;
    const camera = new Camera(this.angle, pen.width, pen.height, 2.6 * pen.look.font.size);
    const place = (across?: number, along?: number, up?: number) =>
      camera.place([positionOf(x, across), positionOf(y, along), clamp(positionOf(z, up), -2, 2)]);
    paintAxes(pen, camera, this.spec);
    this.#paintSurfaces(pen, camera);
    if (dots) {
      pen.dots(dots.x.length, (i) => place(dots.x[i], dots.y[i], dots.z[i]));
    }
    if (pin) {
      const ends = pin.z.map((height) => place(pin.x, pin.y, height)).sort((a, b) => a[1] - b[1]);
      const [top = [0, 0] as const] = ends;
      pen.line(ends, 'paper', 4);
      pen.line(ends, 'text', 1.6);
      pen.ring(top, 3);
      pen.label(pin.text, top, [0, -1.2], 'text');
    }
  }

  protected override render(): unknown {
    return html`<canvas role="img" aria-label=${this.spec.description}></canvas>
      <div class="area turns" tabindex="0" role="application" aria-label=${this.spec.keys}
        @pointerdown=${this.#drag} @pointermove=${this.#drag} @lostpointercapture=${this.#letGo}
        @keydown=${this.#press}></div>`;
  }
}
