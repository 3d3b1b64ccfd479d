// Arithmetic on tensors. On constants it is carried out, in the model's own precision. On neurons
// it is recorded as steps.
import type { Activation } from '../../core/types.ts';
import { refuse } from '../../text/fault.ts';
import { TYPES } from './proto.ts';
import { type Step, widthOf } from './steps.ts';
import { broadcastShape, copyStrided, demand, sizeOf, stridesOf, type Tensor } from './tensor.ts';

type Operand = Tensor | number;

function inType(type: number, value: number): number {
  return type === TYPES.float64
    ? value
    : type === TYPES.float32
      ? Math.fround(value)
      : Math.trunc(value);
}

export class Builder {
  readonly steps: Step[] = [];
  /** Whether any neuron is computed in float32. */
  usesFloat32 = false;
  readonly #ages = new Map<Step | undefined, number>();
  readonly #allowance: number;
  #spent = 0;

  /** `allowance` is how many numbers all tensors together may hold. */
  constructor(allowance: number) {
    this.#allowance = allowance;
  }

  spend(count: number): void {
    this.#spent += count;
    if (!(this.#spent <= this.#allowance)) {
      refuse('limit', 'onnx-swells', { most: this.#allowance });
    }
  }

  zeros(count: number): Float64Array {
    this.spend(count);
    return new Float64Array(count);
  }

  strided(tensor: Tensor, shape: number[], strides: number[], start = 0): Tensor {
    const inOrder = stridesOf(shape).every(
      (each, axis) => shape[axis] < 2 || strides[axis] === each,
    );
    if (inOrder && sizeOf(shape) === tensor.values.length) {
      return { ...tensor, shape };
    }
    const values = this.zeros(sizeOf(shape));
    copyStrided(tensor.values, values, shape, strides, start);
    return { ...tensor, shape, values };
  }

  broadcast(tensor: Tensor, shape: number[]): Tensor {
    demand(String(broadcastShape(tensor.shape, shape)) === String(shape));
    const strides = stridesOf(tensor.shape).map((stride, axis) =>
      tensor.shape[axis] > 1 ? stride : 0,
    );
    return this.strided(
      tensor,
      shape,
      shape.map((_, axis) => strides.at(axis - shape.length) ?? 0),
    );
  }

  /**
   * New neurons of this shape. Each is a weighted sum of the next few values in `read`, which start
   * again when they run out.
   */
  sums(shape: number[], read: Tensor, weights: Float64Array, more: Partial<Step> = {}): Tensor {
    const size = sizeOf(shape);
    demand(size > 0 && weights.length > 0 && weights.length % read.values.length === 0);
    this.spend(read.values.length);
    const step: Step = {
      from: read.step,
      weights,
      sources: new Uint32Array(read.values),
      biases: this.zeros(size),
      activation: 'identity',
      roundings: 0,
      ...more,
    };
    this.#ages.set(step, this.steps.push(step));
    this.usesFloat32 ||= read.type === TYPES.float32;
    return { shape, values: this.zeros(size).map((_, i) => i), type: read.type, step };
  }

  /** A new neuron for each value. */
  each(x: Tensor, more: Partial<Step> = {}): Tensor {
    return this.sums(x.shape, x, more.weights ?? this.zeros(x.values.length).fill(1), more);
  }

  activate(activation: Activation, x: Tensor, slope?: number): Tensor {
    demand(x.step);
    return this.each(x, { activation, slope });
  }

  /** A function of constants. */
  computed(x: Tensor, f: (value: number, k: number) => number): Tensor {
    demand(!x.step);
    this.spend(x.values.length);
    return { ...x, values: x.values.map((value, k) => inType(x.type, f(value, k))) };
  }

  /** Both in one shape, neurons first, and of two steps the later first. */
  #paired(a: Tensor, given: Operand): [Tensor, Tensor] {
    const b: Tensor =
      typeof given === 'number'
        ? { shape: [], values: Float64Array.of(given), type: a.type }
        : given;
    const shape = broadcastShape(a.shape, b.shape);
    const age = ({ step }: Tensor) => this.#ages.get(step) ?? 0;
    const [p, q] = age(a) < age(b) ? [b, a] : [a, b];
    return [this.broadcast(p, shape), this.broadcast(q, shape)];
  }

  plus(a: Tensor, b: Operand): Tensor {
    const [p, q] = this.#paired(a, b);
    if (!p.step) {
      return this.computed(p, (value, k) => value + q.values[k]);
    }
    if (!q.step) {
      return q.values.every((value) => value === 0) ? p : this.each(p, { biases: q.values });
    }
    if (p.step === q.step) {
      const values = this.zeros(2 * p.values.length).map((_, k) => (k % 2 ? q : p).values[k >> 1]);
      return this.sums(p.shape, { ...p, values }, this.zeros(values.length).fill(1));
    }
    const isWhole =
      q.values.length === widthOf(q.step) && q.values.every((value, k) => value === k);
    return this.each(p, { add: isWhole ? q.step : this.each(q).step });
  }

  minus(a: Tensor, b: Operand): Tensor {
    return this.plus(a, typeof b === 'number' ? -b : this.times(b, -1));
  }

  /** `roundings` is how many a runtime may spend on this product, and on making its constant. */
  times(a: Tensor, b: Operand, roundings = 1): Tensor {
    const [p, q] = this.#paired(a, b);
    if (!p.step) {
      return this.computed(p, (value, k) => value * q.values[k]);
    }
    if (!q.step) {
      return q.values.every((value) => value === 1)
        ? p
        : this.each(p, { weights: q.values, roundings });
    }
    if (p.step === q.step && p.values.every((value, k) => value === q.values[k])) {
      return this.activate('square', p);
    }
    // 4pq = (p + q)² − (p − q)².
    const [sum, difference] = [this.plus(p, q), this.minus(p, q)];
    return this.times(this.minus(this.times(sum, sum), this.times(difference, difference)), 0.25);
  }

  max(a: Tensor, b: Operand): Tensor {
    const [p, q] = this.#paired(a, b);
    return p.step
      ? this.plus(this.activate('relu', this.minus(p, q)), q)
      : this.computed(p, (value, k) => Math.max(value, q.values[k]));
  }

  min(a: Tensor, b: Operand): Tensor {
    const negated = typeof b === 'number' ? -b : this.times(b, -1);
    return this.times(this.max(this.times(a, -1), negated), -1);
  }

  /** All the values of some tensors, one tensor after another. */
  joined(parts: Tensor[]): Tensor {
    // The values of each step are first gathered, and put back in their order at the end.
    const shares = new Map<Step | undefined, { values: number[]; places: number[] }>();
    let size = 0;
    for (const { step, values } of parts) {
      const share = shares.get(step) ?? { values: [], places: [] };
      shares.set(step, share);
      this.spend(2 * values.length);
      for (const value of values) {
        share.values.push(value);
        share.places.push(size++);
      }
    }
    const [{ type }] = parts;
    const whole = this.#sideBySide(
      Array.from(shares, ([step, { values }]) => ({
        shape: [values.length],
        values: Float64Array.from(values),
        type,
        step,
      })),
    );
    const values = this.zeros(size);
    for (const [k, place] of [...shares.values()].flatMap(({ places }) => places).entries()) {
      values[place] = whole.values[k];
    }
    return { ...whole, values };
  }

  /** Two halves are padded with zeros and added, so a value passes through log n sums. */
  #sideBySide(parts: Tensor[]): Tensor {
    if (parts.length === 1) {
      return parts[0];
    }
    const left = this.#sideBySide(parts.slice(0, parts.length >> 1));
    const right = this.#sideBySide(parts.slice(parts.length >> 1));
    const size = left.values.length + right.values.length;
    const padded = (part: Tensor, start: number) => {
      const share = { ...part, shape: [size], values: this.zeros(size) };
      share.values.set(part.values, start);
      const weights = this.zeros(size).fill(1, start, start + part.values.length);
      return part.step ? this.each(share, { weights }) : share;
    };
    return this.plus(padded(left, 0), padded(right, left.values.length));
  }
}
