import { Refusal, refuse } from '../text/fault.ts';
import { asDoubles, asNumber, asObject, asText, wrong } from './arguments.ts';
import type { Handle } from './handle.ts';
import type { Scope, Steps } from './scope.ts';
import type { Bound, Target } from './types.ts';

export type TargetHandle = Handle<'target'>;

const MOST_ROWS = 1_000_000;

function domainEnd(scope: Scope, value: unknown, end: 'lo' | 'hi'): number {
  try {
    if (typeof value === 'string' && !value.trim()) {
      refuse('syntax', 'end-undefined');
    }
    return typeof value === 'string'
      ? scope.call('constantValue', value)
      : asNumber(`domain[${end === 'lo' ? 0 : 1}]`, value);
  } catch (error) {
    throw error instanceof Refusal ? new Refusal({ ...error.fault, end }) : error;
  }
}

/** Checks and opens a target. */
export function openTarget(scope: Scope, target: Target, { onePoint = false } = {}): TargetHandle {
  const { f, domain, x, y } = asObject('target', target);
  if ((f === undefined) === (x === undefined && y === undefined)) {
    refuse('invalid', 'not-target');
  }
  if (f === undefined) {
    return scope.open('polyline', asDoubles('x', x, MOST_ROWS), asDoubles('y', y, MOST_ROWS));
  }
  const formula = asText('f', f);
  if (!Array.isArray(domain) || domain.length !== 2) {
    wrong('not-domain', 'domain', domain);
  }
  const lo = domainEnd(scope, domain[0], 'lo');
  const hi = domainEnd(scope, domain[1], 'hi');
  if (lo === hi && !onePoint) {
    refuse('invalid', 'one-point-domain', { x: lo });
  }
  return scope.open('formula', formula, lo, hi);
}

export function domainOf(scope: Scope, target: TargetHandle): [number, number] {
  return scope.call('domain', target);
}

export function sample(scope: Scope, target: TargetHandle, xs: ArrayLike<number>): Float64Array {
  return scope.call('sample', target, asDoubles('xs', xs));
}

export function range(scope: Scope, target: TargetHandle): Steps<[number, number]> {
  return scope.run('range', target);
}

export function lipschitz(scope: Scope, target: TargetHandle): Steps<Bound> {
  return scope.run('lipschitz', target);
}

/** A formula as it was read. */
export function readingOf(scope: Scope, f: string): string {
  return scope.call('reading', f);
}

/** The longest stretch of a target's domain on which its formula `f` exists, if one is found. */
export function workingDomain(
  scope: Scope,
  f: string,
  target: TargetHandle,
): Steps<[number, number] | undefined> {
  return scope.run('workingDomain', f, target);
}
