// Turns a plot's description into a Chart.js chart.
import {
  Chart,
  type ChartDataset,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  type Point,
  PointElement,
  type Scale,
} from 'chart.js';
import { paintCrowded } from './crowded.ts';
import { behind, inFront, type Look, lookOf, opacityOf, paint, widthOf } from './paint.ts';
import { type Axis, clamp, type Mark, type PlotSpec, valueAt } from './spec.ts';
import { type Tick, ticksAcross, ticksUp } from './ticks.ts';

Chart.register(LineController, LineElement, PointElement, LinearScale, LogarithmicScale);

/** Room for the y axis, in font sizes. It is fixed, so that stacked plots share their x axis. */
const GUTTER = 3.7;

function scale(axis: Axis, marks: Tick[], look: Look, fit: (scale: Scale) => void, inside = false) {
  const color = look.colour('muted');
  return {
    type: axis.log ? ('logarithmic' as const) : ('linear' as const),
    min: axis.range[0],
    max: axis.range[1],
    bounds: 'data' as const,
    afterBuildTicks(built: Scale) {
      built.ticks = marks.map(({ value }) => ({ value }));
    },
    afterFit(fitted: Scale) {
      fitted.paddingLeft = fitted.paddingRight = fitted.paddingTop = fitted.paddingBottom = 0;
      fit(fitted);
    },
    border: { display: false },
    grid: {
      drawTicks: false,
      color: marks.map(({ value }) => look.colour(value === 0 ? 'rule' : 'grid')),
    },
    title: { display: !!axis.title, text: axis.title ?? '', color, font: look.font, padding: 1 },
    ticks: {
      display: !axis.bare,
      count: 2,
      autoSkip: false,
      maxRotation: 0,
      padding: 6,
      mirror: inside,
      z: inside ? 1 : 0,
      textStrokeColor: look.colour('paper'),
      textStrokeWidth: inside ? 4 : 0,
      color,
      font: look.font,
      callback: (_: unknown, index: number) => marks[index]?.label,
    },
  };
}

function series(mark: Mark & { kind: 'line' }, axis: Axis, look: Look, width: number) {
  // A canvas drops a line whose end is astronomically far away, as beside a pole.
  const [floor, ceiling] = [valueAt(axis, axis.log ? -2 : -1e3), valueAt(axis, axis.log ? 3 : 1e3)];
  const colour = look.colour(mark.ink);
  const dense = mark.x.length > 2 * width;
  return {
    label: mark.name ?? '',
    data: Array.from(mark.x, (x, i) => ({ x, y: clamp(mark.y[i] ?? NaN, floor, ceiling) })),
    borderColor: `color-mix(in srgb,${colour} ${100 * opacityOf(mark)}%,transparent)`,
    borderWidth: widthOf(mark, look),
    // Chart.js merges an undashed line's points by the pixel. That is quick, but frays a steep
    // line, so a sparse one is given a single endless dash.
    borderDash: mark.dashed ? [5 * look.scale, 4 * look.scale] : dense ? [] : [1e9],
    borderJoinStyle: dense ? ('bevel' as const) : ('round' as const),
    pointRadius: 0,
  };
}

export class Canvas {
  readonly chart: Chart<'line', Point[]>;
  #paintLayer?: (kinds: typeof behind) => void;
  /** Whether it has painted this series in place of Chart.js. */
  #paintSeries?: (index: number) => boolean;

  constructor(canvas: HTMLCanvasElement) {
    this.chart = new Chart(canvas, {
      type: 'line',
      data: { datasets: [] },
      options: { responsive: false, animation: false, events: [], parsing: false },
      plugins: [
        {
          id: 'marks',
          beforeDatasetsDraw: () => this.#paintLayer?.(behind),
          beforeDatasetDraw: (_, { index }) => !this.#paintSeries?.(index),
          afterDatasetsDraw: () => this.#paintLayer?.(inFront),
        },
      ],
    });
  }

  draw(spec: PlotSpec, width: number, height: number): void {
    const { chart } = this;
    const look = lookOf(chart.canvas);
    const { size } = look.font;
    const marks = spec.marks.filter((mark) => !!mark);
    const left = size * (GUTTER + (spec.y.title ? 1.3 : 0));
    const across = ticksAcross(spec.x, (width - left - size * 1.5) / (size * 0.6));
    const up = ticksUp(spec.y, height / size);
    chart.ctx.font = `${size}px ${look.font.family}`;
    // Labels too long for the gutter, as after a deep zoom, go inside the plot.
    const long = up.some(({ label }) => chart.ctx.measureText(label).width > size * GUTTER - 6);

    this.#paintLayer = this.#paintSeries = undefined;
    const ratio = Math.max(2, devicePixelRatio); // sharp on paper and in a saved picture too
    if (
      chart.width !== width ||
      chart.height !== height ||
      chart.currentDevicePixelRatio !== ratio
    ) {
      Object.assign(chart.options, { maintainAspectRatio: false, devicePixelRatio: ratio });
      chart.resize(width, height);
    }
    chart.options.layout = { padding: { top: size / 2, right: size * 1.5 } };
    chart.options.scales = {
      x: scale(spec.x, across, look, (x) => {
        x.height = size * ((spec.x.bare ? 0.5 : 1.9) + (spec.x.title ? 1.4 : 0));
      }),
      y: scale(spec.y, up, look, (y) => Object.assign(y, { width: left }), long),
    };
    // Chart.js draws the first dataset on top, and keeps its elements if the object is the same.
    const old: Partial<ChartDataset<'line', Point[]>>[] = chart.data.datasets;
    const lines = marks.filter((mark) => mark.kind === 'line').reverse();
    chart.data.datasets = lines.map((mark, i) =>
      Object.assign(old[i] ?? {}, series(mark, spec.y, look, width)),
    );
    const crowded = (mark: Mark) => paintCrowded(chart.ctx, chart.chartArea, spec, mark, look);
    this.#paintSeries = (index) => crowded(lines[index] as Mark);
    this.#paintLayer = (kinds) => {
      for (const mark of marks) {
        if (kinds.includes(mark.kind) && !crowded(mark)) {
          paint(chart.ctx, chart.chartArea, spec, mark, look);
        }
      }
    };
    chart.update();
  }
}
