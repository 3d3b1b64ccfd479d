// A model is first read into steps, one for each operator, which may branch and join. They are
// then merged where that changes no number, and put in a row as layers.
//
// Nothing is merged that would round a weight or hide a cancellation. So the layers compute the
// model's function, and a bound on their rounding holds for the model's own operators.
import type { Activation, Layer } from '../../core/types.ts';
import { readsOf } from '../layers.ts';

/** A sparse layer that may read, and add, any earlier step. */
export interface Step {
  /** Undefined for the step that reads the network's inputs. */
  from: Step | undefined;
  weights: Float64Array;
  /** The neuron that each weight reads. They start again when they run out, so a matrix needs one row. */
  sources: Uint32Array;
  biases: Float64Array;
  activation: Activation;
  slope?: number | undefined;
  add?: Step | undefined;
  /** How many roundings a runtime may spend on each neuron, beyond its products and their sum. */
  roundings: number;
}

/** The core's bound on rounding leaves room for so many. */
const SPARE_ROUNDINGS = 6;

export const widthOf = (step: Step) => step.biases.length;

/** Two float32s have at most 48 bits between them. */
function multipliesExactly(a: number, b: number): boolean {
  const isTrivial = (value: number) => value === 0 || Math.abs(value) === 1;
  return isTrivial(a) || isTrivial(b) || (Math.fround(a) === a && Math.fround(b) === b);
}

const sourceAt = ({ sources }: Step, k: number) => sources[k % sources.length];

/** Whether `outer` reads each neuron of `inner` once, in order and with the weight 1. */
function readsInOrder(inner: Step, outer: Step): boolean {
  const sameSize = readsOf(outer) === 1 && widthOf(outer) === widthOf(inner);
  return sameSize && outer.weights.every((weight, i) => weight === 1 && sourceAt(outer, i) === i);
}

/** `outer` only scales, shifts, picks or activates the sums of `inner`. */
function afterSums(inner: Step, outer: Step): Partial<Step> | undefined {
  if (readsOf(outer) !== 1 || widthOf(outer) > widthOf(inner)) {
    return undefined;
  }
  const biases = outer.biases.slice();
  for (let i = 0; i < biases.length; i++) {
    const [scale, bias] = [outer.weights[i], inner.biases[sourceAt(outer, i)]];
    if ((bias !== 0 && biases[i] !== 0) || !multipliesExactly(scale, bias)) {
      return undefined;
    }
    biases[i] ||= scale * bias;
  }
  if (readsInOrder(inner, outer)) {
    return { weights: inner.weights, sources: inner.sources, biases };
  }
  const reads = readsOf(inner);
  const weights = new Float64Array(widthOf(outer) * reads);
  const sources = new Uint32Array(inner.sources.length === reads ? reads : weights.length);
  for (let i = 0; i < biases.length; i++) {
    const [scale, first] = [outer.weights[i], sourceAt(outer, i) * reads];
    for (let k = 0; k < reads; k++) {
      if (!multipliesExactly(scale, inner.weights[first + k])) {
        return undefined;
      }
      weights[i * reads + k] = scale * inner.weights[first + k];
    }
    for (let k = 0; k < reads && i * reads < sources.length; k++) {
      sources[i * reads + k] = sourceAt(inner, first + k);
    }
  }
  return { weights, sources, biases };
}

/** `inner` only scales or picks what `outer` reads. */
function beforeSums(inner: Step, outer: Step): Partial<Step> | undefined {
  const scaleAt = (k: number) => inner.weights[sourceAt(outer, k)];
  const scales = readsOf(inner) === 1 && inner.biases.every((bias) => bias === 0);
  if (!scales || !outer.weights.every((weight, k) => multipliesExactly(weight, scaleAt(k)))) {
    return undefined;
  }
  return {
    weights: outer.weights.map((weight, k) => weight * scaleAt(k)),
    sources: outer.sources.map((source) => sourceAt(inner, source)),
  };
}

/** What `outer` becomes when it takes over the work of `inner`, if it can. */
function merged(inner: Step, outer: Step): Partial<Step> | undefined {
  const roundings = inner.roundings + outer.roundings;
  if (roundings > SPARE_ROUNDINGS || (inner.add && outer.add)) {
    return undefined;
  }
  const isPlain = outer.activation === 'identity' && outer.biases.every((bias) => bias === 0);
  if (isPlain && readsInOrder(inner, outer)) {
    return { ...inner, add: inner.add ?? outer.add, roundings };
  }
  const isLinear = inner.activation === 'identity' && !inner.add;
  const sums = isLinear ? (afterSums(inner, outer) ?? beforeSums(inner, outer)) : undefined;
  return sums && { ...sums, from: inner.from, roundings };
}

/** The steps that the last one needs, each merged into its reader if it has only one. */
function simplified(steps: Step[]): Step[] {
  const uses = new Map<Step | undefined, number>([[steps.at(-1), 1]]);
  for (const step of steps.toReversed()) {
    for (const used of uses.has(step) ? [step.from, step.add] : []) {
      uses.set(used, (uses.get(used) ?? 0) + 1);
    }
  }
  for (const step of steps) {
    while (uses.has(step) && step.from && uses.get(step.from) === 1) {
      const change = merged(step.from, step);
      if (!change) {
        break;
      }
      uses.delete(step.from);
      Object.assign(step, change);
    }
  }
  return steps.filter((step) => uses.has(step));
}

/** `steps` are in the order in which they were made, and the last is the output. */
export function layersOf(steps: Step[], inputs: number, spend: (count: number) => void): Layer[] {
  const layers: Layer[] = [];
  const places = new Map<Step | undefined, number>([[undefined, -1]]);
  for (const step of simplified(steps)) {
    const { from, activation, weights, sources, biases, slope, add } = step;
    const before = from ? widthOf(from) : inputs;
    if (places.get(from) !== layers.length - 1) {
      // A layer reads only the one before it. Zero plus an earlier layer brings that one back.
      spend(3 * before);
      const zeros = { weights: new Float64Array(before), biases: new Float64Array(before) };
      const back = { sources: new Uint32Array(before), add: places.get(from) };
      layers.push({ activation: 'identity', ...zeros, ...back });
    }
    const dense = readsOf(step) === before && sources.every((source, k) => source === k % before);
    const listed = () => new Uint32Array(weights.length).map((_, k) => sourceAt(step, k));
    places.set(step, layers.length);
    layers.push({
      activation,
      weights,
      biases,
      ...(!dense && { sources: listed() }),
      ...(slope !== undefined && { slope }),
      ...(add && { add: places.get(add) }),
    });
  }
  return layers;
}
