// Training against other trainers on the same problem, and fitted sigmoids on varied targets.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { load } from '../../dist/index.js';
import { measure, record, time } from './support/harness.mjs';
import { pythonWith } from './support/peers.mjs';
import { convNetJs, tensorflowJs, typedArrays } from './train/peers.mjs';

const lab = await load();
const sine = { f: 'sin(x)', domain: [-3 * Math.PI, 3 * Math.PI] };

function rowsOf(samples) {
  const [lo, hi] = sine.domain;
  const xs = Float64Array.from({ length: samples }, (_, i) => lo + ((hi - lo) * i) / (samples - 1));
  return { xs, ys: xs.map(Math.sin) };
}

/** Our time is that of whole `train` calls, set-up included. */
async function raceAdam(neurons, samples, peers, activation = 'sigmoid') {
  const adam = (steps) =>
    lab.train(sine, { optimizer: 'adam', start: 'random', activation, neurons, samples, steps });
  const problem = { ...rowsOf(samples), start: adam(0).network };
  const steps = Math.ceil(1.5e7 / (neurons * samples));
  const theirSteps = Math.ceil(steps / 40);
  for (const [peer, open, target] of peers) {
    const train = await open(problem);
    const reached = train(21);
    if (reached !== undefined) {
      assert.ok(Math.abs(reached / adam(20).rmse - 1) < 0.01, `${peer} solves another problem`);
    }
    const [ours, theirs] = await time(
      () => adam(steps),
      () => train(theirSteps),
    );
    record({
      name: `Adam step, ${neurons} of ${activation}, ${samples} samples`,
      unit: 'µs',
      ours: (1000 * ours) / steps,
      theirs: (1000 * theirs) / theirSteps,
      peer,
      target,
    });
  }
}

const loop = ['typed-array loop', typedArrays];
const tensorflow = ['TensorFlow.js (wasm)', tensorflowJs, 50];
await raceAdam(32, 256, [tensorflow, [...loop, 6], ['ConvNetJS', convNetJs]]);
const otherSizes = [
  [8, 256],
  [512, 256],
  [32, 64],
  [50, 333],
  [32, 10_000],
];
for (const [neurons, samples] of otherSizes) {
  await raceAdam(neurons, samples, [tensorflow, loop]);
}
for (const activation of ['sigmoid', 'tanh', 'relu']) {
  for (const [neurons, samples] of [
    [5, 64],
    [64, 128],
    [100, 1000],
    [200, 100],
  ]) {
    await raceAdam(neurons, samples, [tensorflow], activation);
  }
}

const tolerance = 1e-7;
assert.equal(lab.train(sine, { tolerance }).stopped, 'tolerance');
const { xs, ys } = rowsOf(256);
const { weights, biases, outputWeights, outputBias } = lab.train(sine, { steps: 0 }).network;
const start = [...weights, ...biases, ...outputWeights, outputBias];
const script = fileURLToPath(new URL('train/least_squares.py', import.meta.url));
const scipy = execFileSync(pythonWith('scipy'), [script], {
  input: JSON.stringify({ xs: [...xs], ys: [...ys], start, tolerance }),
  env: { ...process.env, OPENBLAS_NUM_THREADS: '1' },
});
record({
  name: 'train to an RMS error of 1e-7',
  ours: (await time(() => lab.train(sine, { tolerance })))[0],
  theirs: Number(scipy),
  peer: 'SciPy least_squares',
  target: 2,
});

// The kink keeps Levenberg–Marquardt at work, where a sine is solved by its first step.
const kinked = { f: 'abs(sin(x))', domain: sine.domain };
for (const [neurons, samples] of [[32, 256], ...otherSizes]) {
  await measure(`10 Levenberg–Marquardt steps, ${neurons} sigmoids, ${samples} samples`, () =>
    lab.train(kinked, { neurons, samples, steps: 10 }),
  );
}

const cone = {
  f: 'sqrt(x^2 + y^2)',
  domain: [
    [-1, 1],
    [-1, 1],
  ],
};
const x = Float64Array.from({ length: 1e6 }, (_, i) => i / 1e5);
const jumping = { x, y: x.map((t) => Math.sin(t) + (t > 4.3 ? 1 : 0)) };
for (const [name, task] of [
  ['train with lm, 2-16-16-1', () => lab.train(cone, { optimizer: 'lm', layers: [16, 16] })],
  ['train with the defaults, a million rows with a jump', () => lab.train(jumping)],
  ['train 1-16-16-1, the same rows', () => lab.train(jumping, { layers: [16, 16] })],
  [
    'fitted-sigmoids, a cone, neurons 160',
    () => lab.approximate(cone, { method: 'fitted-sigmoids', neurons: 160 }),
  ],
]) {
  const begun = performance.now();
  task();
  record({ name, ours: performance.now() - begun, peer: 'two seconds', theirs: 2000, target: 1 });
}

const fits = [
  ['sin(x) + 0.3*cos(3*x)', [0, '2*pi'], { neurons: 20 }],
  ['sin(x) + 0.3*cos(3*x)', [0, '2*pi'], { neurons: 1024 }],
  ['sin(x) + 0.3*cos(3*x)', [0, '2*pi'], { epsilon: 1e-6 }],
  ['abs(x - 0.3)', [-1, 1], { neurons: 20 }],
  ['abs(x - 0.3)', [-1, 1], { epsilon: 1e-4 }],
  ['abs(sin(x))', [-9, 9], { epsilon: 0.01 }],
  ['sin(200*x)', [0, 3], { epsilon: 1e-6 }],
];
for (const [f, domain, size] of fits) {
  await measure(`fitted-sigmoids, ${f}, ${Object.entries(size)[0].join(' ')}`, () =>
    lab.approximate({ f, domain }, { method: 'fitted-sigmoids', ...size }),
  );
}
