// esbuild, with the settings that every bundle shares.
import { readFile } from 'node:fs/promises';
import * as esbuild from 'esbuild';
import { Failure, root } from '../../cpp/toolchain/shell.mjs';
import { minifyTemplates } from './templates.mjs';

/** @type {esbuild.Plugin} */
const litTemplates = {
  name: 'lit-templates',
  setup(build) {
    build.onLoad({ filter: /\/web\/(figures|chart|site)\/.*\.ts$/ }, async ({ path }) => ({
      contents: await minifyTemplates(await readFile(path, 'utf8'), path),
      loader: 'ts',
    }));
  },
};

/** @param {esbuild.BuildOptions} options */
export async function bundle(options) {
  try {
    return await esbuild.build({
      absWorkingDir: root,
      bundle: true,
      target: 'es2022',
      charset: 'ascii',
      legalComments: 'none',
      logLevel: 'warning',
      // A page's RequireJS must not be offered the UMD modules inside a bundle.
      define: { define: 'undefined' },
      ...options,
      metafile: true,
    });
  } catch (error) {
    // esbuild has already printed the errors in the sources.
    throw error instanceof Error && 'errors' in error ? new Failure('Bundling failed') : error;
  }
}

/**
 * A minified classic script, and what each source contributes to it.
 * @param {esbuild.BuildOptions} options
 */
export async function classicScript(options) {
  const { outputFiles, metafile } = await bundle({
    format: 'iife',
    minify: true,
    write: false,
    plugins: [litTemplates],
    ...options,
  });
  // esbuild leaves regular expressions and tagged templates as they were written.
  const text = (outputFiles?.[0].text ?? '').replace(
    /[\u0080-\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return { text, inputs: Object.values(metafile.outputs)[0].inputs };
}
