// Pieces of a result sentence.
import { html } from 'lit';
import type { Bound } from '../../core/types.ts';
import { describe } from '../../text/error.ts';
import { figureWords as words } from '../../text/figure.ts';
import { formatExact, formatLower, formatUpper } from '../../text/numbers.ts';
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

/** The error that a sentence states: the proven bound, or else the largest gap that was found. */
export function statedError(figure: Figure, error: Bound<unknown>, epsilon?: number): string {
  return error.upper < Infinity ? printed(figure, error.upper, epsilon) : formatLower(error.lower);
}

/** Why a bound is loose or missing, if it is. */
export function looseness(
  figure: Figure,
  { lower, upper, detail }: Bound<unknown>,
): string | undefined {
  const least = upper < Infinity ? `${figure.say(words.loose, { lower })} ` : '';
  return detail && least + describe(figure.language, detail);
}
