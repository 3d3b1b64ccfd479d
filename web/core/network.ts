import { asChoice, asDoubles, asNumber, asObject, asOptions, asText } from './arguments.ts';
import type { Handle } from './handle.ts';
import type { Scope, Steps } from './scope.ts';
import type { TargetHandle } from './target.ts';
import type { Activation, ApproximateOptions, Bound, Network } from './types.ts';

export type NetworkHandle = Handle<'network'>;
/** A network sorted once, for evaluating, proving and drawing. */
export type EvaluatorHandle = Handle<'evaluator'>;

/** A constructed network, still inside the core. */
export interface Construction {
  network: NetworkHandle;
  error: Bound;
  /** Cells, rectangles or pieces. */
  cells: number;
  /** Whether it was shown that no fewer pieces, or no smaller error, will do (to 0.5%). */
  minimal: boolean;
  /** The Lipschitz constant that the count of neurons came from. */
  lipschitz?: number;
}

const MOST_NEURONS = 20_000_000;

export function openNetwork(scope: Scope, network: Network): NetworkHandle {
  const { activation, weights, biases, outputWeights, outputBias } = asObject('network', network);
  return scope.open(
    'network',
    asChoice('activation', activation, ['step', 'sigmoid', 'tanh', 'relu']),
    asDoubles('weights', weights, MOST_NEURONS),
    asDoubles('biases', biases, MOST_NEURONS),
    asDoubles('outputWeights', outputWeights, MOST_NEURONS),
    asNumber('outputBias', outputBias),
  );
}

/** Copies a network out of the core. */
export function readNetwork(scope: Scope, network: NetworkHandle): Network {
  return scope.call('readNetwork', network);
}

export function shapeOf(
  scope: Scope,
  network: NetworkHandle,
): { activation: Activation; neurons: number; outputBias: number } {
  return scope.call('shape', network);
}

export function prepare(scope: Scope, network: NetworkHandle): Steps<EvaluatorHandle> {
  return scope.make('prepare', network);
}

export function evaluate(
  scope: Scope,
  evaluator: EvaluatorHandle,
  xs: ArrayLike<number>,
): Float64Array {
  return scope.call('evaluate', evaluator, asDoubles('xs', xs));
}

export function certify(
  scope: Scope,
  target: TargetHandle,
  evaluator: EvaluatorHandle,
): Steps<Bound> {
  return scope.run('certify', target, evaluator);
}

export function* approximate(
  scope: Scope,
  target: TargetHandle,
  options: ApproximateOptions,
): Steps<Construction> {
  const { method = 'staircase', ...request } = asOptions(options, {
    method: asText,
    neurons: asNumber,
    epsilon: asNumber,
    lipschitz: asNumber,
    sharpness: asNumber,
    ramp: asNumber,
    edges: (name, value) => asChoice(name, value, ['outside', 'inside']),
  });
  type Built = Omit<Construction, 'network'> & { network: number };
  const built = yield* scope.run<Built>('approximate', target, method, request);
  return { ...built, network: scope.adopt(built.network) };
}
