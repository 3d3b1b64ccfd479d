import { expect, test, vi } from 'vitest';
import { load } from '../../../web/core/index.ts';
import { watchingHeap } from './heap.ts';

const sine = { f: 'sin(x)', domain: [0, 1] };

test('calls leave nothing behind, whether they succeed or are refused', async () => {
  const { started: lab, memory } = await watchingHeap(load);
  const x = Float64Array.from({ length: 20_000 }, (_, i) => i);
  const round = () => {
    const { network } = lab.approximate(sine, { neurons: 20_000 });
    lab.certify(sine, network);
    lab.evaluate(network, x);
    lab.sample({ x, y: x }, x);
    expect(() => lab.certify({ f: '1/x', domain: [-1, 1] }, network)).toThrow();
    expect(() => lab.certify({ x, y: x }, { ...network, outputBias: Infinity })).toThrow();
    expect(() => lab.evaluate(network, null)).toThrow();
  };
  round();
  const before = memory.buffer.byteLength;
  for (let i = 0; i < 150; i++) {
    round();
  }
  expect(memory.buffer.byteLength).toBe(before);
});

test('running out of memory is a limit, and the library goes on working', async () => {
  const { started: lab, memory } = await watchingHeap(load);
  const grow = vi.spyOn(memory, 'grow').mockImplementation(() => {
    throw new RangeError('Maximum memory size exceeded');
  });
  const large = () => lab.approximate(sine, { neurons: 1e6 });
  for (let i = 0; i < 20; i++) {
    expect(large).toThrow(expect.objectContaining({ name: 'UatError', code: 'limit' }));
    expect(lab.approximate(sine, { neurons: 1000 }).error.upper).toBeCloseTo(0.001, 5);
  }
  grow.mockRestore();
  expect(large().network.weights).toHaveLength(1e6);
});
