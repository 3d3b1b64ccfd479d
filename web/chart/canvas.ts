// Turns a plot's description into a Chart.js chart.
// The features that are switched off here are left out of the script by web/build/unused-parts.mjs.
import {
  BasicPlatform,
  Chart,
  type ChartDataset,
  LineController,
  LineElement,
  type Point,
  PointElement,
} from 'chart.js';
import { Axes } from './axes.ts';
import { behind, clipTo, inFront, type Look, paint } from './paint.ts';
import { GivenScale, scaleOptions } from './scale.ts';
import { type Axis, clamp, type Mark, type PlotSpec, valueAt } from './spec.ts';

Chart.register(LineController, LineElement, PointElement, GivenScale);

function lookOf(element: Element): Look {
  const style = getComputedStyle(element);
  const size = Number.parseFloat(style.fontSize);
  return {
    colour: (ink) => style.getPropertyValue(`--${ink}`),
    font: { family: style.fontFamily, size },
    scale: Math.max(1, size / 12.5),
  };
}

function series(mark: Mark & { kind: 'line' }, axis: Axis, look: Look, width: number) {
  // A log axis has no place for zero, and a canvas none for the top of a pole.
  const [floor, ceiling] = [valueAt(axis, axis.log ? -2 : -1e3), valueAt(axis, axis.log ? 3 : 1e3)];
  const colour = look.colour(mark.ink);
  const dense = mark.x.length > 2 * width;
  return {
    label: mark.name ?? '',
    data: Array.from(mark.x, (x, i) => ({ x, y: clamp(mark.y[i] ?? NaN, floor, ceiling) })),
    borderColor: `color-mix(in srgb,${colour} ${100 * (mark.alpha ?? 1)}%,transparent)`,
    borderWidth: (mark.width ?? 2) * look.scale,
    // Chart.js merges an undashed line's points by the pixel. That is quick, but frays a steep
    // line, so a sparse one is given a single endless dash.
    borderDash: mark.dashed ? [5 * look.scale, 4 * look.scale] : dense ? [] : [1e9],
    borderJoinStyle: dense ? ('bevel' as const) : ('round' as const),
    pointRadius: 0,
    clip: false as const,
  };
}

export class Canvas {
  readonly chart: Chart<'line', Point[]>;
  axes: Axes | undefined;
  /** What is painted behind the lines, and in front of them. */
  #layers: [() => void, () => void] | undefined;

  constructor(canvas: HTMLCanvasElement) {
    this.chart = new Chart(canvas, {
      type: 'line',
      platform: BasicPlatform,
      data: { datasets: [] },
      options: {
        devicePixelRatio: 1,
        events: [],
        responsive: false,
        maintainAspectRatio: false,
        animation: false,
        parsing: false,
      },
      plugins: [
        {
          id: 'marks',
          // The plot's place is given, so there is nothing to lay out.
          beforeLayout: () => false,
          beforeDatasetsDraw: () => this.#layers?.[0](),
          afterDatasetsDraw: () => this.#layers?.[1](),
        },
      ],
    });
  }

  draw(spec: PlotSpec, width: number, height: number): void {
    const { chart } = this;
    const look = lookOf(chart.canvas);
    const marks = spec.marks.filter((mark) => !!mark);

    this.#layers = undefined;
    const ratio = Math.max(2, devicePixelRatio); // sharp on paper and in a saved picture too
    if (
      chart.width !== width ||
      chart.height !== height ||
      chart.currentDevicePixelRatio !== ratio
    ) {
      chart.options.devicePixelRatio = ratio;
      chart.resize(width, height);
    }
    const axes = new Axes(spec, look, width, height);
    this.axes = axes;
    Object.assign(chart, { chartArea: axes.area });
    chart.options.scales = { x: scaleOptions(spec.x), y: scaleOptions(spec.y) };
    // Chart.js draws the first dataset on top, and keeps its elements if the object is the same.
    const old: Partial<ChartDataset<'line', Point[]>>[] = chart.data.datasets;
    chart.data.datasets = marks
      .filter((mark) => mark.kind === 'line')
      .reverse()
      .map((mark, i) => Object.assign(old[i] ?? {}, series(mark, spec.y, look, width)));

    const pen = chart.ctx;
    const paintAll = (kinds: typeof behind) => {
      for (const mark of marks.filter(({ kind }) => kinds.includes(kind))) {
        paint(pen, axes.area, spec, mark, look);
      }
    };
    this.#layers = [
      () => {
        axes.paintGrid(pen);
        paintAll(behind);
        pen.save();
        clipTo(pen, axes.area);
      },
      () => {
        pen.restore();
        axes.paintText(pen);
        paintAll(inFront);
      },
    ];
    chart.update('none');
  }
}
