// How <uat-surface> presents each method of two inputs.
import { MOST, SURFACE_METHODS } from '#tables';
import type { SurfaceMethod } from '../../core/types.ts';
import type { Phrase } from '../../text/words.ts';
import { neuronScale, type Scale, stopsScale } from '../common/controls.ts';
import { methods } from '../common/methods.ts';
import { surfaceWords as words } from './words.ts';

interface Presentation {
  label: Phrase;
  about: Phrase;
  /** An SVG path, 48 by 26. */
  icon: string;
  /** The subject of the result's sentence. */
  counted: Phrase;
  /** What it takes to halve the error, where that is known. */
  rate?: Phrase;
  /** Ten cells a side, or enough ridges to look right. */
  usualNeurons: number;
  /** For a grid, the neurons of its sizes. Each index stands for as many cells in every method. */
  gridSizes?: readonly number[];
}

export const surfaceMethods: Record<SurfaceMethod, Presentation> = {
  towers: {
    label: methods.towers.name,
    about: words.aboutTowers,
    icon: 'M6 12l9-3 9 3-9 3zM6 12v9l9 3 9-3M15 15v9M24 5l9-3 9 3-9 3zM24 5v16l9 3 9-3V5M33 8v16',
    counted: words.manyTowers,
    rate: words.fourTimes,
    usualNeurons: 120,
    gridSizes: SURFACE_METHODS.towers.gridSizes,
  },
  tents: {
    label: methods.tents.name,
    about: words.aboutTents,
    icon: 'M4 19l12 5h18l10-6L24 2zM16 24l8-22 10 22',
    counted: words.manyTents,
    rate: words.twice,
    usualNeurons: 160,
    gridSizes: SURFACE_METHODS.tents.gridSizes,
  },
  'fitted-sigmoids': {
    label: words.smooth,
    about: words.aboutSmooth,
    icon: 'M3 19C15 19 14 2 24 2s9 17 21 17c-8 7-34 7-42 0zM24 2c-5 2-3 17-9 21.5M24 2c5 2 3 17 9 21.5',
    counted: words.manyRidges,
    usualNeurons: 12,
  },
};

export function scaleOf(method: SurfaceMethod): Scale {
  const { gridSizes } = surfaceMethods[method];
  return gridSizes ? stopsScale(gridSizes, 1e6) : neuronScale(1, MOST.ridges);
}

/** Grids keep their cells. A few ridges do the work of many towers, so those start afresh. */
export function neuronsAfter(neurons: number, from: SurfaceMethod, to: SurfaceMethod): number {
  const index = surfaceMethods[from].gridSizes?.findLastIndex((size) => size <= neurons);
  const { gridSizes, usualNeurons } = surfaceMethods[to];
  return gridSizes?.[index ?? -1] ?? usualNeurons;
}
