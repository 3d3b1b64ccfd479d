import { expect, test } from 'vitest';
import { SURFACE_METHODS } from '#tables';
import { load } from '../../../web/core/index.ts';
import { scaleOf } from '../../../web/figures/surface/methods.ts';

const lab = await load();
const saddle = {
  f: 'x*y',
  domain: [
    [0, 1],
    [0, 1],
  ],
};

test.each(['towers', 'tents'])('the slider of %s stops where no neuron is left over', (method) => {
  const scale = scaleOf(method);
  for (const travel of [0, 0.1, 0.37, 0.6, 0.75]) {
    const neurons = scale.value(travel);
    const { layers } = lab.approximate(saddle, { method, neurons }).network;
    expect(layers[0].biases.length + layers[1].biases.length).toBe(neurons);
    expect(scale.next(scale.next(neurons, 1), -1)).toBe(neurons);
    expect(scale.next(neurons + 1, -1)).toBe(neurons);
  }
  expect(scale.value(1) / 1e6).toBeCloseTo(1, 1);
  expect(scale.next(Infinity, 1)).toBeLessThanOrEqual(SURFACE_METHODS[method].mostNeurons);
});
