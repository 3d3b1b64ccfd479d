import { METHODS, MOST } from '#tables';
import type { Method } from '../../core/types.ts';
import { figureWords } from '../../text/figure.ts';
import type { BuildRequest } from '../../worker/tasks/build.ts';
import { settingsTable } from '../common/figure.ts';
import { allMethods, methods, suiting } from '../common/methods.ts';
import { networkSetting } from '../common/network-setting.ts';
import { choice, differences, number, subset, type ValuesOf, view } from '../common/settings.ts';
import { sizeSettings, targetOf, targetSettings } from '../common/target.ts';
import { approxWords as words } from './words.ts';

export const optionNames = ['lipschitz', 'sharpness', 'ramp', 'edges'] as const;

export function optionsOf(method: Method): readonly (typeof optionNames)[number][] {
  return METHODS[method].options;
}

export const methodNames = suiting(allMethods, false) as Method[];

const [tucked, cosmetic, positive] = [true, true, true];

export const table = settingsTable({
  ...targetSettings(),
  method: choice(methodNames, 'staircase', { label: figureWords.method, tucked }),
  ...sizeSettings(),
  lipschitz: number(undefined, { min: 0, label: words.lipschitz, tucked, boundToTarget: true }),
  sharpness: number(undefined, { positive, label: words.sharpness, tucked }),
  ramp: number(undefined, { positive, label: words.ramp, tucked }),
  edges: choice(['outside', 'inside'], undefined, { label: words.edges, tucked }),
  network: { ...networkSetting, label: words.editing, tucked },
  view: { ...view, label: figureWords.zoom, cosmetic },
  overlay: choice(['neurons', 'rectangles', 'none'], undefined, {
    label: words.overlay,
    tucked,
    cosmetic,
  }),
  highlight: number(undefined, { min: 1, max: MOST.neurons, whole: true, cosmetic }),
  panels: subset(
    ['plot', 'residual', 'network', 'weights', 'code', 'sentence'],
    ['plot', 'sentence'],
    {
      label: words.panels,
      tucked,
      cosmetic,
    },
  ),
});

export type Settings = ValuesOf<typeof table>;

/** A method is given its own options, and passes over those of the others. */
export function buildRequest(settings: Settings): Omit<BuildRequest, 'view'> {
  const { method, neurons, epsilon, network } = settings;
  const target = targetOf(settings);
  if (network) {
    return { target, network };
  }
  const own = optionsOf(method).map((name) => [name, settings[name]]);
  const size = epsilon ? { epsilon } : { neurons };
  return { target, options: { method, ...size, ...Object.fromEntries(own) } };
}

export function differOnlyInSize(a: Settings, b: Settings): boolean {
  return differences(a, b).every(
    (name) => name === 'neurons' || name === 'epsilon' || table[name as keyof Settings].cosmetic,
  );
}

export function hasRectangles({ network, method }: Settings): boolean {
  return network
    ? 'activation' in network && network.activation === 'step'
    : /steps|bumps/.test(methods[method].family);
}

/** The overlay that is asked for, if this network can have it. */
export function overlayOf(settings: Settings): 'neurons' | 'rectangles' | undefined {
  const { overlay } = settings;
  const possible = overlay === 'neurons' || (overlay === 'rectangles' && hasRectangles(settings));
  return possible ? overlay : undefined;
}

/** The neuron that `highlight` names, counted from 0. */
export function pinnedOf({ highlight }: Settings): number | undefined {
  return highlight === undefined ? undefined : highlight - 1;
}
