// Every format is written from layers, so a flat network is seen as two of them.
import { checkedLayers } from '../core/layers.ts';
import type { AnyNetwork, Layer, LayeredNetwork } from '../core/types.ts';
import { refuse } from '../text/fault.ts';

export const DEFAULT_SLOPE = 0.01;

/** Shares the network's arrays. Without neurons there is no hidden layer, as no format likes one that is empty. */
export function toLayers(network: AnyNetwork): LayeredNetwork {
  if ('layers' in network) {
    return network;
  }
  const { activation, weights, biases, outputWeights, outputBias } = network;
  const output: Layer = {
    activation: 'identity',
    weights: outputWeights,
    biases: Float64Array.of(outputBias),
  };
  const layers =
    weights.length > 0
      ? [{ activation, weights, biases }, output]
      : [{ ...output, weights: Float64Array.of(0) }];
  return { inputs: 1, layers };
}

/** `hidden`, `hidden2`, …, `output`. */
export function layerName({ layers }: LayeredNetwork, index: number): string {
  return index === layers.length - 1 ? 'output' : `hidden${index > 0 ? index + 1 : ''}`;
}

/** How many values each neuron of a layer reads. */
export function readsOf({ weights, biases }: Pick<Layer, 'weights' | 'biases'>): number {
  return weights.length / biases.length;
}

export function hiddenNeurons(network: AnyNetwork): number {
  const hidden = toLayers(network).layers.slice(0, -1);
  return hidden.reduce((sum, { biases }) => sum + biases.length, 0);
}

/** Like 2-16-16-1. */
export function shapeOf({ inputs, layers }: LayeredNetwork): string {
  const sizes = [inputs, ...layers.map(({ biases }) => biases.length)];
  return (sizes.length > 12 ? [...sizes.slice(0, 6), '...', ...sizes.slice(-3)] : sizes).join('-');
}

export function firstNotFinite(values: Float64Array): number {
  for (let k = 0; k < values.length; k++) {
    if (!Number.isFinite(values[k])) {
      return k;
    }
  }
  return -1;
}

function checkFits(layers: Layer[], layer: number, before: number): void {
  const { weights, biases, sources, slope, add } = layers[layer];
  const [neurons, reads] = [biases.length, readsOf(layers[layer])];
  const fail = (key: string, values = {}) => refuse('invalid', key, { layer, neurons, ...values });
  if (neurons === 0) {
    fail('layer-empty');
  }
  if (!sources && reads !== before) {
    fail('layer-weights', { weights: weights.length, reads: before });
  }
  if (sources && (sources.length !== weights.length || !Number.isInteger(reads))) {
    fail('layer-sources', { weights: weights.length, sources: sources.length });
  }
  const stray = sources?.findIndex((source) => source >= before) ?? -1;
  if (stray >= 0) {
    fail('layer-source', {
      neuron: Math.floor(stray / reads),
      source: sources?.[stray],
      last: before - 1,
    });
  }
  if (add !== undefined && (add >= layer || layers[add].biases.length !== neurons)) {
    fail('layer-add', { add });
  }
  const [weight, bias] = [firstNotFinite(weights), firstNotFinite(biases)];
  if (weight >= 0) {
    fail('layer-weight-not-finite', { neuron: Math.floor(weight / reads), index: weight % reads });
  }
  if (bias >= 0) {
    fail('layer-bias-not-finite', { neuron: bias });
  }
  if (!Number.isFinite(slope ?? 0)) {
    fail('layer-slope-not-finite');
  }
}

/** The core's checks of a layered network, for where there is no core. */
export function asLayered(network: LayeredNetwork): LayeredNetwork {
  const { inputs, layers: given } = checkedLayers(network);
  if (inputs !== 1 && inputs !== 2) {
    refuse('invalid', 'network-inputs', { inputs });
  }
  const layers = given.map(
    ({ sources, slope, add, ...layer }): Layer => ({
      ...layer,
      ...(sources.length > 0 && { sources }),
      ...(slope !== undefined && { slope }),
      ...(add !== undefined && { add }),
    }),
  );
  if (layers.length === 0) {
    refuse('invalid', 'network-no-layers');
  }
  for (const index of layers.keys()) {
    checkFits(layers, index, layers[index - 1]?.biases.length ?? inputs);
  }
  const neurons = layers[layers.length - 1].biases.length;
  if (neurons !== 1) {
    refuse('invalid', 'network-outputs', { layer: layers.length - 1, neurons });
  }
  return { inputs, layers };
}
