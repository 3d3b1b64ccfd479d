// The slider, the choice of method, and what sits behind More.
import { html, nothing } from 'lit';
import { METHODS } from '#tables';
import type { Method } from '../../core/types.ts';
import { figureWords } from '../../text/figure.ts';
import { formatUpper } from '../../text/numbers.ts';
import { box, checkbox, field, more, neuronScale, segments, wayBack } from '../common/controls.ts';
import { methods } from '../common/methods.ts';
import { sizeSlider } from '../common/size-slider.ts';
import { editBar } from './edit-bar.ts';
import { hasRectangles, methodNames, optionNames, optionsOf, overlayOf } from './settings.ts';
import type { BuildFigure, BuildView } from './view.ts';
import { approxWords as words } from './words.ts';

export function sizeRow(figure: BuildFigure, { editor }: BuildView): unknown {
  const { method, network } = figure.settings;
  const offered = (['neurons', 'epsilon'] as const).filter((name) => figure.offers(name));
  if (network && (offered.length > 0 || figure.offers('network'))) {
    return editBar(figure, editor);
  }
  const back = wayBack(figure, 'network', figure.say(figureWords.backToNetwork));
  if (offered.length === 0) {
    return back;
  }
  const neurons = neuronScale(METHODS[method].neuronsPerCell, methods[method].reach);
  const { built, range } = figure.shown?.result.build ?? {};
  const sizing = { built, range, neurons, decades: 6 };
  return html`<div class="row wrap size">${sizeSlider(figure, sizing)}${back}</div>`;
}

const families = {
  steps: [words.aboutSteps, 'M2 23h9v-7h9V7h9V4h9v5h8'],
  bumps: [words.aboutBumps, 'M2 24v-7h11v7V8h11v16V4h11v20V10h11v14z'],
  lines: [words.aboutLines, 'M2 23l11-5 9-12 12-2 12 9'],
  smooth: [words.aboutSmooth, 'M2 23C18 23 17 4 31 4c7 0 10 5 15 9'],
} as const;

function choose(figure: BuildFigure, method: Method): void {
  const { reach = Infinity } = methods[method];
  const perCell = METHODS[method].neuronsPerCell;
  const { neurons } = figure.settings;
  const foreign = optionNames.filter((name) => !optionsOf(method).includes(name));
  figure.change({
    ...Object.fromEntries(foreign.map((name) => [name, undefined])),
    ...(!figure.has('epsilon') && { neurons: neurons > reach ? 20 : Math.max(neurons, perCell) }),
    method,
    network: undefined,
    highlight: undefined,
  });
}

export function methodPicker(figure: BuildFigure): unknown {
  const { method, network, edges = 'outside' } = figure.settings;
  const { family } = methods[method];
  const [perCell, options] = [METHODS[method].neuronsPerCell, optionsOf(method)];
  const kin = (of: string) => methodNames.filter((name) => methods[name].family === of);
  // L matters only when it decides the count.
  const matters = (name: string) =>
    name !== 'lipschitz' || figure.has('epsilon') || figure.has(name);
  const offered = network ? [] : options.filter((name) => figure.offers(name) && matters(name));
  const slope = figure.shown?.result.build.built?.lipschitz;
  const fields = offered.map((name) => {
    const label = figure.say(words[name]);
    if (name === 'edges') {
      const sides = (['outside', 'inside'] as const).map(
        (it) => [it, figure.say(words[it])] as const,
      );
      return html`<div class="field">${label}${segments(label, sides, edges, (to) => figure.change({ edges: to }))}</div>`;
    }
    return name === 'lipschitz'
      ? html`<div class="field">${label}${box(figure, name, label, slope ? formatUpper(slope, 5) : '')}</div>
          <p class="note">${figure.say(words.theorem)}</p>`
      : field(figure, name);
  });
  if (!figure.offers('method')) {
    return fields.length ? html`<div class="stack">${fields}</div>` : undefined;
  }

  const tiles = Object.entries(families).map(
    ([name, [, path]]) =>
      [
        name,
        html`<svg viewBox="0 0 48 26" aria-hidden="true"><path d=${path}></path></svg>${figure.say(words[name as typeof family])}`,
      ] as const,
  );
  const variants = kin(family).map((name) => [name, figure.say(methods[name].variant)] as const);
  const pick = (to: string) => choose(figure, kin(to)[0] ?? method);
  return html`<div class="methods">${segments(figure.say(figureWords.method), tiles, network ? undefined : family, pick, 'tiles')}
    <p class="note">${network ? nothing : figure.say(methods[method].about ?? families[family][0], { n: perCell })}</p>${
      variants[1] && !network
        ? more(figure, [
            segments(figure.say(words.variant), variants, method, (to) => choose(figure, to)),
            fields,
          ])
        : nothing
    }</div>`;
}

export function overlaySwitches(figure: BuildFigure): unknown {
  const toggle = (kind: 'neurons' | 'rectangles', label: string) =>
    checkbox(label, overlayOf(figure.settings) === kind, (on) =>
      figure.change({ overlay: on ? kind : undefined }),
    );
  const layered = figure.shown?.result.build.built?.layers !== undefined;
  return figure.offers('overlay') && !layered
    ? html`<div class="row switches">${toggle('neurons', figure.say(words.eachNeuron))}${
        hasRectangles(figure.settings)
          ? toggle('rectangles', figure.say(words.eachRectangle))
          : nothing
      }</div>`
    : nothing;
}
