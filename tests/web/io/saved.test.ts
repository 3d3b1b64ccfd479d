// JSON and CSV, and what every format says and refuses.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { UatError } from '../../../dist/index.js';
import * as built from '../../../dist/io.js';
import { exportNetwork, importNetwork } from '../../../web/io/index.ts';
import {
  expectToMatch,
  inputsOf,
  lab,
  networks,
  scattered,
  target,
  unrulyTarget,
} from './cases.ts';

const saved = readFileSync(new URL('fixtures/network-version-1.json', import.meta.url), 'utf8');
const small = scattered('relu', 2);
const layered = Object.fromEntries(networks)['leaky-relu, deep'];

describe('JSON', () => {
  test.each(networks)('keeps every bit: %s', (_name, network) => {
    expect(importNetwork(exportNetwork(network, 'json', { target: unrulyTarget }))).toEqual(
      network,
    );
  });

  test('a file of version 1 opens, and has the error that it records', () => {
    const network = importNetwork(`\ufeff${saved}`);
    expect(network).toEqual({
      activation: 'relu',
      weights: Float64Array.of(1, 1, 1, 1),
      biases: Float64Array.of(-0, -0.25, -0.5, -0.75),
      outputWeights: Float64Array.of(0.25, 0.5, 0.5, 0.5),
      outputBias: 0,
    });
    expect(lab.certify(JSON.parse(saved).target, network).upper).toBeCloseTo(1 / 64, 4);
  });

  test.each(['steps', 'sigmoids'])(
    'the %s saved by 0.1.1 open, from JSON and from ONNX',
    (name) => {
      const [json, onnx] = ['json', 'onnx'].map((kind) =>
        readFileSync(new URL(`fixtures/0.1.1-${name}.${kind}`, import.meta.url)),
      );
      const { target, error } = JSON.parse(String(json));
      for (const file of [json, onnx]) {
        expect(lab.certify(target, importNetwork(file)).upper / error.upper).toBeCloseTo(1, 2);
      }
      expect(JSON.parse(exportNetwork(importNetwork(json), 'json', { target, error }))).toEqual(
        JSON.parse(String(json)),
      );
    },
  );

  test('only a flat network with one of the first four activations is version 1', () => {
    const version = (network) => JSON.parse(exportNetwork(network, 'json')).version;
    expect([small, scattered('gelu'), layered].map(version)).toEqual([1, 2, 2]);
  });

  test('keeps the precision, and a target with two inputs and constants', () => {
    const target = {
      f: 'a*x*y',
      domain: [
        [0, 1],
        ['-pi', 2],
      ],
      constants: { a: 2 },
    };
    const text = exportNetwork({ ...layered, precision: 'float32' }, 'json', { target });
    expect(JSON.parse(text).target).toEqual(target);
    expect(importNetwork(text).precision).toBe('float32');
    expect(exportNetwork(layered, 'c', { target })).toMatch(
      /f\(x, y\) = a\*x\*y,.*a = 2,.*\[0, 1\] by \[-pi, 2\]/s,
    );
  });

  test.each([
    [0, { weights: [1] }],
    [0, { biases: [] }],
    [0, { add: 0 }],
    [2, { add: 0 }],
    [1, { sources: [0] }],
    [1, { sources: [0, 0, 0, 5, 0, 0, 0, 0, 0, 0] }],
    [2, { biases: [0, 0, Infinity, 0] }],
    [3, { weights: [0, 0, NaN, 0] }],
    [3, { weights: new Float64Array(8), biases: [0, 0] }],
  ])('refuses layer %d with %j, in the words of the core', (index, change) => {
    const broken = {
      ...layered,
      layers: layered.layers.with(index, { ...layered.layers[index], ...change }),
    };
    const messageOf = (call) => {
      try {
        return call();
      } catch (error) {
        return error.message;
      }
    };
    expect(messageOf(() => exportNetwork(broken, 'json'))).toContain(`layers[${index}]`);
    expect(messageOf(() => exportNetwork(broken, 'json'))).toBe(
      messageOf(() => lab.evaluate(broken, [0], [0])),
    );
  });

  test('records a table as lists, and an unproven bound as null', () => {
    const points = { x: Float64Array.of(0, 1), y: Float64Array.of(2, 0.1), skipped: 3 };
    const error = { lower: 1, upper: Infinity, at: 0.5, reason: 'budget' };
    const file = JSON.parse(exportNetwork(small, 'json', { target: points, error }));
    expect(file.target).toEqual({ x: [0, 1], y: [2, 0.1] });
    expect(file.error).toEqual({ ...error, upper: null });
  });

  test.each([
    [{ format: 'keras' }, /not a saved network/],
    [{ version: 3 }, /version 3/],
    [{ version: undefined }, /version null/],
    [{ activation: 'mish' }, /mish/],
    [{ biases: [0] }, /4 weights, 1 biases/],
    [{ biases: undefined }, /biases/],
    [{ weights: [[1], [1], [1], [1]] }, /flatten/],
    [{ outputBias: [0] }, /item\(\)/],
    [{ weights: [1, '1', 1, 1] }, /weights\[1\]/],
    [{ weights: [1, 1, null, 1] }, /weights\[2\]/],
  ])('refuses %j', (change, message) => {
    expect(() => importNetwork(JSON.stringify({ ...JSON.parse(saved), ...change }))).toThrow(
      message,
    );
  });

  test('refuses what is not JSON, or overflows', () => {
    expect(() => importNetwork(saved.slice(0, 99))).toThrow(/not valid JSON/);
    expect(() => importNetwork('null')).toThrow(/not a saved network/);
    expect(() => importNetwork(saved.replace('-0.25', '1e999'))).toThrow(/biases\[1\] is Infinity/);
  });
});

test('CSV has every bit of each neuron, then the output bias, and no text of the user', () => {
  const network = scattered('tanh', 5000);
  const text = exportNetwork(network, 'csv', { target: unrulyTarget });
  const { data } = Papa.parse(text.trim(), { header: true, dynamicTyping: true });
  expect(data.pop()).toEqual({ activation: 'constant', weight: 0, bias: 0, output_weight: -0.125 });
  expect(data).toEqual(
    Array.from(network.weights, (weight, i) => ({
      activation: 'tanh',
      weight,
      bias: network.biases[i],
      output_weight: network.outputWeights[i],
    })),
  );
});

test('CSV of layers has every weight and bias, so that the network can be built again', () => {
  const { data } = Papa.parse(exportNetwork(layered, 'csv').trim(), {
    header: true,
    dynamicTyping: true,
  });
  const layers = layered.layers.map((_, index) => {
    const rows = data.filter(({ layer }) => layer === index);
    const [{ activation, slope, add }] = rows;
    const [weights, biases] = [true, false].map((has) =>
      rows.filter(({ source }) => (source !== null) === has),
    );
    return {
      activation,
      weights: weights.map(({ weight }) => weight),
      sources: weights.map(({ source }) => source),
      biases: biases.map(({ weight }) => weight),
      slope: slope ?? undefined,
      add: add ?? undefined,
    };
  });
  expectToMatch(lab.evaluate({ inputs: 2, layers }, ...inputsOf(layered)), layered);
});

describe.each(['numpy', 'pytorch', 'c'])('a %s file opens with', (format) => {
  const opening = (about) => exportNetwork(small, format, about).split('\n\n')[0];

  test('the target, the domain and the bound, rounded up', () => {
    const text = opening({ target, error: { lower: 0.1, upper: 0.1, at: 0, rounding: 0.02 } });
    expect(text).toContain('f(x) = sin(x) + 0.3*cos(3*x)');
    expect(text).toContain('[0, 2*pi]');
    expect(text).toContain('<= 0.120001 ');
    expect(text).toContain('rounding included');
  });

  test('no claim of proof where there is none', () => {
    expect(opening({ target, error: { lower: 2, upper: Infinity, at: 0 } })).toMatch(
      /at least 2\. No upper bound/,
    );
    expect(opening({ error: { lower: 1, upper: 1, at: 0 } })).toMatch(
      /exact arithmetic.*No bound is known/s,
    );
    expect(opening({})).not.toContain('Proven');
  });

  test('the extent of a table', () => {
    expect(opening({ target: { x: [3, -1, 2], y: [0, 0, 0] } })).toMatch(/3 points.*\[-1, 3\]/s);
  });
});

test('no file is written from a broken network or in an unknown format', () => {
  expect(() => exportNetwork({ ...small, outputBias: Infinity }, 'c')).toThrow(/outputBias/);
  expect(() => exportNetwork({ ...small, biases: [0, NaN] }, 'onnx')).toThrow(/biases\[1\]/);
  expect(() => exportNetwork({ ...small, activation: 'x\n' }, 'csv')).toThrow(/activation/);
  expect(() => exportNetwork(small, 'keras')).toThrow(/keras/);
});

test('text is refused past five million neurons, and ONNX is not', () => {
  const zeros = new Float64Array(5_000_001);
  const huge = { ...small, weights: zeros, biases: zeros, outputWeights: zeros };
  expect(() => exportNetwork(huge, 'json')).toThrow(
    expect.objectContaining({ code: 'limit', message: expect.stringMatching(/5,000,001.*ONNX/) }),
  );
  expect(exportNetwork(huge, 'onnx').length).toBeGreaterThan(24 * zeros.length);
});

test("the manual's example and its saved network work", () => {
  const manual = readFileSync(new URL('../../../docs/files.md', import.meta.url), 'utf8');
  const block = (language) => manual.split(`\`\`\`${language}\n`)[1].split('```')[0];
  const script = `${block('js')}console.log(lab.evaluate(same, [1])[0], lookup.includes('knot_x[4]'));`;
  const output = execFileSync(process.execPath, ['--input-type=module', '--eval', script], {
    env: { NO_COLOR: '1' },
  });
  expect(String(output)).toBe('2.25 true\n');
  expect([...lab.evaluate(importNetwork(block('json')), [-2, 3])]).toEqual([2, 3]);
});

test('both entry points throw one class, and it speaks Korean', () => {
  expect(() => built.readPoints('')).toThrow(UatError);
  expect.assertions(2);
  try {
    built.readPoints('1,2\n3,4\n5,?');
  } catch (error) {
    expect(error.messageIn('ko')).toMatch(/^3번째 줄/);
  }
});

test('a text is refused just past its limit, and sources count towards that', () => {
  const header = (network) => exportNetwork(network, 'h');
  const zeros = new Float64Array(14_000_000);
  const flat = (neurons) => {
    const list = zeros.subarray(0, neurons);
    return { activation: 'relu', weights: list, biases: list, outputWeights: list, outputBias: 0 };
  };
  expect(header(flat(5_000_000))).toContain('5000000 relu neurons');
  expect(() => header(flat(5_000_001))).toThrow(/5,000,001 rows/);
  const sources = new Uint32Array(zeros.length);
  const layers = [{ activation: 'identity', weights: zeros, biases: [0], sources }];
  expect(() => header({ inputs: 1, layers })).toThrow(/limit is 5,000,000/);
});
