// The slider, the choice of method, and the switch for regions.
import { html, nothing } from 'lit';
import type { SurfaceMethod } from '../../core/types.ts';
import { figureWords } from '../../text/figure.ts';
import { button, checkbox, segments, wayBack } from '../common/controls.ts';
import { sizeSlider } from '../common/size-slider.ts';
import { reliefWords } from '../relief/words.ts';
import { neuronsAfter, scaleOf, surfaceMethods } from './methods.ts';
import { methodNames } from './settings.ts';
import type { SurfaceFigure } from './view.ts';

export function slider(figure: SurfaceFigure): unknown {
  const { method, network } = figure.settings;
  if (network && (figure.offers('neurons') || figure.offers('epsilon'))) {
    const build = button(figure.say(figureWords.buildInstead), () => choose(figure, method));
    return html`<div class="row wrap">${figure.say(figureWords.foreign)}${build}</div>`;
  }
  const { built, picture } = figure.shown?.result ?? {};
  const sizing = {
    built,
    range: picture?.heights,
    neurons: scaleOf(method),
    decades: 4,
  };
  return [
    sizeSlider(figure, sizing),
    wayBack(figure, 'network', figure.say(figureWords.backToNetwork)),
  ];
}

function choose(figure: SurfaceFigure, method: SurfaceMethod): void {
  const { neurons, method: before, network } = figure.settings;
  const size = network
    ? surfaceMethods[method].usualNeurons
    : neuronsAfter(neurons, before, method);
  if (network) {
    figure.setAside.network = { network };
  }
  figure.change({
    ...(!figure.has('epsilon') && { neurons: size }),
    method,
    network: undefined,
    highlight: undefined,
  });
}

export function methodPicker(figure: SurfaceFigure): unknown {
  if (!figure.offers('method')) {
    return nothing;
  }
  const method = figure.settings.network ? undefined : figure.settings.method;
  const options = methodNames.map((name) => {
    const { label, icon: path } = surfaceMethods[name];
    const icon = html`<svg viewBox="0 0 48 26" aria-hidden="true"><path d=${path}></path></svg>`;
    return [name, html`${icon}${figure.say(label)}`] as const;
  });
  return html`<div class="methods">${segments(figure.say(figureWords.method), options, method, (to) => choose(figure, to), 'tiles')}
    <p class="note">${method && figure.say(surfaceMethods[method].about)}</p></div>`;
}

export function regionsSwitch(figure: SurfaceFigure): unknown {
  const toggle = (on: boolean) => figure.change({ overlay: on ? 'regions' : undefined });
  return figure.offers('overlay') && figure.shown?.result.built?.piecewiseLinear
    ? checkbox(figure.say(reliefWords.regions), figure.settings.overlay === 'regions', toggle)
    : nothing;
}
