// What is written to a file, or read from one, is checked first: no file holds a NaN or a half network.
import { MOST } from '#tables';
import { asChoice, asDoubles, asNumber, asObject, asText, wrong } from '../core/arguments.ts';
import { asActivation } from '../core/layers.ts';
import type {
  AnyNetwork,
  Bound,
  LayeredNetwork,
  Network,
  SurfaceBound,
  SurfaceTarget,
  Target,
} from '../core/types.ts';
import { refuse } from '../text/fault.ts';
import { asLayered, firstNotFinite } from './layers.ts';

/** The largest file that is opened. JavaScript holds no longer string. */
export const MOST_MEGABYTES = 500;

function asFinite(name: string, value: unknown): number {
  if (Array.isArray(value)) {
    refuse('invalid', 'saved-nested', { name });
  }
  const number = asNumber(name, value);
  if (!Number.isFinite(number)) {
    refuse('invalid', 'saved-not-finite', { name, value: `${number}` });
  }
  return number;
}

export function asFiniteList(
  name: string,
  value: unknown,
  most: number = MOST.neurons,
): Float64Array {
  if (Array.isArray(value) && Array.isArray(value[0])) {
    refuse('invalid', 'saved-nested', { name });
  }
  const list = asDoubles(name, value, most);
  const bad = firstNotFinite(list);
  if (bad >= 0) {
    asFinite(`${name}[${bad}]`, list[bad]);
  }
  return list;
}

function asFlat(given: Record<string, unknown>): Network {
  const network: Network = {
    activation: asActivation('activation', given.activation),
    weights: asFiniteList('weights', given.weights),
    biases: asFiniteList('biases', given.biases),
    outputWeights: asFiniteList('outputWeights', given.outputWeights),
    outputBias: asFinite('outputBias', given.outputBias),
  };
  const lengths = {
    weights: network.weights.length,
    biases: network.biases.length,
    outputWeights: network.outputWeights.length,
  };
  if (new Set(Object.values(lengths)).size > 1) {
    refuse('invalid', 'saved-lengths', lengths);
  }
  return network;
}

export function asNetwork(value: unknown): AnyNetwork {
  const given = asObject('network', value);
  const network = 'layers' in given ? asLayered(value as LayeredNetwork) : asFlat(given);
  return given.precision === undefined
    ? network
    : { ...network, precision: asChoice('precision', given.precision, ['float64', 'float32']) };
}

export function asPoints(name: string, value: unknown): { x: Float64Array; y: Float64Array } {
  const given = asObject(name, value);
  const x = asFiniteList(`${name}.x`, given.x, MOST.rows);
  const y = asFiniteList(`${name}.y`, given.y, MOST.rows);
  if (x.length !== y.length || x.length === 0) {
    refuse('invalid', 'not-target');
  }
  return { x, y };
}

function asSide(side: unknown): (number | string)[] {
  if (!Array.isArray(side) || side.length !== 2) {
    wrong('not-domain', 'domain', side);
  }
  return side.map((end) => (typeof end === 'string' ? end : asFinite('domain', end)));
}

function asConstants(value: unknown): Record<string, number> {
  const given = Object.entries(asObject('constants', value));
  return Object.fromEntries(given.map(([name, number]) => [name, asFinite(name, number)]));
}

export function asTarget(name: string, value: unknown): Target | SurfaceTarget {
  const { f, domain, constants } = asObject(name, value);
  if (f === undefined) {
    return asPoints(name, value);
  }
  const formula = {
    f: asText('f', f),
    ...(constants !== undefined && { constants: asConstants(constants) }),
  };
  return Array.isArray(domain) && domain.length === 2 && Array.isArray(domain[0])
    ? { ...formula, domain: domain.map(asSide) }
    : { ...formula, domain: asSide(domain) };
}

/** null, as in a saved file, is no bound. */
export function asLimit(name: string, value: unknown): number {
  const limit = asNumber(name, value === null ? Infinity : value);
  return limit >= 0 ? limit : wrong('not-number', name, value);
}

export function asBound(name: string, value: unknown): Bound | SurfaceBound {
  const { lower, upper, at, rounding, reason } = asObject(name, value);
  const place = (given: unknown) => asNumber(`${name}.at`, given);
  return {
    lower: asNumber(`${name}.lower`, lower),
    upper: asLimit(`${name}.upper`, upper),
    at: Array.isArray(at) ? [place(at[0]), place(at[1])] : place(at),
    ...(rounding !== undefined && { rounding: asLimit(`${name}.rounding`, rounding) }),
    ...(reason !== undefined && { reason: asText(`${name}.reason`, reason) }),
  } as Bound | SurfaceBound;
}
