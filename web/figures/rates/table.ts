// The legend, with what each method needs for ε and what it achieves with so many neurons.
import { css, html, nothing } from 'lit';
import type { AnyMethod } from '../../core/types.ts';
import { describe } from '../../text/error.ts';
import { figureWords } from '../../text/figure.ts';
import { formatNumber, formatUpper } from '../../text/numbers.ts';
import { button } from '../common/controls.ts';
import { methods } from '../common/methods.ts';
import { type RatesFigure, type RatesView, seriesName } from './comparison.ts';
import { compared, hasTwoInputs, isOnSlice } from './settings.ts';
import { ratesWords as words } from './words.ts';

export const ratesStyle = css`
  .both { display: flex; flex-direction: column; gap: 0.5em 1.6em; flex: 1 1 auto; }
  .plot { height: var(--uat-plot-height, 21em); }
  table { table-layout: fixed; }
  thead th { height: 3.3em; vertical-align: bottom; }
  th:first-child { text-align: left; width: 46%; padding-left: 0; }
  tbody { border-bottom: 1px solid var(--grid); }
  tbody th, tbody td { height: 2.4em; padding-block: 0; border: 0; color: var(--text); }
  tbody:hover { background: var(--wash); }
  td.why { text-align: left; color: var(--muted); height: auto; padding: 0 0 0.5em 1.9em; }
  .methods .note { margin-top: 0.8em; }
  td button { text-decoration: underline dotted var(--muted); text-underline-offset: 0.25em; }
  td .quiet { padding: 0; min-width: 24px; text-align: right; }
  th i {
    display: inline-block; width: 1.4em; margin-right: 0.5em; vertical-align: middle;
    border-top: 0.2em solid var(--ink);
  }
  .violet { --ink: var(--violet); }
  .teal { --ink: var(--teal); }
  .good { --ink: var(--good); }
  .rose { --ink: var(--rose); }
  @container (width > 52em) {
    .both { flex-direction: row; }
    .both > * { flex: 1; min-width: 0; }
    .stack:has(.plot) + .methods { flex: 0 0 26em; contain: size; overflow-y: auto; }
  }
`;

function row(figure: RatesFigure, view: RatesView, method: AnyMethod): unknown {
  const { settings, result } = figure.shown ?? { settings: figure.settings };
  const { ink, dashed } = methods[method].pen;
  const onSlice = isOnSlice(settings, method);
  const need = result?.needs[method];
  const own = result?.points.filter((it) => it.method === method && it.neurons <= view.count) ?? [];
  const point = own.find((it) => it.neurons === view.count);
  const value = (text: string, size: { neurons: number } | { epsilon: number }) =>
    view.opens && !onSlice ? button(text, () => view.open({ method, ...size }), 'quiet') : text;
  const why = need && 'why' in need ? need.why : !own.length && result?.refusals[method];
  const needed =
    need && 'neurons' in need
      ? value(formatNumber(need.neurons), { epsilon: settings.epsilon })
      : need || figure.fault
        ? '–'
        : '…';
  const light = (lit?: AnyMethod) => () => view.attend({ lit });
  return html`<tbody @pointerenter=${light(method)} @pointerleave=${light()}
    @focusin=${light(method)} @focusout=${light()}>
    <tr><th scope="row"><i class="${ink} ${dashed ? 'dashed' : ''}"></i>${seriesName(figure, settings, method)}</th>
      <td>${needed}</td>
      <td>${point ? value(formatUpper(point.error, 2), { neurons: point.neurons }) : '–'}</td></tr>
    ${why ? html`<tr><td class="why" colspan="3">${describe(figure.language, why)}</td></tr>` : nothing}
  </tbody>`;
}

export function ratesTable(figure: RatesFigure, view: RatesView): unknown {
  const { settings } = figure.shown ?? figure;
  const { epsilon } = settings;
  const chosen = compared(settings);
  const slice = figure.shown?.result.scales?.slice;
  const note = hasTwoInputs(settings)
    ? slice && figure.say(words.curse, { ...slice })
    : figure.say(words.slopes);
  const heads = [
    figure.say(figureWords.method),
    figure.say(words.needs, { epsilon }),
    figure.say(words.errorWith, { n: view.count }),
  ];
  return html`<div class="methods"><table class="dims" part="table">
    <thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
    ${chosen.map((method) => row(figure, view, method))}</table>
    <p class="note">${figure.shows('plot') ? note : nothing}
      ${chosen.includes('deep-lines') ? figure.say(words.savesNeurons) : nothing}</p></div>`;
}
