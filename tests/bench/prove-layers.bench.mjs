// Proving layered networks. Set AUTO_LIRPA to a checkout of auto_LiRPA to race its CROWN too.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { load } from '../../dist/index.js';
import { record, time } from './support/harness.mjs';
import { pythonWith } from './support/peers.mjs';
import { curve, surface } from './support/targets.mjs';

const lab = await load();
const frame = { peer: 'a frame', theirs: 1000 / 60, target: 1 };

function crown(network, checkout) {
  const needs = ['pytorch-cpu', 'numpy', 'packaging', 'appdirs', 'tqdm', 'python-graphviz'];
  const python = process.env.PYTHON ?? pythonWith(...needs);
  const layers = network.layers.map(({ weights, biases }) => ({
    weights: [...weights],
    biases: [...biases],
  }));
  const script = fileURLToPath(new URL('prove/crown.py', import.meta.url));
  const input = JSON.stringify({ layers, domain: surface.domain });
  const env = { ...process.env, PYTHONPATH: checkout, PYTHONDONTWRITEBYTECODE: '1' };
  return JSON.parse(
    execFileSync(python, ['-W', 'ignore', script], { input, env, encoding: 'utf8' }),
  );
}

/** Trains a network, and times the whole `certify` call, which must be tight. */
async function proveTrained(target, layers, activation) {
  const { network } = lab.train(target, { layers, activation, steps: 1000 });
  const bound = lab.certify(target, network);
  assert.ok(bound.upper <= 1.001 * bound.lower);
  const [ours] = await time(() => lab.certify(target, network));
  const name = `prove a trained ${[network.inputs, ...layers, 1].join('-')}, ${activation}`;
  return { row: { name, ours }, network, bound };
}

record({ ...(await proveTrained(curve, [64, 64, 64], 'relu')).row, ...frame });
record((await proveTrained(curve, [64, 64, 64], 'tanh')).row);
for (const activation of ['tanh', 'gelu', 'elu']) {
  record((await proveTrained(surface, [32, 32], activation)).row);
}
record((await proveTrained({ ...surface, f: 'sqrt(x^2 + y^2)' }, [24, 9, 24], 'silu')).row);

for (const layers of [
  [16, 16],
  [32, 32],
  [64, 64, 64],
]) {
  const { row, network, bound } = await proveTrained(surface, layers, 'relu');
  const theirs = process.env.AUTO_LIRPA && crown(network, process.env.AUTO_LIRPA);
  if (theirs) {
    assert.ok(theirs.lower <= bound.upper && bound.lower <= theirs.upper, 'the bounds disagree');
  }
  record(theirs ? { ...row, peer: 'auto_LiRPA CROWN', theirs: theirs.ms, target: 20 } : row);
}

const relus = (weights, biases) => ({ activation: 'relu', weights, biases });

/** Tents in a row. A third neuron carries x − Σ Δᵏ(x)/4ᵏ, which is x² in 2^depth equal pieces. */
function tents(depth, output) {
  const sum = (k) => [-2 / 4 ** k, 4 / 4 ** k, 1];
  const later = Array.from({ length: depth - 1 }, (_, k) =>
    relus([2, -4, 0, 2, -4, 0, ...sum(k + 1)], [0, -0.5, 0]),
  );
  const last = { activation: 'identity', weights: output ?? sum(depth), biases: [0] };
  return { inputs: 1, layers: [relus([1, 1, 1], [0, -0.5, 0]), ...later, last] };
}

// Every piece reaches the largest error, so none can be passed over.
const parabola = { f: 'x^2', domain: [0, 1] };
const [few, many] = await time(
  ...[12, 15].map((depth) => () => lab.certify(parabola, tents(depth))),
);
record({
  name: 'prove 32,768 pieces, in 15 layers',
  ours: many,
  peer: '4,096 pieces, times 8 × 1.2',
  theirs: few * 8 * 1.2,
  target: 1,
});

const sawtooth = tents(40, [2, -4, 0]);
for (const [name, call] of [
  ['prove', () => lab.certify({ f: 'sin(3x)', domain: [0, 1] }, sawtooth)],
  ['refuse to count', () => assert.throws(() => lab.regions(parabola, sawtooth), /too many/)],
]) {
  const [ours] = await time(call);
  record({
    name: `${name} a sawtooth of 40 layers`,
    ours,
    peer: 'two seconds',
    theirs: 2000,
    target: 1,
  });
}
