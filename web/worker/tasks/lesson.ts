// The tasks of <uat-xor>, <uat-bump> and <uat-challenge>. Those of <uat-proof> are in proof.ts.
import {
  type BumpShape,
  openBump,
  openSolution,
  type Rules,
  type Solution,
  slopes,
  xor,
} from '../../core/lesson.ts';
import { approximate, readNetwork, shapeOf } from '../../core/network.ts';
import {
  type Curve,
  drawable,
  type Neuron,
  neuronAt,
  plotNetwork,
  plotPart,
  type View,
} from '../../core/plot.ts';
import type { Steps } from '../../core/scope.ts';
import { domainOf, sample } from '../../core/target.ts';
import type { Bound, Target } from '../../core/types.ts';
import type { Context } from '../task.ts';
import { approxTasks, type BuildResult } from './approx.ts';
import { proofTasks } from './proof.ts';
import type { Cursor } from './scene.ts';

export interface BumpResult {
  sum: Curve;
  neurons: (Neuron & { curve: Curve })[];
  /** The slope at each x of `sum`, and at the probe. */
  slopes: Float64Array;
  probed: number;
}

function bump(context: Context, request: BumpShape & { view: View; probe: number }): BumpResult {
  const { view, probe } = request;
  const network = openBump(context, request);
  const { neurons: length } = shapeOf(context, network);
  const sum = plotPart(context, network, 0, length, view).curve;
  const neurons = Array.from({ length }, (_, i) => ({
    ...neuronAt(context, network, i),
    curve: plotPart(context, network, i, 1, view).curve,
  }));
  const [probed = 0] = slopes(context, network, [probe]);
  return { sum, neurons, slopes: slopes(context, network, sum.x), probed };
}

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
  const opened = context.kept.open(context, target);
  const lines = activation === 'relu';
  const result = yield* approxTasks.build(context, {
    target,
    network: knots && readNetwork(context, openSolution(context, opened, request, knots)),
    options: { method: lines ? 'relu-lines' : 'staircase', neurons: pieces },
    view: { columns },
  });
  if (!result.built) {
    return result;
  }
  const neurons = approxTasks.neurons(context, { first: 0, count: pieces });
  const edges = neurons.map((neuron) => neuron.switchPoint + 0);
  const x = Float64Array.from(lines ? [...edges, result.domain[1]] : edges);
  return {
    ...result,
    knots: { x, y: knots?.y ?? sample(context, opened, x) },
    worst: approxTasks.cursor(context, { x: result.built.error.at }),
  };
}

export interface Par {
  error: Bound;
  curve: Curve;
}

function* par(context: Context, request: Challenge): Steps<Par> {
  const { activation, pieces, columns } = request;
  const target = context.kept.open(context, request.target);
  const method = activation === 'relu' ? 'fewest-relus' : 'fewest-steps';
  const { network, error } = yield* approximate(context, target, { method, neurons: pieces });
  const [from, to] = domainOf(context, target);
  const drawn = yield* drawable(context, network);
  return { error, curve: yield* plotNetwork(context, drawn, { from, to, columns }) };
}

export const lessonTasks = { xor, bump, attempt, par, ...proofTasks };
