// CSV holds numbers and fixed words only, so no cell can become a spreadsheet formula.
import type { Network } from '../../core/types.ts';
import { across, literal, type Parts, rows } from './text.ts';

/** N(x) is the sum over the rows. The last is the output bias, as a neuron that always gives 1. */
export function* writeCsv(network: Network): Parts {
  const { activation, weights, biases, outputWeights, outputBias } = network;
  const neuron = across([weights, biases, outputWeights], ',');
  yield 'activation,weight,bias,output_weight\n';
  yield rows(weights.length, '', (i) => `${activation},${neuron(i)}\n`);
  yield `constant,0.0,0.0,${literal(outputBias)}\n`;
}
