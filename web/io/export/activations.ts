// Each activation of z in each language. None overflows on the way to a finite result, and each is
// as accurate as the core's bound on rounding assumes.
import type { Activation, Layer, LayeredNetwork } from '../../core/types.ts';
import { DEFAULT_SLOPE } from '../layers.ts';
import { literal } from './text.ts';

interface Written {
  /** For the opening comment. */
  meaning: string;
  c: string;
  numpy: string;
  torch: string;
}

export const WRITTEN: Record<Activation, Written> = {
  identity: { meaning: 'z', c: 'z', numpy: 'z', torch: 'z' },
  step: {
    meaning: '1 for z >= 0, else 0',
    c: 'z >= 0.0 ? 1.0 : 0.0',
    numpy: 'np.where(z >= 0, 1.0, 0.0)',
    torch: '(z >= 0).to(z.dtype)  # A step has no gradient, so the layers before it cannot learn.',
  },
  relu: {
    meaning: 'max(z, 0)',
    c: 'z > 0.0 ? z : 0.0',
    numpy: 'np.maximum(z, 0.0)',
    torch: 'torch.relu(z)',
  },
  'leaky-relu': {
    meaning: 'z for z >= 0, else slope * z',
    c: 'z >= 0.0 ? z : slope * z',
    numpy: 'np.where(z >= 0, z, slope * z)',
    torch: 'nn.functional.leaky_relu(z, slope)',
  },
  sigmoid: {
    meaning: '1 / (1 + exp(-z))',
    c: '1.0 / (1.0 + exp(-z))',
    numpy: 'np.exp(-np.logaddexp(0.0, -z))',
    torch: 'torch.sigmoid(z)',
  },
  tanh: {
    meaning: 'the hyperbolic tangent',
    c: 'tanh(z)',
    numpy: 'np.tanh(z)',
    torch: 'torch.tanh(z)',
  },
  gelu: {
    meaning: 'z * (1 + erf(z / sqrt(2))) / 2',
    c: '0.5 * z * erfc(-z / sqrt(2.0))',
    numpy: '0.5 * z * np.vectorize(math.erfc, otypes=[float])(-z / math.sqrt(2.0))',
    torch: 'nn.functional.gelu(z)',
  },
  silu: {
    meaning: 'z / (1 + exp(-z))',
    c: 'z / (1.0 + exp(-z))',
    numpy: 'z * np.exp(-np.logaddexp(0.0, -z))',
    torch: 'nn.functional.silu(z)',
  },
  softplus: {
    meaning: 'log(1 + exp(z))',
    c: 'fmax(z, 0.0) + log1p(exp(-fabs(z)))',
    numpy: 'np.logaddexp(0.0, z)',
    torch: 'nn.functional.softplus(z, threshold=40)  # The default of 20 is too low for float64.',
  },
  elu: {
    meaning: 'z for z >= 0, else exp(z) - 1',
    c: 'z >= 0.0 ? z : expm1(z)',
    numpy: 'np.maximum(z, 0.0) + np.expm1(np.minimum(z, 0.0))',
    torch: 'nn.functional.elu(z)',
  },
  sin: { meaning: 'the sine', c: 'sin(z)', numpy: 'np.sin(z)', torch: 'torch.sin(z)' },
  square: { meaning: 'z * z', c: 'z * z', numpy: 'z * z', torch: 'z * z' },
};

/** Those that a file must define. */
export function activationsIn({ layers }: LayeredNetwork): Activation[] {
  const used = new Set(layers.map(({ activation }) => activation));
  return [...used].filter((activation) => activation !== 'identity');
}

export const identifierOf = (activation: Activation) => activation.replace('-', '_');

/** Whether it is computed by the maths library, whose accuracy is then assumed. */
export const needsMaths = (activation: Activation) => /\w\(/.test(WRITTEN[activation].c);

/** A layer's activation of `z`, as a call of the function whose name starts with `prefix`. */
export function activated(
  { activation, slope = DEFAULT_SLOPE }: Layer,
  z: string,
  prefix = '',
): string {
  const given = activation === 'leaky-relu' ? `${z}, ${literal(slope)}` : z;
  return activation === 'identity' ? z : `${prefix}${identifierOf(activation)}(${given})`;
}
