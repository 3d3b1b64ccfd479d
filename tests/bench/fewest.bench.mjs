// The optimal methods, built and proven: one small case against plain sampling, and growth.
import { load } from '../../dist/index.js';
import { compare, measure, record, time } from './support/harness.mjs';

const lab = await load();
const target = { f: 'sin(x) + 0.3*cos(3*x)', domain: [0, '2*pi'] };
const build = (method, size, of = target) => lab.approximate(of, { method, ...size });

const values = new Float64Array(1e6);
await compare({
  name: 'fewest-relus, ε = 0.005',
  ours: () => build('fewest-relus', { epsilon: 0.005 }),
  peer: 'JavaScript, f a million times',
  theirs() {
    for (let i = 0; i < values.length; i++) {
      const x = (2 * Math.PI * i) / values.length;
      values[i] = Math.sin(x) + 0.3 * Math.cos(3 * x);
    }
  },
  target: 4,
});

for (const [method, most] of [
  ['fewest-relus', 100_000],
  ['fewest-steps', 1_000_000],
]) {
  const counts = [most / 100, most / 10, most];
  const epsilons = counts.map((neurons) => build(method, { neurons }).error.upper);
  for (const [given, sizes] of [
    ['ε', epsilons.map((epsilon) => ({ epsilon }))],
    ['neurons', counts.map((neurons) => ({ neurons }))],
  ]) {
    const times = await time(...sizes.map((size) => () => build(method, size)));
    for (const [i, ours] of times.entries()) {
      // Linear growth, with a fifth to spare: ten times the neurons in twelve times the time.
      const growth = i > 0 && {
        peer: '12 × a tenth as many',
        theirs: 12 * times[i - 1],
        target: 1,
      };
      record({ name: `${method} by ${given}, ${counts[i].toLocaleString('en')}`, ours, ...growth });
    }
  }
}

const x = Float64Array.from({ length: 1e6 }, (_, i) => i);
const noisy = { x, y: x.map((i) => Math.sin(i / 1e5) + 0.1 * Math.sin(i * i)) };
for (const method of ['fewest-relus', 'fewest-steps']) {
  await measure(`${method}, a million noisy rows, ε = 0.05`, () =>
    build(method, { epsilon: 0.05 }, noisy),
  );
  await measure(`${method}, a million noisy rows, 100 neurons`, () =>
    build(method, { neurons: 100 }, noisy),
  );
}
