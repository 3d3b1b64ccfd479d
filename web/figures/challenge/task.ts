// The tasks of <uat-challenge>: the error of the reader's solution, and the least possible.
import { openSolution, type Rules, type Solution } from '../../core/lesson.ts';
import { approximate, prepare, readNetwork } from '../../core/network.ts';
import { type Curve, plotNetwork } from '../../core/plot.ts';
import type { Steps } from '../../core/scope.ts';
import { domainOf, sample } from '../../core/target.ts';
import type { Bound, Target } from '../../core/types.ts';
import type { Context } from '../../worker/task.ts';
import { type BuildResult, build } from '../../worker/tasks/build.ts';
import { type Cursor, cursor, neurons } from '../../worker/tasks/scene.ts';

interface Challenge extends Rules {
  target: Target;
  columns: number;
}

export interface Attempt extends BuildResult {
  knots?: Solution;
  worst?: Cursor;
}

/** Proves the error of a solution. Without one, the pieces start out equally wide. */
function* attempt(
  context: Context,
  request: Challenge & { knots: Solution | undefined },
): Steps<Attempt> {
  const { target, activation, pieces, knots, columns } = request;
  const opened = context.cache.open(context, target);
  const lines = activation === 'relu';
  const result = yield* build(context, {
    target,
    network: knots && readNetwork(openSolution(context, opened, request, knots)),
    options: { method: lines ? 'relu-lines' : 'staircase', neurons: pieces },
    view: { columns },
  });
  if (!result.built) {
    return result;
  }
  const all = neurons(context, { first: 0, count: pieces });
  const edges = all.map((neuron) => neuron.switchPoint + 0);
  const x = Float64Array.from(lines ? [...edges, result.domain[1]] : edges);
  return {
    ...result,
    knots: { x, y: knots?.y ?? sample(context, opened, x) },
    worst: cursor(context, { x: result.built.error.at }),
  };
}

export interface Par {
  error: Bound;
  curve: Curve;
}

function* par(context: Context, request: Challenge): Steps<Par> {
  const { activation, pieces, columns } = request;
  const target = context.cache.open(context, request.target);
  const method = activation === 'relu' ? 'fewest-relus' : 'fewest-steps';
  const { network, error } = yield* approximate(context, target, { method, neurons: pieces });
  const [from, to] = domainOf(target);
  const evaluator = yield* prepare(context, network);
  return { error, curve: yield* plotNetwork(context, { evaluator }, { from, to, columns }) };
}

export const tasks = { attempt, par };

declare module '../../worker/tasks/index.ts' {
  interface Tasks {
    attempt: typeof attempt;
    par: typeof par;
  }
}
