// A fault with its one-click mends, or the progress of long work. Both float over the plot.
import { html, nothing } from 'lit';
import { describe } from '../../text/error.ts';
import { figureWords as words } from '../../text/figure.ts';
import { button } from './controls.ts';
import type { Figure } from './figure.ts';

/** A button's text, and the settings that it changes. */
export type Mend = readonly [string, Record<string, unknown>];

/** Offers the part of the domain on which the target is defined. */
export function domainMend(
  figure: Figure,
  domain: readonly (number | string)[] | undefined,
): Mend[] {
  const text = `[${domain?.join(', ').replaceAll('-', '−')}]`;
  return domain ? [[figure.say(words.use, { text }), { domain, view: undefined }]] : [];
}

/** Mends that every figure can offer: the name that was probably meant, or the ends swapped. */
function usualMends(figure: Figure): Mend[] {
  const { fault, target } = figure;
  const { lo: left = 0, hi: right = 0 } = fault?.detail.values ?? {};
  if (fault?.detail.key === 'empty-domain' && left > right && 'f' in target) {
    return domainMend(figure, [...target.domain].reverse());
  }
  const meant = /^(misspelled-name|hangul-keys)$/.test(fault?.detail.key ?? '');
  const text = meant && fault?.detail.values.hint;
  if (!fault?.span || typeof text !== 'string' || !('f' in target)) {
    return [];
  }
  const [start, end] = fault.span;
  const mended = (typed: unknown) => `${typed}`.slice(0, start) + text + `${typed}`.slice(end);
  const [lo, hi] = target.domain;
  const changes = fault.end
    ? { domain: fault.end === 'lo' ? [mended(lo), hi] : [lo, mended(hi)] }
    : { f: mended(target.f) };
  return [[figure.say(words.use, { text }), changes]];
}

/** Place it just above the plot. It takes no height. */
export function status(figure: Figure, mends: readonly Mend[] = []): unknown {
  const { fault, progress, language } = figure;
  const busy = figure.getAttribute('state') === 'loading' && progress;
  const buttons = [...usualMends(figure), ...mends].map(([text, changes]) =>
    button(text, () => figure.change(changes)),
  );
  if (fault?.detail.key === 'cancelled' || fault?.code === 'unavailable') {
    buttons.push(button(figure.say(words.retry), () => figure.restart()));
  }
  return html`<div class="status"><div role="alert">${
    fault && !busy
      ? html`<div class="notice" part="notice"><span>${fault.messageIn(language)}</span>${buttons}</div>`
      : nothing
  }</div>${
    busy
      ? html`<div class="notice busy">
          <label>${progress.stage ? describe(language, { key: progress.stage, values: {} }) : figure.say(words.working)}
          <progress value=${progress.fraction || nothing}></progress></label>
          ${button(figure.say(words.cancel), () => figure.halt())}</div>`
      : nothing
  }</div>`;
}
