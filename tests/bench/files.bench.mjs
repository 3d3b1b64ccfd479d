// Reading tables and writing networks, small and large.
import Papa from 'papaparse';
import { load } from '../../dist/index.js';
import { exportKnots, exportNetwork, importNetwork, readPoints } from '../../dist/io.js';
import { compare, measure } from './support/harness.mjs';

const count = (/** @type {number} */ n) => n.toLocaleString('en');

/** @type {Record<string, [separator: string, header: string, row: (i: number, x: number, y: number) => string]>} */
const styles = {
  'plain CSV': [',', 'x,y', (_, x, y) => `${x},${y}`],
  'decimal commas': [';', 'x;y', (_, x, y) => `${x};${y.toFixed(4)}\r`.replaceAll('.', ',')],
  'quoted, from R': [',', '"","x","y"', (i, x, y) => `"${i + 1}",${x},${y.toFixed(6)}`],
  'numpy.savetxt': [' ', '# x y', (_, x, y) => `${x.toExponential(18)} ${y.toExponential(18)}`],
};

for (const rows of [100, 1_000_000]) {
  for (const [style, [delimiter, header, row]] of Object.entries(styles)) {
    const lines = Array.from({ length: rows }, (_, i) => row(i, i / 64, Math.sin(i / 999)));
    const text = [header, ...lines].join('\n');
    await compare({
      name: `readPoints, ${count(rows)} rows, ${style}`,
      ours: () => readPoints(text),
      peer: 'Papa Parse alone, told the separator',
      theirs: () => Papa.parse(text, { delimiter, dynamicTyping: true }),
    });
  }
}

const lab = await load();
const target = { f: 'exp(-x/3)*cos(5*x)', domain: [0, 7] };

for (const neurons of [40, 1_000_000]) {
  const { network, error } = lab.approximate(target, { method: 'relu-lines', neurons });
  const size = `${count(neurons)} neurons`;
  for (const format of ['json', 'csv', 'numpy', 'pytorch', 'c', 'onnx']) {
    await measure(`exportNetwork, ${format}, ${size}`, () =>
      exportNetwork(network, format, { target, error }),
    );
  }
  const json = exportNetwork(network, 'json');
  await measure(`importNetwork, ${size}`, () => importNetwork(json));
  const knots = lab.knots(target, network);
  await measure(`knots, ${size}`, () => lab.knots(target, network));
  for (const format of ['csv', 'c']) {
    await measure(`exportKnots, ${format}, ${size}`, () => exportKnots(knots, format, { target }));
  }
}

const wave = (/** @type {number} */ length) =>
  Float64Array.from({ length }, (_, i) => Math.sin(i * i));

for (const [depth, width, activation] of [
  [3, 16, 'gelu'],
  [3, 1000, 'gelu'],
  [1, 1_000_000, 'relu'],
  [1000, 8, 'tanh'],
]) {
  const sizes = [2, ...Array(depth).fill(width), 1];
  const layers = sizes.slice(1).map((neurons, index) => ({
    activation: neurons > 1 ? activation : 'identity',
    weights: wave(sizes[index] * neurons),
    biases: wave(neurons),
  }));
  const shape = `${count(depth)} × ${count(width)} ${activation} neurons`;
  const model = exportNetwork({ inputs: 2, layers }, 'onnx');
  await measure(`exportNetwork, onnx, ${shape}`, () =>
    exportNetwork({ inputs: 2, layers }, 'onnx'),
  );
  await measure(`importNetwork, onnx, ${shape}`, () => importNetwork(model));
}
