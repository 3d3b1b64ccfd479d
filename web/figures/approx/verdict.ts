// The result in words.
import { html } from 'lit';
import { figureWords } from '../../text/figure.ts';
import { formatAmong } from '../../text/numbers.ts';
import type { Built } from '../../worker/tasks/build.ts';
import { methods } from '../common/methods.ts';
import { bold, looseness, statedError } from '../common/prose.ts';
import { activationName } from '../diagram/names.ts';
import { buildRequest } from './settings.ts';
import type { BuildFigure, ShownScene } from './view.ts';
import { approxWords as words } from './words.ts';

/** What else the reader should know, most pressing first. */
function remark(figure: BuildFigure, built: Built, shown: ShownScene): unknown {
  const asked = buildRequest(shown.settings);
  const points = 'f' in shown.target ? undefined : shown.target;
  const { error, cells, minimal, lipschitz } = built;
  const { method, epsilon, sharpness, ramp } = asked.options ?? {};
  if (error.detail) {
    return looseness(figure, error);
  }
  if (!method) {
    return '';
  }

  if (method === 'deep-lines') {
    return figure.say(words.savesNeurons, { cells });
  }
  if (shown.result.better && !method.startsWith('fewest')) {
    const moved = (sharpness ?? ramp) ? words.roseBlurred : words.rose;
    return figure.say(method === 'fitted-sigmoids' ? words.roseFitted : moved, {
      n: shown.result.better,
    });
  }
  if (points && cells > points.x.length / 4) {
    return figure.say(words.noise);
  }
  if (epsilon && lipschitz !== undefined) {
    // A page can fill the slot with a link to where the term is explained.
    const [before, term, after] = figure.say(words.counted, { slope: lipschitz }).split('|');
    return html`${before}<slot name="slope">${term}</slot>${after}`;
  }
  return minimal ? figure.say(epsilon ? words.fewestPieces : words.leastError) : '';
}

export function verdict(figure: BuildFigure, built: Built, shown: ShownScene): unknown {
  const asked = buildRequest(shown.settings);
  const points = 'f' in shown.target ? undefined : shown.target;
  const { neurons: n, cells, error, activation } = built;
  const { method, epsilon } = asked.options ?? {};
  const bumps = method && methods[method].family === 'bumps';
  const proven = error.upper < Infinity;
  const [lo, hi] = shown.result.build.domain;
  const [from, to] = figure.settings.view ?? [lo, hi];
  const kind = activation ? activationName(figure, activation) : figure.say(words.hidden);
  const { layers = 1 } = built;
  const who = bumps ? words.rectangles : layers > 1 ? words.inLayers : figureWords.neuronsOfKind;
  const text = figure.say(proven ? words.proven : words.unproven, {
    who: `|${figure.say(who, { n, cells, kind, layers })}|`,
    error: `|${statedError(figure, error, epsilon)}|`,
    n: bumps ? cells : n,
    what: figure.say(points ? words.polyline : words.curve, {
      n: points?.x.length ?? 0,
    }),
    // The proof says nothing of what shows beyond the domain.
    where: figure.say(from < lo || to > hi ? words.between : words.everywhere),
  });
  const worst = error.detail ? words.worstFound : words.worstAt;
  const where = error.lower > 0 ? figure.say(worst, { x: formatAmong(error.at, [lo, hi], 3) }) : '';
  return html`${bold(text)} <span class="note">${where} ${remark(figure, built, shown)}</span>`;
}
