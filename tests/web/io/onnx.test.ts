// The ONNX model, run by ONNX Runtime.
import { env, InferenceSession, Tensor } from 'onnxruntime-web';
import { expect, test } from 'vitest';
import { exportNetwork } from '../../../web/io/index.ts';
import { expectToMatch, networks, scattered, unrulyTarget, xs } from './cases.ts';

env.wasm.numThreads = 1;

async function run(network, at, graphOptimizationLevel = 'all') {
  const model = exportNetwork(network, 'onnx', { target: unrulyTarget });
  const session = await InferenceSession.create(model, { graphOptimizationLevel });
  const { y } = await session.run({ x: new Tensor('float64', at, [at.length, 1]) });
  await session.release();
  expect([y.type, y.dims]).toEqual(['float64', [at.length, 1]]);
  return y.data;
}

test.each(networks)('ONNX matches evaluate, optimized or not: %s', async (_name, network) => {
  expectToMatch(await run(network, xs), network);
  expectToMatch(await run(network, xs, 'disabled'), network);
});

test('a million neurons make a valid model', async () => {
  const network = scattered('step', 1_000_000);
  const at = Float64Array.of(0.3, 2.1);
  expectToMatch(await run(network, at), network, at);
});
