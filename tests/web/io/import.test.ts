// Models from elsewhere: the same values as ONNX Runtime, and a refusal that names its cause.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { importNetwork } from '../../../web/io/index.ts';
import { TYPES } from '../../../web/io/onnx/proto.ts';
import { lab } from './cases.ts';
import { encode, graphOf, MODELS, modelOf } from './models.ts';
import { runModel } from './runtime.ts';

const square = {
  f: '0',
  domain: [
    [-3, 3],
    [-3, 3],
  ],
};
const points = Array.from({ length: 40 }, (_, k) =>
  [3 * Math.sin(k * k), 3 * Math.cos(5 * k)].map(Math.fround),
);
const evaluate = (network) =>
  lab.evaluate(network, ...[0, 1].map((k) => points.map((point) => point[k])));
const refusal = (key, message = /./) =>
  expect.objectContaining({
    name: 'UatError',
    detail: expect.objectContaining({ key }),
    message: expect.stringMatching(message),
  });

test.each(MODELS)(
  '%s runs within the proven rounding',
  async (_name, [source, options = {}, activations]) => {
    const { shapes = [['n', 2]], type = TYPES.float32 } = options;
    const precision = type === TYPES.float32 ? 'float32' : 'float64';
    const model = modelOf(source, options);
    const network = importNetwork(model);
    const feeds = points.map((point) =>
      shapes.map((shape, k) => [
        precision,
        shapes.length > 1 ? [point[k]] : point,
        shape.map((size) => (size === 'n' ? 1 : size)),
      ]),
    );
    const expected = (await runModel(model, feeds)).flat();
    const { rounding } = lab.certify(square, network);
    const worst = Math.max(...evaluate(network).map((y, k) => Math.abs(y - expected[k])));
    expect(network.precision ?? 'float64').toBe(precision);
    expect(worst).toBeLessThanOrEqual(rounding);
    expect(rounding).toBeLessThan(precision === 'float32' ? 0.02 : 1e-12);
    if (activations) {
      expect(network.layers.map(({ activation }) => activation).join(' ')).toBe(activations);
    }
  },
);

test.each(['activations', 'branching', 'three-dimensions'])('Keras through tf2onnx: %s', (name) => {
  const fixture = (file) => readFileSync(new URL(`fixtures/keras/${file}`, import.meta.url));
  const { points, outputs } = JSON.parse(String(fixture('outputs.json')));
  const network = importNetwork(fixture(`${name}.onnx`));
  const values = lab.evaluate(network, ...[0, 1].map((k) => points.map((point) => point[k])));
  const worst = Math.max(...values.map((y, k) => Math.abs(y - outputs[name][k])));
  expect(worst).toBeLessThan(Math.min(1e-5, lab.certify(square, network).rounding));
});

test('shifts that cancel are kept apart, so that their rounding is counted', async () => {
  const model = modelOf('a = MatMul(x, 2x1); b = Add(a, 100000.0); y = Sub(b, 100000.0)');
  const network = importNetwork(model);
  const run = (
    await runModel(
      model,
      points.map((point) => [['float32', point, [1, 2]]]),
    )
  ).flat();
  const worst = Math.max(...evaluate(network).map((y, k) => Math.abs(y - run[k])));
  expect(worst).toBeGreaterThan(1e-3);
  expect(worst).toBeLessThan(lab.certify(square, network).rounding);
});

test('hundreds of branches are joined in their order, without a copy of the whole for each', async () => {
  const names = Array.from({ length: 300 }, (_, k) => `s${k}`);
  const waves = names.map((name, k) => `m${k} = Mul(x, ${k + 1}.5); ${name} = Sin(m${k})`);
  const joined = `c = Concat(${names.join(', ')}, s7, x) axis=1; y = MatMul(c, 604x1)`;
  const model = modelOf([...waves, joined].join('; '), { type: TYPES.float64 });
  const network = importNetwork(model);
  const feeds = points.map((point) => [['float64', point, [1, 2]]]);
  const expected = (await runModel(model, feeds)).flat();
  expect(Math.max(...evaluate(network).map((y, k) => Math.abs(y - expected[k])))).toBeLessThan(
    1e-9,
  );
  expect(network.layers.reduce((sum, { biases }) => sum + biases.length, 0)).toBeLessThan(25_000);
});

test('a model traced on a whole batch is read for one sample', () => {
  const source = 'z = Gemm(x, 2x3, 3); h = Relu(z); o = MatMul(h, 3x1); y = Reshape(o, [50])';
  const batched = importNetwork(modelOf(source, { shapes: [[50, 2]], outputShape: [50] }));
  expect(batched).toEqual(importNetwork(modelOf(source.replace('[50]', '[-1]'))));
  const mixing = modelOf('s = ReduceSum(x, [0]); y = Sub(x, s)', {
    shapes: [[50, 1]],
    outputShape: [50, 1],
  });
  expect(() => importNetwork(mixing)).toThrow(refusal('onnx-inputs', /50 inputs/));
});

test('one output and two of the inputs are chosen', async () => {
  const model = modelOf('z = Gemm(x, 4x3, 3); y = Tanh(z); y2 = MatMul(y, 3x2)', {
    shapes: [['n', 4]],
  });
  const inputs = [0.5, 'y', -0.25, 'x'];
  const expected = await runModel(
    model,
    points.map(([x, y]) => [['float32', [0.5, y, -0.25, x], [1, 4]]]),
  );
  for (const output of [1, 4]) {
    evaluate(importNetwork(model, { inputs, output })).forEach((y, k) => {
      expect(y).toBeCloseTo(expected[k][output], 5);
    });
  }
  expect(importNetwork(model, { inputs: [0, 0, 'x', 0], output: 0 }).inputs).toBe(1);
  for (const given of [undefined, ['x', 'y'], ['x', 'x', 0, 0], ['y', 0, 0, 0]]) {
    expect(() => importNetwork(model, { inputs: given })).toThrow(
      refusal('onnx-inputs', /4 inputs/),
    );
  }
  for (const output of [undefined, 5, -1, 0.5]) {
    expect(() => importNetwork(model, { inputs, output })).toThrow(
      refusal('onnx-outputs', /5 outputs/),
    );
  }
  expect(() => importNetwork(model, { inputs: ['x', NaN, 0, 0] })).toThrow(refusal('not-roles'));
});

describe('weights in a second file', () => {
  const source = 'y = MatMul(x, 2x1)';
  const data = Uint8Array.of(9, 9, 9, ...graphOf(source).initializers[0].raw);
  const external = (location, more = {}) => {
    const graph = graphOf(source);
    const entries = Object.entries({ location, offset: '3', length: '8', ...more });
    Object.assign(graph.initializers[0], {
      raw: undefined,
      location: 1,
      external: entries.map(([key, value]) => ({ key, value })),
    });
    return encode(graph);
  };

  test('are read, or asked for by name', () => {
    expect(importNetwork(external('m.onnx.data'), { data })).toEqual(
      importNetwork(modelOf(source)),
    );
    expect(() => importNetwork(external('m.onnx.data'))).toThrow(
      refusal('onnx-data-missing', /m\.onnx\.data/),
    );
    expect(() => importNetwork(external('m'), { data: data.slice(1) })).toThrow(
      refusal('onnx-data-short'),
    );
    expect(() => importNetwork(external('m', { offset: '-1' }), { data })).toThrow(
      refusal('onnx-damaged'),
    );
  });

  test.each(['../w', 'a/../../w', '/w', 'C:w', '..\\w', '\\\\w', ''])(
    'never come from %j',
    (path) => {
      expect(() => importNetwork(external(path), { data })).toThrow(refusal('onnx-data-path'));
    },
  );
});

/** So many operators, one after another, on one number. */
function chainOf(op, length) {
  const name = (k) => (k === 0 ? 'x' : k === length ? 'y' : `v${k}`);
  return Array.from({ length }, (_, k) => `${name(k + 1)} = ${op}(${name(k)})`).join('; ');
}

describe('refused by name', () => {
  test.each([
    ['y = LayerNormalization(x, 2)', 'onnx-operator', /LayerNormalization/],
    ['y = constructor(x)', 'onnx-operator', /constructor/],
    ['e = Erf(x); y = Mul(x, e)', 'onnx-operator', /Erf/],
    [
      'e = Erf(x); a = Add(e, 1000001.0); b = Sub(a, 1000000.0); y = Mul(x, b)',
      'onnx-operator',
      /Erf/,
    ],
    ['g = GreaterOrEqual(x, 0.0); y = Cast(g) to=7', 'onnx-operator', /GreaterOrEqual/],
    ['y = Div(1.0, x)', 'onnx-not-constant', /Div/],
    ['y = Pow(x, 0.5)', 'onnx-attribute', /exponent/],
    ['y = Relu(x) novel=1', 'onnx-attribute', /novel/],
    ['y = BatchNormalization(x, 2, 2, 2, +2) training_mode=1', 'onnx-attribute', /training_mode/],
    ['y = Cast(x) to=10', 'onnx-type', /float16/],
    ['y = Cast(x) to=7', 'onnx-type', /int64/],
    ['y = MatMul(x, 3x1)', 'onnx-misfit', /MatMul/],
    ['y = Relu(nothing)', 'onnx-damaged', /ONNX/],
    ['s = Softplus(x); g = Greater(x, 2.0); y = Where(g, x, s)', 'onnx-threshold', /threshold=40/],
    ['m = MatMul(x, 2x1); y = Div(m, 0.0)', 'layer-weight-not-finite', /finite/],
    ['y = Expand(x, [100000;100000;2])', 'onnx-swells', /limit/],
  ])('%s', (source, key, message) => {
    expect(() => importNetwork(modelOf(source))).toThrow(refusal(key, message));
  });

  test('a file cut short anywhere', () => {
    const model = encode(graphOf('z = Gemm(x, 2x3, 3); y = MatMul(z, 3x1)')).slice(0, -16);
    expect(importNetwork(model).inputs).toBe(2);
    for (let length = 0; length < model.length; length++) {
      expect(() => importNetwork(model.slice(0, length))).toThrow(refusal('onnx-damaged'));
    }
  });

  test.each([
    ['onnx-nodes', 20_000, (n) => [modelOf(chainOf('Identity', n), { shapes: [[1]] })]],
    ['too-many-layers', 10_000, (n) => [modelOf(chainOf('Tanh', n), { shapes: [[1]] })]],
    [
      'onnx-too-many-inputs',
      10_000,
      (n) => [
        modelOf(`y = MatMul(x, ${n}x1)`, { shapes: [[1, n]] }),
        { inputs: Array.from({ length: n }, (_, k) => (k ? 1 : 'x')) },
      ],
    ],
  ])('%s, just past the limit and not at it', (key, most, given) => {
    expect(importNetwork(...given(most))).toHaveProperty('layers');
    expect(() => importNetwork(...given(most + 1))).toThrow(refusal(key));
  });

  test('more weights than the limit, by their declared size alone', () => {
    const graph = graphOf('y = MatMul(x, 2x1)');
    graph.initializers[0].dims = [2, 2 ** 40];
    expect(() => importNetwork(encode(graph))).toThrow(refusal('too-many-weights', /20,000,000/));
  });

  const zip = `PK\x03\x04${'\0'.repeat(26)}`;
  test.each([
    [`${zip}model/data.pkl`, /torch\.onnx\.export/],
    [`${zip}metadata.json`, /format="onnx"/],
    ['\x89HDF\r\n\x1a\n', /format="onnx"/],
    ['\x1c\0\0\0TFL3', /tf2onnx/],
    ['\x08\x01\0\0\0\0\0\0{"w"', /safetensors/],
    ['\x80\x04\x95', /skl2onnx/],
    ['version https://git-lfs.github.com/spec/v1', /git lfs pull/],
  ])('%j, with the line that converts it', (start, line) => {
    expect(() => importNetwork(Buffer.from(start, 'latin1'))).toThrow(line);
  });
});
