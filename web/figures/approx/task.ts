// What <uat-approx> asks of the worker beyond the shared tasks: its layers, and editing by hand.
import type { Knots } from '../../core/knots.ts';
import { openSolution } from '../../core/lesson.ts';
import { evaluate, isLayeredHandle, readNetwork } from '../../core/network.ts';
import {
  type Curve,
  type Drawable,
  type NeuronPlace,
  neuronAt,
  type View,
} from '../../core/plot.ts';
import type { Steps } from '../../core/scope.ts';
import { domainOf } from '../../core/target.ts';
import type { AnyNetwork, Network, Target } from '../../core/types.ts';
import { flatIn, layeredIn } from '../../worker/cache.ts';
import type { Context } from '../../worker/task.ts';
import { neuronCurve, placeOf } from '../../worker/tasks/outline.ts';

/** A network with more weights and biases than this is not copied to the page. It fits a link. */
const MOST_COPIED = 6000;
/** The weights that a row of the table lists. */
const MOST_LISTED = 8;

function* layerNeuron(
  context: Context,
  request: { view: View; index: number },
): Steps<Curve | undefined> {
  const network = layeredIn(context.cache.scene(context));
  return network && (yield* neuronCurve(context, network, request.index, request.view));
}

export interface LayerRow extends NeuronPlace {
  index: number;
  bias: number;
  /** Its first weights, which start at `at` among the layer's, and how many it has. */
  weights: Float64Array;
  at: number;
  reads: number;
}

function layerRows(
  context: Context,
  { first, count }: { first: number; count: number },
): LayerRow[] {
  const network = layeredIn(context.cache.scene(context));
  const sizes = [...(network?.sizes ?? [])];
  return Array.from({ length: count }, (_, i) => first + i).flatMap((index) => {
    const place = placeOf(sizes, index);
    if (!network || !place) {
      return [];
    }
    const { weights, biases } = network.layerPart(place.layer, place.neuron, 1);
    const [bias = 0, reads] = [biases[0], weights.length];
    const at = place.neuron * reads;
    return { ...place, index, bias, weights: weights.slice(0, MOST_LISTED), at, reads };
  });
}

/** A small network in full, with its knots if it is one layer of steps or ReLUs. */
export interface Copy {
  network: AnyNetwork;
  knots?: Knots;
}

/** Every neuron that switches inside the domain gives a knot, even one that as yet adds nothing. */
function knotsOf(
  context: Context,
  { network, evaluator }: Drawable,
  [lo, hi]: [number, number],
): Knots {
  const switches = Array.from(
    { length: network.neurons },
    (_, i) => neuronAt(context, network, i).switchPoint,
  );
  const sorted = Float64Array.of(lo, hi, ...switches.filter((it) => it > lo && it < hi)).sort();
  // Where two rectangles meet, their neurons switch at one place, up to rounding.
  const x = sorted.filter((it, i) => i === 0 || it - (sorted[i - 1] ?? 0) > 1e-13 * Math.abs(it));
  const steps = network.activation === 'step';
  const probes = steps ? x.map((it, i) => it / 2 + (x[i + 1] ?? it) / 2) : x;
  return { kind: steps ? 'steps' : 'lines', x, y: evaluate(context, evaluator, probes) };
}

function copy(context: Context, _request: undefined): Copy | undefined {
  const scene = context.cache.scene(context);
  const { target, network } = scene;
  if (!target || !network) {
    return undefined;
  }
  const numbers = isLayeredHandle(network)
    ? network.weightCount + network.neurons + 1
    : 3 * network.neurons;
  if (numbers > MOST_COPIED) {
    return undefined;
  }
  const flat = flatIn(scene);
  const cornered = flat && /^(step|relu)$/.test(flat.network.activation);
  return {
    network: readNetwork(network),
    ...(cornered && { knots: knotsOf(context, flat, domainOf(target)) }),
  };
}

/** The network that has these knots, with one neuron for each piece. */
function throughKnots(
  context: Context,
  { target, knots }: { target: Target; knots: Knots },
): Network {
  const pieces = knots.x.length - 1;
  const steps = knots.kind === 'steps';
  const starts = steps ? { x: knots.x.slice(0, pieces), y: knots.y.slice(0, pieces) } : knots;
  const rules = { activation: steps ? 'step' : 'relu', pieces } as const;
  return readNetwork(openSolution(context, context.cache.open(context, target), rules, starts));
}

export const tasks = { layerNeuron, layerRows, copy, throughKnots };

declare module '../../worker/tasks/index.ts' {
  interface Tasks {
    layerNeuron: typeof layerNeuron;
    layerRows: typeof layerRows;
    copy: typeof copy;
    throughKnots: typeof throughKnots;
  }
}
