// A fault with its one-click mends, or the progress of long work. Both float over the plot.
import { html, nothing } from 'lit';
import { type Domain, domainOf, type Side, sidesOf } from '../../core/target-text.ts';
import type { AnyMethod, FormulaTarget } from '../../core/types.ts';
import { describe, type UatError } from '../../text/error.ts';
import type { FormulaMend } from '../../text/fault.ts';
import { figureWords as words } from '../../text/figure.ts';
import { button } from './controls.ts';
import type { Figure } from './figure.ts';
import { methods } from './methods.ts';

/** A button's text, and the settings that it changes. */
export type Mend = readonly [string, Record<string, unknown>];

export const domainText = (domain: readonly (number | string)[]): string =>
  `[${domain.join(', ').replaceAll('-', '−')}]`;

/** Offers the part of the domain on which the target is defined. */
export function domainMend(
  figure: Figure,
  domain: readonly (number | string)[] | undefined,
): Mend[] {
  return domain
    ? [[figure.say(words.use, { text: domainText(domain) }), { domain, view: undefined }]]
    : [];
}

/** The longest formula that a button shows whole. */
const LONGEST_LABEL = 32;

/** The domain, with a change to the side that is at fault. */
function mendedDomain(
  { fault }: Figure,
  target: FormulaTarget,
  change: (side: Side) => Side,
): Domain {
  const faulty = Number(fault?.side === 'y');
  return domainOf(sidesOf(target.domain).map((side, i) => (i === faulty ? change(side) : side)));
}

function formulaMend(figure: Figure, target: FormulaTarget, mend: FormulaMend): Mend {
  const end = figure.fault?.end;
  const names = Object.keys(mend.constants);
  const withEnd = (side: Side) => side.with(end === 'lo' ? 0 : 1, mend.f);
  const text = mend.f.length > LONGEST_LABEL ? mend.rewrite : mend.f;
  return [
    mend.rewrite
      ? figure.say(words.use, { text })
      : figure.say(words.addSliders, { n: names.length, names: names.join(', ') }),
    {
      ...(end ? { domain: mendedDomain(figure, target, withEnd) } : { f: mend.f }),
      ...(names.length > 0 && { constants: { ...target.constants, ...mend.constants } }),
    },
  ];
}

/** Mends that every figure can offer: the formula that was probably meant, or the ends swapped. */
function usualMends(figure: Figure): Mend[] {
  const { fault, target } = figure;
  const { lo: left = 0, hi: right = 0 } = fault?.detail.values ?? {};
  if (fault?.detail.key === 'empty-domain' && left > right && 'f' in target) {
    const domain = mendedDomain(figure, target, (side) => side.toReversed());
    const text = domainText(sidesOf(domain)[Number(fault.side === 'y')] ?? []);
    return [[figure.say(words.use, { text }), { domain, view: undefined }]];
  }
  return 'f' in target ? (fault?.mends ?? []).map((mend) => formulaMend(figure, target, mend)) : [];
}

/** A fault in the words on the controls. A setting that has no control keeps its attribute's name. */
function messageOf(figure: Figure, fault: UatError): string {
  const values = { ...fault.detail.values };
  for (const blank of ['name', 'option', 'method']) {
    const name = `${values[blank]}`;
    const setting = fault.code !== 'syntax' && figure.offers(name) ? figure.table[name] : undefined;
    const label = blank === 'method' ? methods[name as AnyMethod]?.name : setting?.label;
    if (label) {
      values[blank] = `“${figure.say(label)}”`;
    }
  }
  return fault.messageIn(figure.language, values);
}

/** Place it just above the plot. It takes no height. */
export function status(figure: Figure, mends: readonly Mend[] = []): unknown {
  const { fault, progress, language } = figure;
  const waiting = figure.phase === 'stale' && !fault && { stage: '', fraction: 0 };
  const busy = figure.loading && (progress ?? waiting);
  const buttons = [...usualMends(figure), ...mends].map(([text, changes]) =>
    button(text, () => figure.change(changes)),
  );
  if (fault?.detail.key === 'cancelled' || fault?.code === 'unavailable') {
    buttons.push(button(figure.say(words.retry), () => figure.restart()));
  }
  return html`<div class="status"><div role="alert">${
    fault && !busy
      ? html`<div class="notice" part="notice"><span>${messageOf(figure, fault)}</span>${buttons}</div>`
      : nothing
  }</div>${
    busy
      ? html`<div class="notice busy">
          <label>${busy.stage ? describe(language, { key: busy.stage, values: {} }) : figure.say(words.working)}
          <progress value=${busy.fraction || nothing}></progress></label>
          ${button(figure.say(words.cancel), () => figure.halt())}</div>`
      : nothing
  }</div>`;
}
