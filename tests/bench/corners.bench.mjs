// Awkward and hopeless requests, each timed once. All should be answered or refused in two seconds.
import { load, UatError } from '../../dist/index.js';
import { record } from './support/harness.mjs';
import { curve, surface } from './support/targets.mjs';

const lab = await load();

function corner(name, request) {
  const start = performance.now();
  let outcome;
  try {
    const result = request();
    const { reason } = result.error ?? result;
    outcome = reason ? `loose: ${reason}` : 'answered';
  } catch (error) {
    if (!(error instanceof UatError)) {
      throw error;
    }
    outcome = `refused: ${error.detail.key}`;
  }
  const ours = performance.now() - start;
  record({ name: `${name} (${outcome})`, ours, peer: 'two seconds', theirs: 2000, target: 1 });
}

function building(target, options, name = target.f) {
  corner(`${Object.values(options).join(' ')} on ${name}`, () => lab.approximate(target, options));
}

const on = (f, lo, hi) => ({ f, domain: [lo, hi] });
const noisy = (rows) => {
  const x = Float64Array.from({ length: rows }, (_, i) => (10 * i) / rows);
  return { x, y: x.map((t, i) => Math.floor(t / 4) + Math.sin(t) + 0.05 * Math.sin(i * i)) };
};

building(noisy(1e5), { method: 'sigmoid-bumps', epsilon: 0.05 }, '100,000 noisy rows');
building(on('1e12*sin(x)', 0, 6), { method: 'fewest-relus', epsilon: 0.01 });
building(on('sin(1/x)', 1e-6, 1), { method: 'fewest-relus', epsilon: 0.01 });
building(curve, { method: 'fewest-relus', epsilon: 1e-14 });
building(curve, { method: 'fewest-relus', neurons: 20_000_000 });
building(curve, { method: 'deep-lines', neurons: 2000 });
building(curve, { method: 'deep-lines', epsilon: 1e-11 });
for (const f of ['mod(x, x)', 'mod(2x, x)', 'floor(x/x)', 'floor(1e6*x)/1e6']) {
  building(on(f, 1, 2), { method: 'relu-lines', neurons: 20 });
}
for (const method of ['staircase', 'sigmoid-bumps', 'fewest-relus', 'fitted-sigmoids']) {
  building(on('sum(k, 1, 1000, sin(kx)/k)', 0, 6), { method, epsilon: 0.01 });
}
building(on('sum(k, 0, 30, cos(3^k*pi*x)/2^k)', 0, 1), { method: 'relu-lines', epsilon: 0.01 });
for (const [f, method, epsilon] of [
  ['sum(k, 1, 30, sin(kx)*cos(ky)/k^2)', 'towers', 0.01],
  ['tanh(30(x - y^2))', 'tents', 0.01],
  ['sqrt(x^2 + y^2)', 'fitted-sigmoids', 0.001],
]) {
  building({ ...surface, f }, { method, epsilon });
}

const jumping = noisy(1e6);
corner('train on a million rows with jumps', () => lab.train(jumping, {}));
corner('train 2-16-16-1 with lm', () => lab.train(surface, { layers: [16, 16], optimizer: 'lm' }));

/** A million weights, spread as at the start of training. */
function wide(activation) {
  const layers = [2, 1000, 1000].map((reads, place) => {
    const neurons = place < 2 ? 1000 : 1;
    const scattered = (length) => Float64Array.from({ length }, (_, i) => Math.sin(i * i + place));
    return {
      activation: place < 2 ? activation : 'identity',
      weights: scattered(neurons * reads).map((weight) => (2 * weight) / Math.sqrt(reads)),
      biases: scattered(neurons).reverse(),
    };
  });
  return { inputs: 2, layers };
}

for (const network of [wide('relu'), wide('tanh')]) {
  const name = `2-1000-1000-1 of ${network.layers[0].activation}`;
  corner(`certify ${name}`, () => lab.certify(surface, network));
}
const relus = wide('relu');
corner('regions of 2-1000-1000-1', () => lab.regions(surface, relus));
const tents = lab.approximate(surface, { method: 'tents', neurons: 1e6 }).network;
corner('regions of a million tents', () => lab.regions(surface, tents));
