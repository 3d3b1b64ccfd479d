// Error against neurons. On logarithmic axes a power law is a straight line, and its slope the rate.
import { type Axis, fractionOf, type Mark, type PlotSpec } from '../../chart/spec.ts';
import { figureWords } from '../../text/figure.ts';
import { methods } from '../common/methods.ts';
import {
  least,
  type Point,
  type RatesFigure,
  type RatesView,
  type ShownComparison,
  seriesName,
} from './comparison.ts';
import { compared, counts, isOnSlice } from './settings.ts';
import type { Scales } from './task.ts';
import { ratesWords as words } from './words.ts';

const MOST = Math.max(...counts);

const nearestCount = (x: number): number =>
  least(counts, (count) => Math.abs(Math.log(count / x))) ?? 1;

/** The theorem's line, the slopes, and the strip that stands for zero. */
function guides(
  figure: RatesFigure,
  { theorem, floor, slice }: Scales,
  highest: number,
): (Mark | false)[] {
  const ink = 'muted';
  const label = (x: number, y: number, text: string, side: 'above' | 'left' | 'right'): Mark => {
    return { kind: 'label', ink, x, y, text, side };
  };
  const bounded = theorem > floor && theorem < Infinity;
  const top = floor * 500;
  // A bound far above the curves enters the plot late, or never.
  const enters = Math.max(1, theorem / highest);
  return [
    { kind: 'shade', ink, alpha: 0.1, y: [floor / 10, floor] },
    label(MOST, floor / 3, figure.say(words.floor, { floor }), 'left'),
    bounded && { kind: 'strand', ink: 'text', x: [1, MOST], y: [theorem, theorem / MOST] },
    bounded &&
      enters < MOST &&
      label(
        1.5 * enters,
        (2 * theorem) / enters,
        figure.say(words.theorem),
        enters > 100 ? 'left' : 'right',
      ),
    ...(slice ? [-0.5, -1, -2] : [-1, -2]).flatMap((slope): Mark[] => [
      { kind: 'strand', ink, x: [70, 700], y: [top, top * 10 ** slope] },
      label(700, top * 10 ** slope, figure.say(words.slope, { slope }), 'right'),
    ]),
  ];
}

export function ratesPlot(
  figure: RatesFigure,
  { settings, result: { points } }: ShownComparison,
  scales: Scales,
  view: RatesView,
): PlotSpec {
  const { lit } = view;
  const { epsilon } = settings;
  const { spread, floor, theorem } = scales;
  const top = Math.max(spread, theorem < spread * 1e3 ? theorem : 0);
  const x: Axis = { range: [1, MOST], log: true, title: figure.say(figureWords.neurons) };
  const y: Axis = { range: [floor / 10, top * 8], log: true, title: figure.say(words.error) };
  const height = ({ error }: Point) => (error < floor ? floor / 3 : error);

  const curves = compared(settings).flatMap((method): Mark[] => {
    const series = points.filter((point) => point.method === method);
    const curve = { x: series.map((point) => point.neurons), y: series.map(height) };
    const pen = { ...methods[method].pen, alpha: lit && lit !== method ? 0.2 : 1 };
    return [
      { kind: 'line', name: method, ...pen, width: 1.9, ...curve },
      { kind: 'dots', ...pen, dashed: false, hollow: !!pen.dashed, width: 2.4, ...curve },
    ];
  });
  const own = points.filter(({ method }) => !isOnSlice(settings, method));
  /** Without a height, as from the keyboard, the point with the least error. */
  const pointNear = (atX: number, atY?: number) =>
    atY === undefined
      ? least(
          own.filter((point) => point.neurons === nearestCount(atX)),
          (point) => point.error,
        )
      : least(own, (point) =>
          Math.hypot(
            2 * (fractionOf(x, point.neurons) - fractionOf(x, atX)),
            fractionOf(y, height(point)) - fractionOf(y, atY),
          ),
        );

  return {
    x,
    y,
    marks: [
      ...guides(figure, scales, top),
      ...curves,
      { kind: 'rule', ink: 'text', dashed: true, y: epsilon },
      epsilon > floor &&
        epsilon < top && {
          kind: 'label',
          ink: 'text',
          x: 1,
          y: epsilon,
          text: figure.say(words.allowed),
          side: 'below',
        },
    ],
    description: figure.say(words.picture),
    stops: counts,
    readout(at) {
      const { method, neurons: n = 0, error = 0 } = pointNear(at) ?? {};
      return method
        ? figure.say(words.readout, { n, error, method: seriesName(figure, settings, method) })
        : '';
    },
    onPoint: (at) => at && view.attend({ count: nearestCount(at) }),
    onPick(atX, atY) {
      const point = pointNear(atX, atY);
      if (point) {
        view.open({ method: point.method, neurons: point.neurons });
      }
    },
  };
}
