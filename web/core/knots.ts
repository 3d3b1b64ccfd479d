import { type EvaluatorHandle, openNetwork, prepare } from './network.ts';
import type { Scope, Steps } from './scope.ts';
import { openTarget, type TargetHandle } from './target.ts';
import type { Network, Target } from './types.ts';

/** A step or ReLU network on a domain, as a table. x rises from one end of the domain to the other. */
export interface Knots {
  /** `steps`: y[k] holds from x[k] up to x[k + 1]. `lines`: y runs straight between the knots. */
  kind: 'steps' | 'lines';
  x: Float64Array;
  y: Float64Array;
}

export function knotsOf(
  scope: Scope,
  target: TargetHandle,
  evaluator: EvaluatorHandle,
  activation: Network['activation'],
): Steps<Knots> {
  return scope.run('knots', target, evaluator, activation);
}

export function* knots(scope: Scope, target: Target, network: Network): Steps<Knots> {
  const opened = openTarget(scope, target);
  const evaluator = yield* prepare(scope, openNetwork(scope, network));
  return yield* knotsOf(scope, opened, evaluator, network.activation);
}
