// Each limit from both sides, and the words for input at the edge of what doubles hold.
import { expect, test } from 'vitest';
import { load } from '../../web/core/index.ts';

const lab = await load();
const on = (f, domain = [0, 1]) => ({ f, domain });
const sine = on('sin(x)');
const rows = (length) => {
  const x = Float64Array.from({ length }, (_, i) => i);
  return { x, y: x };
};

test.each([
  [
    'fitted neurons',
    1024,
    (neurons) => lab.approximate(sine, { method: 'fitted-sigmoids', neurons }),
  ],
  [
    'built neurons',
    2e7,
    (neurons) => lab.approximate(on('1'), { method: 'fewest-steps', neurons }),
  ],
  ['trained neurons', 1024, (neurons) => lab.train(sine, { neurons, steps: 0 })],
  ['samples', 1e6, (samples) => lab.train(sine, { samples, neurons: 1, steps: 0 })],
  ['steps', 1e9, (steps) => lab.train(sine, { steps, tolerance: 1 })],
  ['characters', 10_000, (n) => lab.range(on('x'.padEnd(n)))],
  ['brackets', 200, (n) => lab.range(on(`${'('.repeat(n)}x${')'.repeat(n)}`))],
  ['bare functions', 200, (n) => lab.range(on(`${'sin '.repeat(n)}x`))],
  ['rows', 1e6, (n) => lab.range(rows(n))],
])('%s: %d work, and one more is refused with both figures', (_, limit, call) => {
  call(limit);
  const figures = [limit + 1, limit].map((n) => n.toLocaleString('en')).join('.*');
  expect(() => call(limit + 1)).toThrow(
    expect.objectContaining({ code: 'limit', message: expect.stringMatching(figures) }),
  );
});

const methods = ['staircase', 'sigmoid-bumps', 'relu-bumps', 'relu-lines', 'fewest-steps'];

test.each([...methods, 'fewest-relus', 'fitted-sigmoids'])('%s at the extremes of ε', (method) => {
  const { network } = lab.approximate(on('sin(x)', [0, 7]), { method, epsilon: 1e308 });
  expect(network.weights.length).toBeLessThanOrEqual(4);
  expect(() => lab.approximate(sine, { method, epsilon: 5e-324 })).toThrow(/^[^∞]*allow/i);
});

test.each([
  [sine, { method: 'sigmoid-bumps', sharpness: 1e-320 }],
  [sine, { method: 'relu-bumps', ramp: 1e308 }],
  [on('x', [0, 1e-310]), { method: 'sigmoid-bumps' }],
])('weights that overflow are not blamed on a network of the caller: %j %j', (target, options) => {
  expect(() => lab.approximate(target, { neurons: 20, ...options })).toThrow(/Rescale/);
});

test('a place far from zero keeps the digits that tell where it is', () => {
  const pole = on('1/(x - 1700000045.5)', [1.7e9, 1.7e9 + 90]);
  expect(() => lab.range(pole)).toThrow('x = 1,700,000,045.5.');
});

test('an empty end of the domain asks for a number, not for a function of x', () => {
  expect(() => lab.range(on('x', [0, ' ']))).toThrow(
    expect.objectContaining({ end: 'hi', message: expect.stringContaining('Write a number') }),
  );
});
