// The last pass over the embedded script, whose size has a budget. Terser is slower than esbuild.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from '@babel/parser';
import { minify } from 'terser';
import { gathered } from './gather.mjs';
import { nodesIn } from './syntax.mjs';

/** Code that shares property names with the page, with other scripts or with the core. */
const outwardFacing = [
  'web',
  'node_modules/lit-html',
  'node_modules/lit-element',
  'node_modules/@lit',
];

/**
 * The property names that must stay: any word of that code, and any word of a string, which may be
 * used as a key. What remains is private to Chart.js, the LZMA decoder or Emscripten's glue.
 * @param {string} script
 */
function namesToKeep(script) {
  const sources = outwardFacing.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => /^(?!build\/).*(?<!\.d)\.[jt]s$/.test(file))
      .map((file) => readFileSync(join(folder, file), 'utf8')),
  );
  const strings = nodesIn(parse(script).program).flatMap((node) => {
    const isText = node.type === 'StringLiteral' || node.type === 'TemplateElement';
    return isText ? script.slice(Number(node.start), Number(node.end)) : [];
  });
  return [...new Set([...sources, ...strings].join(' ').match(/[\w$]+/g))];
}

/** @param {string} script */
export async function squeezed(script) {
  const { code = '' } = await minify(gathered(script), {
    ecma: 2020,
    compress: { passes: 2, keep_fargs: false, pure_getters: true },
    // Only whole words, and not the WebAssembly's imports and exports, which have one or two letters.
    mangle: { properties: { regex: /^[\w$]{3,}$/, reserved: namesToKeep(script) } },
  });
  return code;
}
