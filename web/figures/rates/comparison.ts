// What <uat-rates> has found so far, and what its views are given.
import type { AnyMethod } from '../../core/types.ts';
import type { Detail } from '../../text/fault.ts';
import type { Figure, ShownBy } from '../common/figure.ts';
import { methods } from '../common/methods.ts';
import { isOnSlice, type table } from './settings.ts';
import type { Outcome, Scales } from './task.ts';
import { ratesWords as words } from './words.ts';

export interface Point {
  method: AnyMethod;
  neurons: number;
  error: number;
}

export interface Curves {
  scales?: Scales;
  points: Point[];
  /** Why a curve ended early. */
  refusals: Partial<Record<AnyMethod, Detail>>;
}

export interface Comparison extends Curves {
  /** What each method takes to reach ε. */
  needs: Partial<Record<AnyMethod, Outcome>>;
}

export type RatesFigure = Figure<typeof table, Comparison>;
export type ShownComparison = ShownBy<typeof table, Comparison>;

/** The count of neurons under the cursor, and the method under the pointer. */
export interface Attention {
  count: number;
  lit: AnyMethod | undefined;
}

/** Settings for <uat-approx>, or for <uat-surface>. */
export type Opened = { method: AnyMethod; neurons?: number; epsilon?: number };

export interface RatesView extends Attention {
  attend(to: Partial<Attention>): void;
  open(settings: Opened): void;
  /** Whether a network can be opened: in a lab that is linked, or in the lab that this is. */
  opens: boolean;
}

export function seriesName(
  figure: RatesFigure,
  settings: RatesFigure['settings'],
  method: AnyMethod,
): string {
  const name = figure.say(methods[method].name);
  return isOnSlice(settings, method) ? figure.say(words.onSlice, { method: name }) : name;
}

/** The one of `all` for which `measure` is least. */
export function least<Item>(all: readonly Item[], measure: (it: Item) => number): Item | undefined {
  return all.toSorted((a, b) => measure(a) - measure(b))[0];
}
