// Small ONNX models, written as lines such as `h = Gemm(x, W, b) transB=1`.
import { encodeModel } from '../../../web/io/onnx/encode.ts';
import { ATTRIBUTE_TYPES, TYPES } from '../../../web/io/onnx/proto.ts';

const ML = /^(Scaler|LinearRegressor|ArrayFeatureExtractor)$/;

function attribute(text) {
  const [name, value] = text.split('=');
  const numbers = value.replace(/[[\]]/g, '').split(',').map(Number);
  const kind = /^[a-z]/i.test(value)
    ? 'text'
    : (value.includes('.') ? 'float' : 'int') + (value[0] === '[' ? 's' : '');
  return {
    name,
    type: ATTRIBUTE_TYPES[kind],
    [kind]: kind === 'text' ? value : kind.endsWith('s') ? numbers : numbers[0],
  };
}

/**
 * An argument such as `3x2` is a tensor of made-up weights, and `+3` one of positive ones. `0.5` is a
 * scalar, and `[1;-1]` or `#2` holds whole numbers. The inputs are `x`, `x2`, …, and the outputs `y`, `y2`, ….
 */
export function graphOf(
  source,
  { shapes = [['n', 2]], outputShape = undefined, type = TYPES.float32 } = {},
) {
  const initializers = [];
  const argument = (text) => {
    if (/^[a-z]|^$/i.test(text)) {
      return text;
    }
    const name = `c${initializers.length}`;
    const list = type === TYPES.float32 ? 'floats' : 'doubles';
    if (/^[[#]/.test(text)) {
      const int64s = text.match(/-?\d+/g).map(Number);
      initializers.push({
        name,
        type: TYPES.int64,
        dims: text[0] === '#' ? [] : [int64s.length],
        int64s,
      });
    } else if (text.includes('.')) {
      initializers.push({ name, type, dims: [], [list]: [Number(text)] });
    } else {
      const dims = text.split('x').map(Number);
      const values = Array.from(
        { length: dims.reduce((a, b) => a * b) },
        (_, i) =>
          Math.sin((initializers.length + 1.3) * (i + 1) ** 2) + (text[0] === '+' ? 1.5 : 0),
      );
      const raw = new Uint8Array(
        (type === TYPES.float32 ? Float32Array : Float64Array).from(values).buffer,
      );
      initializers.push({ name, type, dims, raw });
    }
    return name;
  };
  const nodes = source.split(/\n|; /).map((line) => {
    const [, outputs, op, inputs, attributes] = /^\s*(.+) = (\w+)\((.*)\) ?(.*)$/.exec(line);
    return {
      op,
      domain: ML.test(op) ? 'ai.onnx.ml' : '',
      inputs: inputs ? inputs.split(', ').map(argument) : [],
      outputs: outputs.split(', '),
      attributes: attributes.split(' ').filter(Boolean).map(attribute),
    };
  });
  const value = (name, shape) => ({
    name,
    type: {
      tensor: {
        type,
        shape: shape && { dims: shape.map((size) => (size === 'n' ? { name: 'n' } : { size })) },
      },
    },
  });
  const outputs = nodes.flatMap((node) => node.outputs).filter((name) => /^y\d?$/.test(name));
  return {
    name: 'test',
    nodes,
    initializers,
    inputs: shapes.map((shape, k) => value(k ? `x${k + 1}` : 'x', shape)),
    outputs: outputs.map((name) => value(name, outputShape)),
  };
}

export function encode(graph, version = 20) {
  return encodeModel({
    irVersion: 9,
    graph,
    opsets: [{ version }, { domain: 'ai.onnx.ml', version: 1 }],
  });
}

export const modelOf = (source, options = {}) => encode(graphOf(source, options), options.opset);

/** A layer of three neurons z, then these lines from z to h, then the output. */
const around = (lines) => `z = Gemm(x, 2x3, 3); ${lines}; y = MatMul(h, 3x1)`;
const single = (call) => around(`h = ${call}`);

/** Each with its options, and the activations that its layers should have, if that matters. */
export const MODELS = Object.entries({
  'Gemm with every attribute': [
    't = Transpose(x); h = Gemm(t, 3x2, 1x3) transA=1 transB=1 alpha=0.7 beta=-2.5; y = Gemm(h, 3x1)',
  ],
  'Gemm with the weights first': [
    'h = Gemm(3x2, x, 3x1) transB=1; r = Relu(h); y = Gemm(r, 3x1, 0.5) transA=1',
    { shapes: [[1, 2]] },
  ],
  'MatMul and Add, as Keras': [
    'm = MatMul(x, 2x4); z = Add(4, m); h = Tanh(z); o = MatMul(h, 4x1); s = Add(o, 1); y = Identity(s)',
    {},
    'tanh identity',
  ],
  'MatMul on vectors': [
    'z = MatMul(3x2, x); h = Relu(z); y = MatMul(h, 3)',
    { shapes: [[2]] },
    'relu identity',
  ],
  'a column vector': [
    'z = MatMul(2x2, x); h = Relu(z); m = MatMul(2x2, h); y = Gather(m, [1])',
    { shapes: [[2, 1]], outputShape: [1, 1] },
  ],
  'three dimensions': [
    'z = MatMul(x, 2x3); h = Flatten(z); y = MatMul(h, 3x1)',
    { shapes: [['n', 1, 2]] },
  ],
  ...Object.fromEntries(
    [
      'Relu(z)',
      'Sigmoid(z)',
      'Softplus(z)',
      'Sin(z)',
      'Cos(z)',
      'Abs(z)',
      'Neg(z)',
      'LeakyRelu(z)',
      'LeakyRelu(z) alpha=0.2',
      'Elu(z)',
      'Elu(z) alpha=0.5',
      'Selu(z)',
      'Gelu(z)',
      'Gelu(z) approximate=tanh',
      'Mish(z)',
      'HardSigmoid(z)',
      'HardSwish(z)',
      'PRelu(z, 1)',
      'PRelu(z, 3)',
      'Clip(z, 0.0, 0.6)',
      'Clip(z, , 0.6)',
      'Clip(z, -0.5)',
      'Max(z, 0.1)',
      'Min(z, 3, z)',
      'Pow(z, 2.0)',
      'Pow(z, 3.0)',
      'Mul(z, z)',
      'Dropout(z)',
      'Div(z, +3)',
      'Sub(3, z)',
      'Sum(z, z, 3)',
      'BatchNormalization(z, 3, 3, 3, +3)',
      'BatchNormalization(z, 3, 3, 3, +3) epsilon=0.5 momentum=0.9',
    ].map((call) => [call, [single(call)]]),
  ),
  'Clip in set 9': [
    single('Clip(z) min=0.0 max=0.6').replace('Gemm(x, 2x3, 3)', 'MatMul(x, 2x3)'),
    { opset: 9 },
  ],
  SiLU: [around('s = Sigmoid(z); h = Mul(s, z)'), {}, 'silu identity'],
  'SiLU with a gain': [around('k = Mul(z, 1.702); s = Sigmoid(k); h = Mul(z, s)')],
  'GELU, as PyTorch': [
    around('d = Div(z, 1.4142135); e = Erf(d); a = Add(e, 1.0); m = Mul(z, a); h = Mul(m, 0.5)'),
    {},
    'gelu identity',
  ],
  'GELU, as Keras': [
    around('m = Mul(0.5, z); d = Mul(z, 0.70710678); e = Erf(d); a = Add(1.0, e); h = Mul(m, a)'),
    {},
    'gelu identity',
  ],
  'GELU from erfc': [
    around(
      'n = Neg(z); d = Mul(n, 0.70710678); e = Erf(d); a = Sub(1.0, e); m = Mul(0.5, z); h = Mul(m, a)',
    ),
    {},
    'gelu identity',
  ],
  'GELU with another constant': [
    around('d = Div(z, 1.5); e = Erf(d); a = Sub(1.0, e); h = Mul(z, a)'),
  ],
  'softplus, as PyTorch': [
    around('s = Softplus(z); g = Greater(z, 20.0); h = Where(g, z, s)'),
    {},
    'softplus identity',
  ],
  'softplus with a gain': [
    around(
      'k = Mul(z, 3.0); s = Softplus(k); d = Div(s, 3.0); g = Greater(k, 20.0); h = Where(g, z, d)',
    ),
  ],
  'a gate': [around('g = Gemm(x, 2x3, 3); s = Sigmoid(g); h = Mul(z, s)')],
  'a skip connection': [
    around('r = Relu(z); m = Gemm(r, 3x3, 3); t = Tanh(m); h = Add(r, t)'),
    {},
    'relu tanh identity',
  ],
  'a skip before the activation': [
    around('r = Relu(z); m = Gemm(r, 3x3, 3); s = Add(m, z); h = Relu(s)'),
  ],
  'a skip from the input, with weights': [around('r = Relu(z); p = MatMul(x, 2x3); h = Sub(r, p)')],
  'the input joined to a layer': [
    'z = Gemm(x, 2x3, 3); r = Relu(z); c = Concat(r, x, 1x1) axis=-1; y = MatMul(c, 6x1)',
    { shapes: [[1, 2]] },
  ],
  'two inputs of their own': [
    'c = Concat(x2, x) axis=1; z = MatMul(c, 2x3); h = Tanh(z); y = MatMul(h, 3x1)',
    {
      shapes: [
        ['n', 1],
        ['n', 1],
      ],
    },
  ],
  'slices and splits': [
    around(
      'a, b = Split(z, [1;2]) axis=1; s = Slice(b, [-1], [-9], [1], [-1]); t = Tanh(a); h = Concat(s, t) axis=1',
    ),
  ],
  'a shape worked out in the graph': [
    around(
      's = Shape(x); n = Gather(s, #0); u = Unsqueeze(n, [0]); c = Concat(u, [-1]) axis=0; r = Reshape(z, c); e = Unsqueeze(r, [-1;1]); h = Squeeze(e, [1;3])',
    ),
  ],
  'a sum of the neurons': ['z = Gemm(x, 2x3, 3); h = Tanh(z); y = ReduceSum(h, [1]) keepdims=0'],
  'constants worked out in the graph': [
    around(
      'q = Sqrt(+3); r = Reciprocal(q); k = Constant() value_float=2.5; l = CastLike(k, z); d = Div(r, l); h = Mul(z, d)',
    ),
  ],
  'a scaler and a cast, as scikit-learn': [
    's = Scaler(x) offset=[0.5,-1.0] scale=[2.0,0.3]; c = Cast(s) to=1; z = MatMul(c, 2x3); h = Relu(z); o = MatMul(h, 3x1); y = Reshape(o, [-1;1])',
    {},
    'identity relu identity',
  ],
  'a linear model': [
    'c = ArrayFeatureExtractor(x, [1;0]); y = LinearRegressor(c) coefficients=[1.5,-2.0] intercepts=[0.25]',
  ],
  'an unknown operator off the way': [around('u = Softsign(z); h = Relu(z)')],
  float64: [single('Tanh(z)'), { type: TYPES.float64 }, 'tanh identity'],
});
