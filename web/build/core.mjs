// Turns the compiled core into the modules that TypeScript imports: #core, #packed-core, #worker.
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { gzipAsync } from '@gfx/zopfli';
import { compile } from '../../cpp/toolchain/cmake.mjs';
import { announce } from '../../cpp/toolchain/shell.mjs';
import { classicScript } from './bundle.mjs';

/**
 * @param {string} path
 * @param {string} text
 */
export function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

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

export async function buildWorker() {
  const contents = `import main from './web/worker/main.ts'; start(main);`;
  const { text } = await classicScript({ stdin: { contents, resolveDir: '.' } });
  write(
    'build/generated/worker.js',
    `export default function (...args) {
  let result;
  const start = (main) => { result = main(...args); };
  ${text}
  return result;
}
`,
  );
}
