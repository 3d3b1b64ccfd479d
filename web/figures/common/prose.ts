// Pieces of a result sentence.
import { html } from 'lit';
import { figureWords as words } from '../../text/figure.ts';
import { formatExact, formatUpper } from '../../text/numbers.ts';
import type { Figure } from './figure.ts';

/** Sets what stands between two bars in bold. */
export function bold(text: string): unknown {
  return text.split('|').map((part, i) => (i % 2 ? html`<b>${part}</b>` : part));
}

/** An upper bound as printed: rounded up, but never past an allowed error that it meets. */
export function printed(figure: Figure, upper: number, epsilon = NaN): string {
  if (upper > epsilon && upper <= epsilon * (1 + 1e-6)) {
    return figure.say(words.rounding, { error: formatExact(epsilon) });
  }
  const rounded = formatUpper(upper);
  const passes = upper <= epsilon && Number(rounded.replaceAll(',', '')) > epsilon;
  return passes ? formatExact(epsilon) : rounded;
}
