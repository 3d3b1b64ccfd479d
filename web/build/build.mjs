// Makes dist/. Each stage needs the ones before it.
import { announce, Failure } from '../../cpp/toolchain/shell.mjs';
import { writeScript } from './bundle.mjs';
import { buildCore, buildWorker } from './core.mjs';
import { buildLibrary } from './library.mjs';
import { buildSite } from './site.mjs';
import { printSize } from './size.mjs';
import { squeezed } from './squeeze.mjs';

const stages = ['library', 'elements', 'site'];

/** @param {string[]} args The last stage to build; all of them by default. */
export async function build([last = 'site']) {
  if (!stages.includes(last)) {
    throw new Failure(`Unknown stage ${last}; the stages are ${stages.join(', ')}`);
  }
  await buildCore();
  await buildWorker();
  await buildLibrary();
  if (last !== 'library') {
    announce('Bundling the elements');
    const { code, inputs } = await writeScript('web/figures/index.ts', 'dist/uat-lab.js', squeezed);
    printSize(inputs, code);
  }
  if (last === 'site') {
    await buildSite();
  }
}
