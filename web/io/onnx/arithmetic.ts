// The operators that compute. Attributes and defaults are those of the ONNX specification.
import type { Activation } from '../../core/types.ts';
import type { Builder } from './builder.ts';
import type { Call, Operator } from './call.ts';
import { TYPES } from './proto.ts';
import { demand, sizeOf, stridesOf, type Tensor, within } from './tensor.ts';

const activation =
  (name: Activation): Operator =>
  (call, build) =>
    build.activate(name, call.input(0));

function transposed(build: Builder, matrix: Tensor): Tensor {
  return build.strided(matrix, matrix.shape.toReversed(), stridesOf(matrix.shape).reverse());
}

/** Each row of `a` times each row of `b`: [m, k] and [n, k] give [m, n]. One of the two is constant. */
function rowProducts(build: Builder, a: Tensor, b: Tensor): Tensor {
  const [[m, k], [n, length]] = [a.shape, b.shape];
  demand(a.shape.length === 2 && b.shape.length === 2 && k === length && (a.step || b.step));
  const left = () => build.strided(a, [m, n, k], [k, 0, 1]);
  const right = () => build.strided(b, [m, n, k], [0, k, 1]);
  return a.step
    ? build.sums([m, n], m === 1 ? a : left(), right().values)
    : build.sums([m, n], b, left().values);
}

const factors = (call: Call) => [
  call.input(0),
  call.input(0).step ? call.constant(1) : call.input(1),
];

function listed(call: Call, name: string, fallback: number): Tensor {
  const values = Float64Array.from(call.attribute(name, 'floats')?.value ?? [fallback]);
  return { shape: [values.length], values, type: TYPES.float32 };
}

/** For a constant that an operator works out inside itself, which the model's precision should not round. */
const inDoubles = (tensor: Tensor): Tensor => ({ ...tensor, type: TYPES.float64 });

function elu(build: Builder, x: Tensor, alpha: number): Tensor {
  if (alpha === 1) {
    return build.activate('elu', x);
  }
  return build.plus(build.times(build.activate('elu', build.min(x, 0)), alpha), build.max(x, 0));
}

function hardSigmoid(build: Builder, x: Tensor, alpha: number, beta: number): Tensor {
  return build.min(build.max(build.plus(build.times(x, alpha), beta), 0), 1);
}

export const arithmetic: Record<string, Operator> = {
  Add: (call, build) => build.plus(call.input(0), call.input(1)),
  Sub: (call, build) => build.minus(call.input(0), call.input(1)),
  Mul: (call, build) => build.times(call.input(0), call.input(1)),
  Neg: (call, build) => build.times(call.input(0), -1),
  Sum: (call, build) => call.all.reduce((a, b) => build.plus(a, b)),
  Max: (call, build) => call.all.reduce((a, b) => build.max(a, b)),
  Min: (call, build) => call.all.reduce((a, b) => build.min(a, b)),
  Sqrt: (call, build) => build.computed(call.constant(0), Math.sqrt),
  Reciprocal: (call, build) => build.computed(call.constant(0), (value) => 1 / value),
  Div(call, build) {
    const [x, divisor] = [call.input(0), call.constant(1)];
    if (x.step) {
      return build.times(
        x,
        build.computed(inDoubles(divisor), (value) => 1 / value),
        2,
      );
    }
    const dividend = build.plus(x, build.times(divisor, 0));
    const { values } = build.broadcast(divisor, dividend.shape);
    return build.computed(dividend, (value, k) => value / values[k]);
  },
  Pow(call, build) {
    const [x, { values }] = [call.input(0), call.constant(1)];
    const [power] = values;
    if (values.length > 1 || ![1, 2, 3, 4].includes(power)) {
      call.refuseAttribute('exponent');
    }
    return Array.from({ length: power }, () => x).reduce((a, b) => build.times(a, b));
  },

  Gemm(call, build) {
    const [a, b] = factors(call);
    const rows = call.int('transA', 0) ? transposed(build, a) : a;
    const columns = call.int('transB', 0) ? b : transposed(build, b);
    const scaled = build.times(rowProducts(build, rows, columns), call.float('alpha', 1));
    const [c, beta] = [call.inputs[2], call.float('beta', 1)];
    const shift = c && build.times(c.step ? c : inDoubles(c), beta);
    return shift ? build.plus(scaled, build.broadcast(shift, scaled.shape)) : scaled;
  },
  MatMul(call, build) {
    // A vector is a row on the left and a column on the right, and stays a vector.
    const [a, b] = factors(call);
    const [rows, stacked] = [a.shape.slice(0, -1), b.shape.slice(0, -2)];
    const columns = b.shape.length > 1 ? b.shape.slice(-1) : [];
    demand(a.shape.length > 0 && b.shape.length > 0 && sizeOf(stacked) === 1);
    const left = { ...a, shape: [sizeOf(rows), ...a.shape.slice(-1)] };
    const right = { ...b, shape: [b.shape[stacked.length], sizeOf(columns)] };
    const leading = stacked.slice(0, Math.max(0, stacked.length - Math.max(rows.length - 1, 0)));
    const product = rowProducts(build, left, transposed(build, right));
    return { ...product, shape: [...leading, ...rows, ...columns] };
  },
  ReduceSum(call, build) {
    const x = call.input(0);
    const [given, keep] = [call.ints('axes', 1) ?? [], call.int('keepdims', 1)];
    if (call.int('noop_with_empty_axes', 0) && given.length === 0) {
      return x;
    }
    const all = x.shape.map((_, axis) => axis);
    const summed = given.length > 0 ? given.map((axis) => within(axis, all.length)) : all;
    demand(x.step && !(call.context.batch && summed.includes(0)));
    const remaining = all.filter((axis) => !summed.includes(axis));
    const order = [...remaining, ...new Set(summed)];
    const strides = stridesOf(x.shape);
    const terms = build.strided(
      x,
      order.map((axis) => x.shape[axis]),
      order.map((axis) => strides[axis]),
    );
    const shape = (keep ? all : remaining).map((axis) =>
      summed.includes(axis) ? 1 : x.shape[axis],
    );
    return build.sums(shape, terms, build.zeros(terms.values.length).fill(1));
  },
  BatchNormalization(call, build) {
    call.ignore('momentum');
    call.oneOf('training_mode', 0);
    call.oneOf('spatial', 1);
    const [x, epsilon] = [call.input(0), call.float('epsilon', 1e-5)];
    const shape = x.shape.slice(1).map((length, axis) => (axis === 0 ? length : 1));
    const [scale, bias, mean, variance] = [1, 2, 3, 4].map((index) => {
      demand(call.constant(index).values.length === sizeOf(shape));
      return { ...call.constant(index), shape };
    });
    // Before set 14, further outputs are what marks training.
    demand((call.node.outputs ?? []).filter(Boolean).length === 1);
    const gain = build.computed(
      inDoubles(scale),
      (value, k) => value / Math.sqrt(variance.values[k] + epsilon),
    );
    return build.plus(build.times(build.minus(x, mean), gain, 5), bias);
  },
  'ai.onnx.ml.Scaler'(call, build) {
    const x = { ...call.input(0), type: TYPES.float32 };
    return build.times(build.minus(x, listed(call, 'offset', 0)), listed(call, 'scale', 1));
  },
  'ai.onnx.ml.LinearRegressor'(call, build) {
    call.oneOf('post_transform', 'NONE');
    const [targets, weights] = [call.int('targets', 1), listed(call, 'coefficients', 0)];
    const matrix = { ...weights, shape: [targets, weights.values.length / targets] };
    const x = { ...call.input(0), type: TYPES.float32 };
    return build.plus(rowProducts(build, x, matrix), listed(call, 'intercepts', 0));
  },

  Relu: activation('relu'),
  Sigmoid: activation('sigmoid'),
  Tanh: activation('tanh'),
  Softplus: activation('softplus'),
  Sin: activation('sin'),
  Cos: (call, build) => build.activate('sin', build.plus(call.input(0), Math.PI / 2)),
  Abs: (call, build) => build.activate('leaky-relu', call.input(0), -1),
  LeakyRelu: (call, build) =>
    build.activate('leaky-relu', call.input(0), call.float('alpha', 0.01)),
  PRelu(call, build) {
    const [x, slopes] = [call.input(0), call.constant(1)];
    return slopes.values.length === 1
      ? build.activate('leaky-relu', x, slopes.values[0])
      : build.plus(build.times(build.min(x, 0), slopes), build.max(x, 0));
  },
  Elu: (call, build) => elu(build, call.input(0), call.float('alpha', 1)),
  Selu(call, build) {
    const unscaled = elu(build, call.input(0), call.float('alpha', 1.6732631921768188));
    return build.times(unscaled, call.float('gamma', 1.0507010221481323));
  },
  Swish(call, build) {
    const alpha = call.float('alpha', 1);
    return build.times(build.activate('silu', build.times(call.input(0), alpha)), 1 / alpha);
  },
  Gelu(call, build) {
    const x = call.input(0);
    if (call.oneOf('approximate', 'none', 'tanh') === 'none') {
      return build.activate('gelu', x);
    }
    const cubic = build.plus(build.times(build.times(build.times(x, x), x), 0.044715), x);
    const tanh = build.activate('tanh', build.times(cubic, Math.sqrt(2 / Math.PI)));
    return build.times(build.times(build.plus(tanh, 1), x), 0.5);
  },
  Mish(call, build) {
    const x = call.input(0);
    return build.times(build.activate('tanh', build.activate('softplus', x)), x);
  },
  HardSigmoid: (call, build) =>
    hardSigmoid(build, call.input(0), call.float('alpha', 0.2), call.float('beta', 0.5)),
  HardSwish: (call, build) =>
    build.times(hardSigmoid(build, call.input(0), 1 / 6, 0.5), call.input(0)),
  Clip(call, build) {
    const [lo, hi] = [-Infinity, Infinity].map((none, k) => {
      const attribute = call.float(k ? 'max' : 'min', none);
      demand((call.inputs[k + 1]?.values.length ?? 1) === 1);
      return call.inputs[k + 1] ? call.constant(k + 1).values[0] : attribute;
    });
    // Exporters write the largest number for no limit.
    const largest = call.input(0).type === TYPES.float32 ? 2 ** 128 - 2 ** 104 : Number.MAX_VALUE;
    const above = lo <= -largest ? call.input(0) : build.max(call.input(0), lo);
    return hi >= largest ? above : build.min(above, hi);
  },
};
