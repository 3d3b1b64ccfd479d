// Compares the methods on one target. Only counts and errors leave the worker, one at a time.
import { SURFACE_METHODS } from '#tables';
import { type Reading, readingOf } from '../../core/formula.ts';
import { approximate, approximateSurface } from '../../core/network.ts';
import type { Steps } from '../../core/scope.ts';
import {
  isSurface,
  openSlice,
  openSurface,
  type Slice,
  type SurfaceHandle,
  surfaceRange,
} from '../../core/surface.ts';
import { domainOf, lipschitz, range, type TargetHandle, workingDomain } from '../../core/target.ts';
import type {
  AnyMethod,
  ApproximateOptions,
  SurfaceOptions,
  SurfaceTarget,
  Target,
} from '../../core/types.ts';
import { type Detail, type Fault, faultOf } from '../../text/fault.ts';
import type { Context, TaskSteps } from '../../worker/task.ts';
import { tellingSlice } from './surface.ts';

/** A network's size and proven error, or why the method has none to offer. */
export type Outcome = { neurons: number; error: number } | { why: Detail };

export interface Scales {
  /** How a formula was read. */
  reading?: Reading;
  /** The distance from f's lowest value to its highest; for a constant, its size or 1. */
  spread: number;
  /** A power of ten. Errors below it are drawn as zero. */
  floor: number;
  /** L·(hi − lo), which the theorem divides by the neurons. Infinite when there is no L. */
  theorem: number;
  /** With two inputs, where the methods of one input were run. */
  slice?: Slice;
}

export type RatesPartial =
  { scales: Scales } | { method: AnyMethod; count: number; outcome: Outcome };

interface Comparison {
  target: Target | SurfaceTarget;
  methods: readonly AnyMethod[];
}

/** A curve; or a surface, with the curve that is a slice of it. */
type Subject = {
  curve: TargetHandle;
  surface?: SurfaceHandle;
  slice?: Slice;
  values?: [number, number];
};

function* open(context: Context, target: Target | SurfaceTarget): Steps<Subject> {
  if (!isSurface(target)) {
    return { curve: context.cache.open(context, target) };
  }
  const surface = openSurface(context, target);
  // This refuses a surface that does not exist, with both coordinates, before any slice can.
  const values = yield* surfaceRange(context, surface);
  const slice = yield* tellingSlice(context, target, surface);
  return { curve: openSlice(context, target, surface, slice), surface, slice, values };
}

type Options = Omit<SurfaceOptions, 'method'> & { method: AnyMethod };

function* attempt(context: Context, { curve, surface }: Subject, options: Options) {
  return yield* context.within(function* (scope): Steps<Outcome> {
    try {
      const { network, error } = yield* surface && options.method in SURFACE_METHODS
        ? approximateSurface(scope, surface, options as SurfaceOptions)
        : approximate(scope, curve, options as ApproximateOptions);
      return error.upper === Infinity && error.detail
        ? { why: error.detail }
        : { neurons: network.neurons, error: error.upper };
    } catch (thrown) {
      const fault = faultOf(thrown);
      if (!fault || fault.code === 'undefined') {
        throw thrown;
      }
      return { why: fault.detail };
    }
  });
}

function* scales(context: Context, { curve, slice, values }: Subject): Steps<Scales> {
  const [lo, hi] = domainOf(curve);
  const [min, max] = values ?? (yield* range(context, curve));
  const size = Math.max(-min, max);
  const spread = [max - min, size].find((it) => it > size * 1e-12 && it < Infinity) ?? 1;
  const least = Math.max(spread * 1e-10, size < Infinity ? size * 1e-14 : 0, 1e-307);
  const floor = Number(`1e${Math.round(Math.log10(least))}`);
  return slice
    ? { spread, floor, theorem: Infinity, slice }
    : { spread, floor, theorem: (yield* lipschitz(context, curve)).upper * (hi - lo) };
}

/**
 * Each method's error for each count of neurons, in the order of `plan`. A target that is not
 * defined everywhere is refused, with a domain that works if there is one.
 */
function* rates(
  context: Context,
  request: { target: Target | SurfaceTarget; plan: readonly (readonly [AnyMethod, number])[] },
): TaskSteps<{ refused?: Fault; workingDomain?: [number, number] | undefined }, RatesPartial> {
  const target = yield* open(context, request.target);
  const formula = 'f' in request.target ? request.target : undefined;
  try {
    const found = yield* scales(context, target);
    const reading = formula && readingOf(context, formula);
    yield { partial: { scales: { ...found, ...(reading && { reading }) } } };
    const ended = new Set<AnyMethod>();
    for (const [method, count] of request.plan) {
      if (ended.has(method)) {
        continue;
      }
      const outcome = yield* attempt(context, target, { method, neurons: count });
      if ('why' in outcome) {
        ended.add(method);
      }
      yield { partial: { method, count, outcome } };
    }
    return {};
  } catch (thrown) {
    const refused = faultOf(thrown);
    if (refused?.code !== 'undefined' || !formula || target.surface) {
      throw thrown;
    }
    return { refused, workingDomain: yield* workingDomain(context, formula, target.curve) };
  }
}

/** What each method takes to reach ε. */
function* needs(
  context: Context,
  { methods, epsilon, ...request }: Comparison & { epsilon: number },
): TaskSteps<true, { method: AnyMethod; outcome: Outcome }> {
  const target = yield* open(context, request.target);
  for (const method of methods) {
    yield { partial: { method, outcome: yield* attempt(context, target, { method, epsilon }) } };
  }
  return true;
}

export const tasks = { rates, needs };

declare module '../../worker/tasks/index.ts' {
  interface Tasks {
    rates: typeof rates;
    needs: typeof needs;
  }
}
