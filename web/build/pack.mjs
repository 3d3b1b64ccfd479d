// Makes the compiled core into the text that the script carries.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compress } from 'lzma1';
import { asProgress, run } from '../../cpp/toolchain/shell.mjs';

const features = `simd exception-handling bulk-memory sign-ext mutable-globals
  nontrapping-float-to-int reference-types multivalue`
  .split(/\s+/)
  .map((feature) => `--enable-${feature}`);

/**
 * The runs of three instructions in a function, and its constants and callees.
 * @param {string} text
 */
function traitsOf(text) {
  const words = text.match(/(?<=\()\S+/g) ?? [];
  const runs = words.slice(2).map((_, i) => words.slice(i, i + 3).join());
  return new Set([...runs, ...(text.match(/(call|const) \S+|offset=\d+/g) ?? [])]);
}

/**
 * Functions in an order where each resembles the one before, which saves LZMA a fiftieth.
 * @param {string[]} functions
 */
function chained(functions) {
  const waiting = functions.map((text) => ({ text, traits: [...traitsOf(text)] }));
  const chain = waiting.splice(-1);
  while (waiting.length > 0) {
    const last = new Set(chain.at(-1)?.traits);
    const likeness = waiting.map(({ traits }) => {
      const shared = traits.filter((trait) => last.has(trait)).length;
      return shared / (1 + traits.length + last.size - shared);
    });
    chain.push(...waiting.splice(likeness.indexOf(Math.max(...likeness)), 1));
  }
  return chain.map(({ text }) => text);
}

/** @param {string} text A module as Binaryen prints it. */
function reordered(text) {
  const [head, ...functions] = text.slice(0, text.lastIndexOf(')')).split(/^(?= \(func )/m);
  return `${head}${chained(functions).join('')})`;
}

/**
 * @param {string} wasm The module's path.
 * @param {NodeJS.ProcessEnv} env The toolchain's variables.
 */
export function packed(wasm, env) {
  const binaryen = run('em-config', ['BINARYEN_ROOT'], {
    env,
    stdio: ['ignore', 'pipe', 2],
  }).trim();
  const optimize = (/** @type {string[]} */ ...args) =>
    run(join(binaryen, 'bin/wasm-opt'), [...features, ...args], { env, ...asProgress });
  const [text, final] = [`${wasm}.wat`, `${wasm}.final`];
  optimize(wasm, '-Oz', '--emit-text', '-o', text);
  writeFileSync(text, reordered(readFileSync(text, 'utf8')));
  optimize(text, '-Oz', '--skip-pass=reorder-functions', '-o', final);

  const bytes = readFileSync(final);
  const lzma = Buffer.from(compress(bytes, 9));
  // The header tells the decoder how large a window to allocate, and the whole file is enough.
  lzma.writeUInt32LE(bytes.length, 1);
  return lzma.toString('base64');
}
