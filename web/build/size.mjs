// What a reader downloads for an embedded figure.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const script = 'dist/uat-lab.js';
export const budget = 200_000;

/** @type {[string, RegExp][]} */
const parts = [
  ['WebAssembly', /generated\/packed-core/],
  ['worker, glue and decoder', /generated\//],
  ['Chart.js', /node_modules\/chart\.js/],
  ['Lit', /node_modules\/@?lit/],
  ['text', /web\/text\//],
  ['figures', /./],
];

/** @param {number} bytes */
function kilobytes(bytes) {
  return `${(bytes / 1000).toFixed(1)} KB`;
}

export function gzippedSize() {
  return gzipSync(readFileSync(script)).length;
}

/**
 * Prints the size, and about what each part adds to it. The sources lie in esbuild's script in the
 * order of `inputs`, so each part can be cut out and compressed alone.
 * @param {Record<string, { bytesInOutput: number }>} inputs
 * @param {string} code The script as esbuild wrote it.
 */
export function printSize(inputs, code) {
  const bytes = Buffer.from(code);
  const texts = parts.map(() => '');
  let end = bytes.length;
  for (const [path, { bytesInOutput }] of Object.entries(inputs).reverse()) {
    const part = parts.findIndex(([, pattern]) => pattern.test(path));
    texts[part] = bytes.toString('utf8', end - bytesInOutput, end) + texts[part];
    end -= bytesInOutput;
  }
  const shares = parts.map(([name], part) => `${name} ${kilobytes(gzipSync(texts[part]).length)}`);
  console.error(
    `${script}: ${kilobytes(gzippedSize())} gzipped, against a budget of ${kilobytes(budget)}`,
  );
  console.error(`  Each part alone, before the last pass: ${shares.join(', ')}`);
}
