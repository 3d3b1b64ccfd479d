import type { Activation, Network } from '../../core/types.ts';
import { type About, aboutLines, comment, networkTitle } from './about.ts';
import { across, literal, type Parts, rows } from './text.ts';

const ACTIVATIONS: Record<Activation, string> = {
  step: 'z >= 0.0 ? 1.0 : 0.0',
  sigmoid: '1.0 / (1.0 + exp(-z))',
  tanh: 'tanh(z)',
  relu: 'z > 0.0 ? z : 0.0',
};

export function* writeC(network: Network, about: About): Parts {
  const { activation, weights, biases, outputWeights, outputBias } = network;
  const usesMath = activation === 'sigmoid' || activation === 'tanh';
  const neuron = across([weights, biases, outputWeights], ', ');
  yield `${comment('//', aboutLines(networkTitle(network), about))}
${usesMath ? '\n#include <math.h> // Link with -lm.\n' : ''}
static const long neuron_count = ${weights.length};
static const double output_bias = ${literal(outputBias)};
static const struct {
    double w, b, a;
} neurons[] = {
`;
  if (weights.length === 0) {
    yield '    {0.0, 0.0, 0.0}, // Unused: C has no empty arrays.\n';
  }
  yield rows(weights.length, '', (i) => `    {${neuron(i)}},\n`);
  yield `};

static double activate(double z) {
    return ${ACTIVATIONS[activation]};
}

double network(double x) {
    double sum = output_bias;
    for (long i = 0; i < neuron_count; i++) {
        sum += neurons[i].a * activate(neurons[i].w * x + neurons[i].b);
    }
    return sum;
}
`;
}
