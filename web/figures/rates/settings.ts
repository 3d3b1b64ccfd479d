import { METHODS, SURFACE_METHODS } from '#tables';
import { sidesOf } from '../../core/target-text.ts';
import type { AnyMethod } from '../../core/types.ts';
import { figureWords } from '../../text/figure.ts';
import { settingsTable } from '../common/figure.ts';
import { allMethods, methods, suiting } from '../common/methods.ts';
import { number, subset, type ValuesOf } from '../common/settings.ts';
import { eitherTargetSettings } from '../common/target.ts';

export const table = settingsTable({
  ...eitherTargetSettings(),
  methods: subset(allMethods, allMethods),
  epsilon: number(0.01, { positive: true, label: figureWords.epsilon }),
  panels: subset(['plot', 'table', 'sentence'], ['plot', 'table', 'sentence'], { cosmetic: true }),
});

type Settings = ValuesOf<typeof table>;

export const hasTwoInputs = ({ points, domain }: Settings): boolean =>
  !points && sidesOf(domain).length > 1;

/** Beside towers and tents stand their twins of one input, on a slice through the surface. */
const besideSurface: readonly AnyMethod[] = [
  'towers',
  'staircase',
  'tents',
  'relu-lines',
  'fitted-sigmoids',
];

export const isOnSlice = (settings: Settings, method: AnyMethod): boolean =>
  hasTwoInputs(settings) && !(method in SURFACE_METHODS);

/** Those of the chosen methods that suit the target. */
export function compared(settings: Settings): AnyMethod[] {
  return hasTwoInputs(settings)
    ? besideSurface.filter((method) => settings.methods.includes(method))
    : suiting(settings.methods, false);
}

/** The order of the work, so that one slow method does not hold up the quick ones. */
export function quickestFirst(settings: Settings): AnyMethod[] {
  const rank = (method: AnyMethod) => Number(!!methods[method].comparedLast);
  return compared(settings).toSorted((a, b) => rank(a) - rank(b));
}

export const counts = [1, 2, 4, 8, 12, 20, 32, 52, 100, 200, 400, 1000, 2000, 4000, 10_000];

/** On a surface, each larger fit would take longer than all the other points together. */
const MOST_RIDGES = 32;

/** Every point to compute, the small ones first, so that all curves grow together. Fits come last. */
export function plan(settings: Settings): [AnyMethod, number][] {
  const isFit = (method: AnyMethod) => method === 'fitted-sigmoids';
  const least = (method: AnyMethod) => ({ ...SURFACE_METHODS, ...METHODS })[method].neuronsPerCell;
  const most = (method: AnyMethod) =>
    isFit(method) && hasTwoInputs(settings)
      ? MOST_RIDGES
      : (methods[method].mostCompared ?? Infinity);
  const points = counts.flatMap((count) =>
    quickestFirst(settings)
      .filter((method) => count >= least(method) && count <= most(method))
      .map((method): [AnyMethod, number] => [method, count]),
  );
  return points.toSorted(([a], [b]) => Number(isFit(a)) - Number(isFit(b)));
}
