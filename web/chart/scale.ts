// Tells Chart.js where a value lies in the plot. The axes themselves are painted by axes.ts.
import { Scale } from 'chart.js';
import { pixelOf } from './paint.ts';
import { type Axis, clamp } from './spec.ts';

export class GivenScale extends Scale {
  static id = 'given';
  #axis!: Axis;

  constructor(config: ConstructorParameters<typeof Scale>[0]) {
    super(config);
    // The build leaves out the base class's own members: see web/build/unused-parts.mjs.
    Object.assign(this, config);
  }

  override init(options: Scale['options']): void {
    const { min, max, log } = options as unknown as ReturnType<typeof scaleOptions>;
    this.options = options;
    this.axis = this.id;
    this.min = min;
    this.max = max;
    this.#axis = { range: [min, max], log };
  }

  override getUserBounds() {
    return { min: this.min, max: this.max, minDefined: true, maxDefined: true };
  }

  override getPixelForValue(value: number): number {
    const pixel = pixelOf(this.chart.chartArea, this.axis as 'x' | 'y', this.#axis, value);
    // A canvas drops a line whose end is astronomically far away, as beside a pole.
    return clamp(pixel, -32768, 32767);
  }
}

export function scaleOptions({ range: [min, max], log = false }: Axis) {
  // Chart.js's types know only its own scales.
  return { type: 'given' as 'linear', min, max, log };
}
