// Turns the compiled core into the modules that TypeScript imports: #core, #packed-core, #worker.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { gzipAsync } from '@gfx/zopfli';
import { compile } from '../../cpp/toolchain/cmake.mjs';
import { announce } from '../../cpp/toolchain/shell.mjs';
import { classicScript, write } from './bundle.mjs';

const factoryType = `
export default function createCore(options: {
  instantiateWasm(
    imports: WebAssembly.Imports,
    receive: (instance: WebAssembly.Instance, module?: WebAssembly.Module) => void,
  ): unknown;
}): Promise<MainModule>;
`;

export async function buildCore() {
  const { folder } = compile('wasm', ['core']);

  // Emscripten's own ES module would name core.wasm by URL, which users' bundlers try to follow.
  const glue = readFileSync(`${folder}/core.js`, 'utf8');
  write('build/generated/core.js', `let module, exports;\n${glue}\nexport default createCore;\n`);
  const types = readFileSync(`${folder}/core.d.ts`, 'utf8').replace(/^export default .*$/m, '');
  write('build/generated/core.d.ts', types + factoryType);

  const [wasm, packed] = [`${folder}/core.wasm`, 'build/generated/packed-core.js'];
  if (!existsSync(packed) || statSync(packed).mtimeMs < statSync(wasm).mtimeMs) {
    announce('Compressing the WebAssembly');
    const gzipped = await gzipAsync(readFileSync(wasm), { numiterations: 15 });
    write(packed, `export default '${Buffer.from(gzipped).toString('base64')}';\n`);
  }
}

/** Wraps the worker's whole bundle in one function, which therefore refers to nothing outside. */
export async function buildWorker() {
  const contents = `import main from './web/worker/main.ts'; main(port, compiled);`;
  const { code } = await classicScript({ stdin: { contents, resolveDir: '.' } });
  write('build/generated/worker.js', `export default function (port, compiled) {${code}}\n`);
}
