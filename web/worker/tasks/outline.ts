// The part of a layered network that a diagram can show, with each neuron's output in miniature.
import type { LayeredHandle } from '../../core/layers.ts';
import { prepare } from '../../core/network.ts';
import {
  type Curve,
  type NeuronPlace,
  neuronAsNetwork,
  plotNetwork,
  sampleNeurons,
  type View,
} from '../../core/plot.ts';
import type { Scope, Steps } from '../../core/scope.ts';
import type { Activation } from '../../core/types.ts';

type Side = readonly [number, number];
/** The range of x, and with two inputs that of y. */
export type Sides = readonly [Side, Side?];

export interface OutlineNeuron extends NeuronPlace {
  /** Counted across the layers, from 0. The output comes last. */
  index: number;
  bias: number;
  /** Its weights on the inputs, or on what is drawn of the layer before. `at` indexes the layer's. */
  reads: { source: number; weight: number; at: number }[];
  /** Its output from left to right; with two inputs, `THUMBNAIL_SIDE` such rows from the top. */
  thumbnail: Float64Array | undefined;
}

export interface OutlineLayer {
  index: number;
  activation: Activation;
  size: number;
  /** The index of its first neuron. */
  first: number;
  add: number | undefined;
  /** A run of its neurons: all, if they are few. */
  neurons: OutlineNeuron[];
}

export interface Outline {
  inputs: number;
  /** The size of every layer, drawn or not. The last is the output. */
  sizes: number[];
  /** A run of the hidden layers, then the output. */
  layers: OutlineLayer[];
}

export interface OutlineOptions {
  /** A neuron that must be among those drawn. */
  around?: number | undefined;
  /** The most hidden layers, and neurons in each, to draw. */
  columns?: number;
  rows?: number;
}

export const THUMBNAIL_SIDE = 18;
const THUMBNAIL_POINTS = 61;
/** Multiplications that all the thumbnails may take: a few milliseconds. */
const MOST_WORK = 2e7;

const sum = (numbers: readonly number[]) => numbers.reduce((a, b) => a + b, 0);

export function placeOf(sizes: readonly number[], index: number): NeuronPlace | undefined {
  let neuron = index;
  for (const [layer, size] of sizes.entries()) {
    if (neuron >= 0 && neuron < size) {
      return { layer, neuron };
    }
    neuron -= size;
  }
  return undefined;
}

/** The page of `length` consecutive numbers below `count` that holds `wanted`. */
function page(count: number, length: number, wanted = 0): number[] {
  const first = wanted - (wanted % length);
  return Array.from({ length: Math.min(length, count - first) }, (_, i) => first + i);
}

function thumbnailPoints(inputs: number, [across, up = across]: Sides) {
  const along = ([lo, hi]: Side, part: number) => lo * (1 - part) + hi * part;
  if (inputs === 1) {
    const length = THUMBNAIL_POINTS;
    return [Float64Array.from({ length }, (_, k) => along(across, k / (length - 1)))] as const;
  }
  const length = THUMBNAIL_SIDE ** 2;
  const middle = (cell: number) => (Math.floor(cell) + 0.5) / THUMBNAIL_SIDE;
  return [
    Float64Array.from({ length }, (_, k) => along(across, middle(k % THUMBNAIL_SIDE))),
    Float64Array.from({ length }, (_, k) => along(up, 1 - middle(k / THUMBNAIL_SIDE))),
  ] as const;
}

export function outline(
  scope: Scope,
  network: LayeredHandle,
  sides: Sides,
  { around = 0, columns = 5, rows = 8 }: OutlineOptions = {},
): Outline {
  const { inputs } = network;
  const sizes = [...network.sizes];
  const hidden = sizes.length - 1;
  const wanted = placeOf(sizes.slice(0, hidden), around);
  const layers: OutlineLayer[] = [];
  for (const index of [...page(hidden, columns, wanted?.layer), hidden]) {
    const [size = 0, first] = [sizes[index], sum(sizes.slice(0, index))];
    const run = page(size, rows, index === wanted?.layer ? wanted.neuron : 0);
    const part = network.layerPart(index, run[0] ?? 0, run.length);
    const { activation, weights, biases, sources, add } = part;
    const count = weights.length / run.length;
    const before = layers.find((it) => it.index === index - 1)?.neurons;
    const drawn = (source: number) => index === 0 || !!before?.some((it) => it.neuron === source);
    const neurons = run.map((neuron, row): OutlineNeuron => {
      const reads: OutlineNeuron['reads'] = [];
      for (let k = 0; k < count; k++) {
        const source = sources[row * count + k] ?? k;
        if (drawn(source)) {
          reads.push({ source, weight: weights[row * count + k] ?? 0, at: neuron * count + k });
        }
      }
      const bias = biases[row] ?? 0;
      return { layer: index, neuron, index: first + neuron, bias, reads, thumbnail: undefined };
    });
    layers.push({ index, activation: activation as Activation, size, first, add, neurons });
  }

  const [xs, ys] = thumbnailPoints(inputs, sides);
  if (network.weightCount * xs.length <= MOST_WORK) {
    const all = layers.flatMap((layer) => layer.neurons);
    const outputs = sampleNeurons(scope, network, all, xs, ys);
    for (const [i, neuron] of all.entries()) {
      neuron.thumbnail = outputs[i];
    }
  }
  return { inputs, sizes, layers };
}

/** What one neuron of a network of one input puts out, if there is such a neuron. */
export function* neuronCurve(
  scope: Scope,
  network: LayeredHandle,
  index: number,
  view: View,
): Steps<Curve | undefined> {
  const place = placeOf([...network.sizes], index);
  const evaluator = place && (yield* prepare(scope, neuronAsNetwork(scope, network, place)));
  return evaluator && (yield* plotNetwork(scope, { evaluator }, view));
}
