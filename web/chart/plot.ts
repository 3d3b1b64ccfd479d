/** `<uat-plot>`: the one plot that every figure draws with. It is internal to the figures. */
import { html, nothing } from 'lit';
import { Canvas } from './canvas.ts';
import { SizedElement } from './element.ts';
import { arrows, Gestures, placeIn } from './gestures.ts';
import { clamp, fractionOf, type Handle, type PlotSpec, valueAt } from './spec.ts';
import { plotStyle } from './style.ts';

export interface PlotWords {
  zoomIn: string;
  zoomOut: string;
  showAll: string;
  keys: string;
}

/** Chart.js cannot draw while hidden or detached, so size is what brings the chart to life. */
export class Plot extends SizedElement {
  static override styles = plotStyle;
  static override properties = { spec: { attribute: false }, words: { attribute: false } };
  declare spec: PlotSpec;
  declare words: PlotWords;

  canvas: Canvas | undefined;
  private gestures: Gestures | undefined;
  private drawn: PlotSpec | undefined;
  private width = 0;
  private speaks = false;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.canvas?.chart.destroy();
    this.canvas = this.drawn = undefined;
  }

  redraw(): void {
    this.drawn = undefined;
    this.requestUpdate();
    this.performUpdate();
  }

  private find(selector: string): HTMLElement[] {
    return [...this.renderRoot.querySelectorAll<HTMLElement>(selector)];
  }

  protected override firstUpdated(): void {
    this.gestures = new Gestures(
      this.find('.area')[0] as HTMLElement,
      () => this.spec,
      (spoken) => {
        this.speaks = spoken;
        this.requestUpdate();
      },
    );
  }

  protected override updated(): void {
    const { spec, gestures } = this;
    const [width, height] = this.measure();
    if (!width || !height || !gestures) {
      return;
    }
    this.canvas ??= new Canvas(this.find('canvas')[0] as HTMLCanvasElement);
    const { chart } = this.canvas;
    if (this.drawn !== spec || chart.width !== width || chart.height !== height) {
      this.drawn = spec;
      gestures.asked = undefined;
      this.canvas.draw(spec, width, height);
    }
    // A strict CSP forbids style attributes in markup, but allows these assignments.
    const area = chart.chartArea;
    for (const { style } of this.find('.frame')) {
      style.inset = `${area.top}px ${width - area.right}px ${height - area.bottom}px ${area.left}px`;
    }
    const percent = (axis: 'x' | 'y', value = 0) =>
      `${100 * clamp(fractionOf(spec[axis], value), 0, 1)}%`;
    for (const { style } of this.find('.cursor')) {
      style.left = percent('x', gestures.cursor);
    }
    for (const [i, { style }] of this.find('.handle').entries()) {
      style.left = percent('x', spec.handles?.[i]?.x);
      style.bottom = percent('y', spec.handles?.[i]?.y);
    }
    if (this.width !== area.width) {
      this.width = area.width;
      spec.onWidth?.(Math.max(1, Math.round(area.width)));
    }
  }

  private handle(handle: Handle) {
    const { x, y } = this.spec;
    const moveTo = ([along, up]: [number, number]) =>
      handle.onMove(
        handle.moves === 'y' ? handle.x : valueAt(x, clamp(along, 0, 1)),
        handle.moves === 'x' ? handle.y : valueAt(y, clamp(up, 0, 1)),
      );
    const drag = (event: PointerEvent) => {
      const grip = event.currentTarget as HTMLElement;
      if (event.type === 'pointerdown') {
        grip.setPointerCapture(event.pointerId);
      } else if (grip.hasPointerCapture(event.pointerId)) {
        moveTo(placeIn(grip.parentElement as Element, event));
      }
    };
    const press = (event: KeyboardEvent) => {
      const way = arrows[event.key];
      if (way) {
        event.preventDefault();
        const step = event.shiftKey ? 0.05 : 0.005;
        const [along, up] = handle.moves === 'xy' ? way : [way[0] + way[1], way[0] + way[1]];
        moveTo([fractionOf(x, handle.x) + along * step, fractionOf(y, handle.y) + up * step]);
        handle.onRelease?.();
      }
    };
    const main = handle.moves === 'x' ? 'x' : 'y';
    const [least, most] = this.spec[main].range;
    return html`<div class="handle ${handle.moves}" role="slider" tabindex="0"
      aria-label=${handle.label} aria-valuetext=${handle.text} aria-valuenow=${handle[main]}
      aria-valuemin=${least} aria-valuemax=${most} @pointerdown=${drag} @pointermove=${drag}
      @lostpointercapture=${() => handle.onRelease?.()} @keydown=${press}></div>`;
  }

  protected override render() {
    const { spec, words, gestures } = this;
    const zoomed = spec.zoom && `${spec.zoom.limits}` !== `${spec.x.range}`;
    const cursor = gestures?.cursor;
    const readout = cursor === undefined ? '' : (spec.readout?.(cursor) ?? '');
    const live = spec.readout || spec.zoom || spec.onPick;
    const button = (text: string, label: string, factor: number) =>
      html`<button aria-label=${label} title=${label}
        @click=${() => this.gestures?.zoom(factor)}>${text}</button>`;
    return html`<canvas role="img" aria-label=${spec.description}></canvas>
      <div class="frame">
        <div class="area ${zoomed ? 'zoomed' : spec.onPick ? 'picks' : ''}"
          tabindex=${live ? 0 : nothing} role=${live ? 'application' : nothing}
          aria-label=${live ? words.keys : nothing}></div>
        ${spec.handles?.map((handle) => this.handle(handle))}
        <div class="zoom">${
          spec.zoom?.buttons
            ? [
                zoomed ? button(words.showAll, words.showAll, Infinity) : nothing,
                button('−', words.zoomOut, 3),
                button('+', words.zoomIn, 1 / 3),
              ]
            : nothing
        }</div>
        ${readout && html`<div class="cursor"></div><div class="readout">${readout}</div>`}
      </div>
      <div class="spoken" aria-live="polite">${this.speaks ? readout : ''}</div>`;
  }
}
