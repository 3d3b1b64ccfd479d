import { vi } from 'vitest';

/** Starts a core by `start`, and also gives a look into its heap. */
export async function watchingHeap(start) {
  const spy = vi.spyOn(WebAssembly, 'instantiate');
  const started = await start();
  const { exports } = await spy.mock.results[0].value;
  spy.mockRestore();
  const memory = Object.values(exports).find((value) => value instanceof WebAssembly.Memory);
  return { started, memory };
}
