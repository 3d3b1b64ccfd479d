// What figures with draggable points have in common.
import type { Handle, PlotSpec, Range } from '../../chart/spec.ts';
import { formatPlace } from '../../text/numbers.ts';

/** The power of ten that cuts a span into between 500 and 5,000 parts. */
export const grainOf = ([lo, hi]: Range): number => 10 ** Math.floor(Math.log10((hi - lo) / 500));

/** A dragged value with no more digits than the eye can place, so that links stay short. */
export function snap(value: number, range: Range): number {
  const grain = grainOf(range);
  return Number((Math.round(value / grain) * grain).toPrecision(15)) + 0;
}

/** Handles for a plot. A tap does what a drag does: it brings over the handle nearest in x. */
export function movable(handles: readonly Handle[]): Partial<PlotSpec> {
  return {
    handles,
    readout: (x) => `x = ${formatPlace(x, 3)}`,
    onPick(x, y) {
      const [nearest] = [...handles].sort((a, b) => Math.abs(a.x - x) - Math.abs(b.x - x));
      nearest?.onMove(x, y ?? nearest.y);
    },
  };
}
