import type { Core } from '../core/scope.ts';

/** Emscripten's glue. */
export default function createCore(options: {
  instantiateWasm(
    imports: WebAssembly.Imports,
    receive: (instance: WebAssembly.Instance) => void,
  ): unknown;
}): Promise<Core>;
