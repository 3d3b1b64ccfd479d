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
  return { kind: 'line', name: 'target', ink: 'target', width: 3.5, x, y };
};
export const networkLine = ({ x, y }: Curve): Mark => {
  return { kind: 'line', name: 'network', ink: 'network', width: 1.9, x, y };
};
