// Makes the compiled core into the text that the script carries.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../../cpp/toolchain/shell.mjs';

const features = `simd exception-handling bulk-memory sign-ext mutable-globals
  nontrapping-float-to-int reference-types multivalue`
  .split(/\s+/)
  .map((feature) => `--enable-${feature}`);

// Emscripten runs on Python, whose LZMA can be told that instructions are not aligned (pb = 0).
const compress = `import base64, lzma, sys
options = dict(id=lzma.FILTER_LZMA1, preset=9 | lzma.PRESET_EXTREME, dict_size=1 << 19, pb=0)
packed = lzma.compress(open(sys.argv[1], 'rb').read(), lzma.FORMAT_ALONE, filters=[options])
print(base64.b64encode(packed).decode())`;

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
  const ask = (/** @type {string} */ program, /** @type {string[]} */ ...args) =>
    run(program, args, { env, stdio: ['ignore', 'pipe', 2] }).trim();
  const binaryen = ask('em-config', 'BINARYEN_ROOT');
  const optimize = (/** @type {string[]} */ ...args) =>
    ask(join(binaryen, 'bin/wasm-opt'), ...features, ...args);
  const [text, final] = [`${wasm}.wat`, `${wasm}.final`];
  optimize(wasm, '-Oz', '--emit-text', '-o', text);
  writeFileSync(text, reordered(readFileSync(text, 'utf8')));
  optimize(text, '-Oz', '--skip-pass=reorder-functions', '-o', final);
  return ask('python3', '-c', compress, final);
}
