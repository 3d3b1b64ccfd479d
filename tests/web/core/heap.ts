import { vi } from 'vitest';
import { compileCore } from '../../../web/core/compile.ts';

/** Starts a core by `start`, and also gives a look into its heap. */
export async function watchingHeap(start) {
  const spy = vi.spyOn(WebAssembly, 'instantiate');
  const started = await start();
  // Node starts WebAssembly of its own, too.
  const module = await compileCore();
  const call = spy.mock.calls.findIndex(([given]) => given === module);
  const { exports } = await spy.mock.results[call].value;
  spy.mockRestore();
  const memory = Object.values(exports).find((value) => value instanceof WebAssembly.Memory);
  return { started, memory };
}
