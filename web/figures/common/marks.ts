// What looks the same in every figure's plot.
import type { Axis, Curve, Mark, Range } from '../../chart/spec.ts';

/** An x axis over `range`, with ticks in multiples of π when the target's domain is in them. */
export function xAxis(domain: Range, range = domain): Axis {
  const pi = domain.every(
    (end) => Math.abs((12 * end) / Math.PI - Math.round((12 * end) / Math.PI)) < 1e-5,
  );
  return { range, pi: pi && domain[1] - domain[0] > 0.5 };
}

/** The target is a broad blue line and the network a fine orange one, in every figure. */
export const targetLine = ({ x, y }: Curve): Mark => {
  return { kind: 'line', name: 'target', ink: 'target', width: 5.25, alpha: 0.78, x, y };
};
export const networkLine = ({ x, y }: Curve): Mark => {
  return { kind: 'line', name: 'network', ink: 'network', width: 2.25, x, y };
};

const MOST_DOTS = 1500;
const dotsByView = new WeakMap<object, Mark>();

/** A table's points in view; an even choice of them if they are many. It is kept for each `view`. */
export function pointDots({ x, y }: Curve, view: { from: number; to: number }): Mark {
  let dots = dotsByView.get(view);
  if (!dots) {
    const inView = new Uint32Array(x.length);
    let count = 0;
    for (let i = 0; i < x.length; i++) {
      if ((x[i] as number) >= view.from && (x[i] as number) <= view.to) {
        inView[count++] = i;
      }
    }
    const length = Math.min(count, MOST_DOTS);
    const chosen = (from: Curve['x']) =>
      Array.from({ length }, (_, k) => from[inView[Math.floor((k * count) / length)] ?? 0] ?? NaN);
    dots = {
      kind: 'dots',
      x: chosen(x),
      y: chosen(y),
      ink: 'target',
      width: count > 150 ? 1.4 : 2.8,
    };
    dotsByView.set(view, dots);
  }
  return dots;
}
