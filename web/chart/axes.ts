// Where the plot lies on its canvas, and the grid, numbers and titles around it.
import type { ChartArea } from 'chart.js';
import { type Look, pixelOf } from './paint.ts';
import type { PlotSpec } from './spec.ts';
import { type Tick, ticksAcross, ticksUp } from './ticks.ts';

/** Room for the y axis, in font sizes. It is fixed, so that stacked plots share their x axis. */
const GUTTER = 3.7;
/** From the plot to its numbers, in pixels. */
const GAP = 6;

export class Axes {
  readonly area: ChartArea;
  readonly across: Tick[];
  readonly up: Tick[];
  readonly #spec: PlotSpec;
  readonly #look: Look;
  readonly #height: number;

  constructor(spec: PlotSpec, look: Look, width: number, height: number) {
    const { size } = look.font;
    const left = size * (GUTTER + (spec.y.title ? 1.3 : 0));
    const right = Math.max(left, width - size * 1.5);
    const top = size / 2;
    const below = size * ((spec.x.bare ? 0.5 : 1.9) + (spec.x.title ? 1.4 : 0));
    const bottom = Math.max(top, height - below);
    this.area = { left, right, top, bottom, width: right - left, height: bottom - top };
    this.across = ticksAcross(spec.x, this.area.width / (size * 0.6));
    this.up = ticksUp(spec.y, height / size);
    this.#spec = spec;
    this.#look = look;
    this.#height = height;
  }

  #x(value: number): number {
    return pixelOf(this.area, 'x', this.#spec.x, value);
  }

  #y(value: number): number {
    return pixelOf(this.area, 'y', this.#spec.y, value);
  }

  paintGrid(pen: CanvasRenderingContext2D): void {
    const { left, top, width, height } = this.area;
    const ratio = pen.getTransform().a;
    /** The start of a crisp line, one pixel thick, around a place. */
    const edge = (place: number) => Math.round((place - 0.5) * ratio) / ratio;
    const ink = (value: number) => this.#look.colour(value === 0 ? 'rule' : 'grid');
    for (const { value } of this.across) {
      pen.fillStyle = ink(value);
      pen.fillRect(edge(this.#x(value)), top, 1, height);
    }
    for (const { value } of this.up) {
      pen.fillStyle = ink(value);
      pen.fillRect(left, edge(this.#y(value)), width, 1);
    }
  }

  paintText(pen: CanvasRenderingContext2D): void {
    const { left, top, bottom, width, height } = this.area;
    const { x, y } = this.#spec;
    const { colour, font } = this.#look;
    const halfLine = font.size * 0.6;
    pen.save();
    pen.font = `${font.size}px ${font.family}`;
    pen.fillStyle = colour('muted');
    pen.strokeStyle = colour('paper');
    pen.lineWidth = 4;
    pen.textBaseline = 'middle';

    // Numbers too long for the gutter, as after a deep zoom, go inside the plot.
    const room = font.size * GUTTER - GAP;
    const inside = this.up.some(({ label }) => pen.measureText(label).width > room);
    pen.textAlign = inside ? 'left' : 'right';
    for (const { value, label } of y.bare ? [] : this.up) {
      if (inside) {
        pen.strokeText(label, left + GAP, this.#y(value));
      }
      pen.fillText(label, inside ? left + GAP : left - GAP, this.#y(value));
    }

    pen.textAlign = 'center';
    for (const { value, label } of x.bare ? [] : this.across) {
      pen.fillText(label, this.#x(value), bottom + GAP + halfLine);
    }
    pen.fillText(x.title ?? '', left + width / 2, this.#height - halfLine - 1, width);
    pen.rotate(-Math.PI / 2);
    pen.fillText(y.title ?? '', -(top + height / 2), halfLine + 1);
    pen.restore();
  }
}
