// dist/uat-lab.js: every element, the worker and the WebAssembly in one classic script.
import { gzipSync } from 'node:zlib';
import { announce } from '../../cpp/toolchain/shell.mjs';
import { classicScript } from './bundle.mjs';
import { write } from './core.mjs';

export async function buildElements() {
  announce('Bundling the elements');
  const { text } = await classicScript({ entryPoints: ['web/figures/index.ts'] });
  write('dist/uat-lab.js', text);
  console.error(`dist/uat-lab.js: ${gzipSync(text).length} bytes gzipped`);
}
