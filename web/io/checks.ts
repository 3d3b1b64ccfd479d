// What is written to a file, or read from one, is checked first: no file holds a NaN or a half network.
import { asChoice, asDoubles, asNumber, asObject, asText, wrong } from '../core/arguments.ts';
import type { Bound, Network, Target } from '../core/types.ts';
import { refuse } from '../text/fault.ts';
import { MOST_ROWS } from './table/points.ts';

const MOST_NEURONS = 20_000_000;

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

export function asFiniteList(name: string, value: unknown, most = MOST_NEURONS): Float64Array {
  if (Array.isArray(value) && Array.isArray(value[0])) {
    refuse('invalid', 'saved-nested', { name });
  }
  const list = asDoubles(name, value, most);
  for (let i = 0; i < list.length; i++) {
    if (!Number.isFinite(list[i])) {
      asFinite(`${name}[${i}]`, list[i]);
    }
  }
  return list;
}

export function asNetwork(value: unknown): Network {
  const given = asObject('network', value);
  const network: Network = {
    activation: asChoice('activation', given.activation, ['step', 'sigmoid', 'tanh', 'relu']),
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

export function asPoints(name: string, value: unknown): { x: Float64Array; y: Float64Array } {
  const given = asObject(name, value);
  const x = asFiniteList(`${name}.x`, given.x, MOST_ROWS);
  const y = asFiniteList(`${name}.y`, given.y, MOST_ROWS);
  if (x.length !== y.length || x.length === 0) {
    refuse('invalid', 'not-target');
  }
  return { x, y };
}

export function asTarget(name: string, value: unknown): Target {
  const { f, domain } = asObject(name, value);
  if (f === undefined) {
    return asPoints(name, value);
  }
  if (!Array.isArray(domain) || domain.length !== 2) {
    wrong('not-domain', 'domain', domain);
  }
  const end = (given: unknown) => (typeof given === 'string' ? given : asFinite('domain', given));
  return { f: asText('f', f), domain: [end(domain[0]), end(domain[1])] };
}

/** An `upper` of null, as in a saved file, is unproven. */
export function asBound(name: string, value: unknown): Bound {
  const { lower, upper, at, reason } = asObject(name, value);
  return {
    lower: asNumber(`${name}.lower`, lower),
    upper: asNumber(`${name}.upper`, upper === null ? Infinity : upper),
    at: asNumber(`${name}.at`, at),
    ...(reason !== undefined && { reason: asText(`${name}.reason`, reason) }),
  };
}
