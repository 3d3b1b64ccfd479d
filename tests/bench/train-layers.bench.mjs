// An Adam step of a layered network, against TensorFlow.js and native PyTorch on one thread.
import assert from 'node:assert/strict';
import { load } from '../../dist/index.js';
import { problemOf, pytorchAdam } from '../consumers/adam.mjs';
import { record, time } from './support/harness.mjs';
import { pythonWith } from './support/peers.mjs';
import { curve, surface } from './support/targets.mjs';
import { tensorflowLayers } from './train/peers.mjs';

const lab = await load();
const python = process.env.PYTHON ?? pythonWith('pytorch-cpu', 'numpy');

/** Our time is that of whole `train` calls, set-up included. */
async function race(target, options, aims = []) {
  const problem = problemOf(lab, target, options);
  const weights = problem.layers.reduce((sum, layer) => sum + layer.weights.length, 0);
  const steps = Math.ceil(5e8 / (weights * options.samples));
  const theirSteps = Math.ceil(steps / 40);
  const expected = lab.train(target, { ...options, steps: 9 }).rmse;
  const tensorflow = await tensorflowLayers(problem);
  const [pytorch] = pytorchAdam(python, [
    { ...problem, steps: 10, precision: 'float32', rounds: 100 },
  ]);
  for (const reached of [tensorflow(10), pytorch.rmse]) {
    assert.ok(Math.abs(reached / expected - 1) < 0.01, 'a peer solves another problem');
  }
  const [ours, theirs] = await time(
    () => lab.train(target, { ...options, steps }),
    () => tensorflow(theirSteps),
  );
  const shape = [problem.inputs.length, ...options.layers, 1].join('-');
  const row = {
    name: `Adam step, ${shape} ${options.activation}, ${options.samples} samples`,
    ours: ours / steps,
  };
  record({ ...row, theirs: theirs / theirSteps, peer: 'TensorFlow.js (wasm)', target: aims[0] });
  record({ ...row, theirs: pytorch.ms, peer: 'PyTorch, one thread', target: aims[1] });
}

for (const target of [curve, surface]) {
  for (const activation of ['relu', 'tanh']) {
    await race(target, { layers: [32, 32], activation, samples: 1024 }, [8, 2]);
  }
}
await race(curve, { layers: [7, 13, 5], activation: 'sigmoid', samples: 333 });
await race(surface, { layers: [128, 128, 128], activation: 'relu', samples: 1024 });
