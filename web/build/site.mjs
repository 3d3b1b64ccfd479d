// dist/site: pages, styles and classic scripts, which work from file:// and under any path.
import { copyFileSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { announce } from '../../cpp/toolchain/shell.mjs';
import { bundle, write, writeScript } from './bundle.mjs';

/**
 * @param {string} folder
 * @param {RegExp} pattern
 */
function filesIn(folder, pattern) {
  return readdirSync(folder)
    .filter((name) => pattern.test(name))
    .map((name) => `${folder}/${name}`);
}

/**
 * Runs <name>.page.ts, whose default export returns the HTML of <name>.html.
 * @param {string} source
 */
async function renderPage(source) {
  const name = basename(source, '.page.ts');
  const outfile = resolve(`build/pages/${name}.mjs`);
  await bundle({
    entryPoints: [source],
    outfile,
    format: 'esm',
    platform: 'node',
    external: ['temml'],
    loader: { '.html': 'text', '.css': 'text', '.svg': 'text' },
  });
  const { default: render } = await import(pathToFileURL(outfile).href);
  write(`dist/site/${name}.html`, await render());
}

export async function buildSite() {
  announce('Building the site');
  rmSync('dist/site', { recursive: true, force: true });
  mkdirSync('dist/site', { recursive: true });
  for (const file of ['dist/uat-lab.js', ...filesIn('web/site', /\.(html|svg|png)$/)]) {
    copyFileSync(file, `dist/site/${basename(file)}`);
  }
  await bundle({
    entryPoints: filesIn('web/site', /\.css$/),
    outdir: 'dist/site',
    minify: true,
    loader: { '.woff2': 'dataurl', '.svg': 'dataurl' },
  });
  for (const entry of filesIn('web/site/entries', /\.ts$/)) {
    await writeScript(entry, `dist/site/${basename(entry, '.ts')}.js`);
  }
  for (const page of filesIn('web/site', /\.page\.ts$/)) {
    await renderPage(page);
  }
}
