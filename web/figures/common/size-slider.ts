// The one slider for a network's size, which sets either its neurons or the allowed error.
import { nothing } from 'lit';
import type { Range } from '../../chart/spec.ts';
import { figureWords as words } from '../../text/figure.ts';
import { formatUpper } from '../../text/numbers.ts';
import { errorScale, type Scale, segments, slider } from './controls.ts';
import type { Figure } from './figure.ts';

export interface Sizing {
  /** What is on show, and the heights of its target. */
  built: { neurons: number; error: { upper: number } } | undefined;
  range: Range | undefined;
  neurons: Scale;
  /** How many powers of ten the allowed error runs over. */
  decades: number;
}

export function sizeSlider(
  figure: Figure,
  { built, range = [0, 1], neurons, decades }: Sizing,
): unknown {
  const offered = (['neurons', 'epsilon'] as const).filter((name) => figure.offers(name));
  if (offered.length === 0) {
    return nothing;
  }
  const name = figure.has('epsilon') ? 'epsilon' : 'neurons';
  // Switching keeps about the same picture.
  const error = Number(formatUpper(built?.error.upper ?? 0, 2).replaceAll(',', ''));
  const choose = (to: typeof name) =>
    figure.change(to === 'neurons' ? { neurons: built?.neurons || 20 } : { epsilon: error || 0.1 });
  const modes = offered.map((mode) => [mode, figure.say(words[mode])] as const);
  const scale = name === 'epsilon' ? errorScale(range[1] - range[0], decades) : neurons;
  const title = modes[1] && segments(figure.say(words.size), modes, name, choose);
  return slider(figure, name, scale, { title, offered: true });
}
