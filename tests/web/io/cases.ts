// Networks to export, and the comparison of a consumer's output with `evaluate`.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect } from 'vitest';
import { load } from '../../../web/core/index.ts';

export const lab = await load();
export const target = { f: 'sin(x) + 0.3*cos(3*x)', domain: [0, '2*pi'] };

/** Inside the domain and beyond it. 0 is exactly where the first step of a staircase switches. */
export const xs = Float64Array.from({ length: 200 }, (_, i) => (i - 20) * 0.0391);

/** Weights of both signs, in no order. */
export function scattered(activation, neurons = 37) {
  const wave = (rate, size) =>
    Float64Array.from({ length: neurons }, (_, i) => size * Math.sin(rate * (i + 1) ** 1.1));
  const [weights, biases, outputWeights] = [wave(1.7, 4), wave(2.9, 9), wave(0.77, 2)];
  return { activation, weights, biases, outputWeights, outputBias: -0.125 };
}

const built = (method, neurons) => lab.approximate(target, { method, neurons }).network;

export const networks = Object.entries({
  step: scattered('step'),
  sigmoid: scattered('sigmoid'),
  tanh: scattered('tanh'),
  relu: scattered('relu'),
  staircase: built('staircase', 20),
  'sharp sigmoids': built('sigmoid-bumps', 2000),
  'cancelling ReLUs': built('relu-bumps', 400),
  'one neuron': scattered('tanh', 1),
  'no neurons': scattered('relu', 0),
  'whole numbers too large for an integer': {
    activation: 'sigmoid',
    weights: Float64Array.of(1e20, -0, 5e-324),
    biases: Float64Array.of(-3e20, 2, 1e21),
    outputWeights: Float64Array.of(1, 2, 3),
    outputBias: 4,
  },
});

/** Text that tries every way out of a comment. */
export const unrulyTarget = {
  f: 'x */ oops /* \n#error\roops(\u2028\f""" coding: utf-7 +AAo- \0\ud800\u202e π 한글 ??/\n\\',
  domain: ['=1+1\n)', '__import__("nothing") \\'],
};

/** Rounding is a few units in the last place of the terms that are summed. */
export function expectToMatch(values, network, at = xs) {
  const expected = lab.evaluate(network, at);
  const { activation, weights, biases, outputWeights } = network;
  expect(values.length).toBe(at.length);
  at.forEach((x, k) => {
    const size = (i) =>
      activation === 'relu' ? Math.abs(weights[i] * x) + Math.abs(biases[i]) : 1;
    const terms = outputWeights.reduce((sum, a, i) => sum + Math.abs(a) * size(i), 1);
    expect(Math.abs(values[k] - expected[k]), `at x = ${x}`).toBeLessThan(1e-14 * terms);
  });
}

/** A folder that is removed after the file's tests. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'uat-lab-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}
