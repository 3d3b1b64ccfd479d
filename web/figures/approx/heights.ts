// The y ranges of the two plots.
import { padded, type Range } from '../../chart/spec.ts';
import type { Shown } from './scene.ts';

export interface Heights {
  main: Range;
  gap: Range;
}

/**
 * Over the whole domain the range depends on the target alone, so that it stands still whatever the
 * number of neurons. `withZero` makes room for things that rise from the axis, and `covered` for
 * a notice over the top.
 */
export function heightsOf(
  { result, picture }: Shown,
  withZero: boolean,
  foreign: boolean,
  covered: boolean,
): Heights {
  const { view, target, network, gap } = picture;
  const whole = view.from === result.domain[0] && view.to === result.domain[1];
  const [min, max] = whole ? result.range : [target?.min ?? NaN, target?.max ?? NaN];
  const others = network && (foreign || !whole) ? [network.min, network.max] : [];
  const { lower = 0, upper = 0 } = result.built?.error ?? {};
  const sizes = [lower, upper < 3 * lower ? upper : 0, -(gap?.min ?? 0), gap?.max ?? 0];
  const size = Math.max(...sizes.filter(Number.isFinite));
  return {
    main: padded(
      [[min, max], others, withZero ? [0] : [], covered ? [max + (max - min) * 0.6] : []],
      0.235,
    ),
    gap: padded([[-size, size]], 0.2),
  };
}
