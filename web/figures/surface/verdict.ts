// The result in words.
import { html } from 'lit';
import { bold, looseness, statedError } from '../common/prose.ts';
import { surfaceMethods } from './methods.ts';
import { requestOf } from './settings.ts';
import type { BuiltSurface } from './task.ts';
import type { ShownSurface, SurfaceFigure } from './view.ts';
import { surfaceWords as words } from './words.ts';

export function verdict(figure: SurfaceFigure, built: BuiltSurface, shown: ShownSurface): unknown {
  const { neurons: n, sizes, error, worst } = built;
  const { method, epsilon } = requestOf(shown.settings).options ?? {};
  const { counted = words.manyNeurons, rate } = method ? surfaceMethods[method] : {};
  const count = method ? (sizes.at(-1) ?? n) : n;
  const proven = error.upper < Infinity;
  const text = figure.say(proven ? words.proven : words.unproven, {
    who: `|${figure.say(counted, { n, count })}|`,
    error: `|${statedError(figure, error, epsilon)}|`,
    count,
  });
  const remark = looseness(figure, error) ?? (rate && worst && figure.say(rate));
  return html`${bold(text)} <span class="note">${remark}</span>`;
}
