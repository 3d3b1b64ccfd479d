/** Emscripten's glue. It resolves to an object with the bindings of cpp/wasm. */
export default function createCore(options: {
  instantiateWasm(
    imports: WebAssembly.Imports,
    receive: (instance: WebAssembly.Instance) => void,
  ): unknown;
}): Promise<object>;
