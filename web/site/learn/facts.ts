// The numbers in the lesson's prose, computed by the core while the site is built.
import type { ApproximateOptions, Lab, Target } from '../../core/index.ts';
import { formatNumber } from '../../text/numbers.ts';
import type { Values } from '../../text/words.ts';

export const firstCurve: Target = { f: 'sin(x) + 0.3*cos(3*x)', domain: [0, '2*pi'] };
const root: Target = { f: 'sqrt(x)', domain: [0, 1] };
const sine = (periods: number): Target => ({
  f: 'sin(x)',
  domain: [-periods * Math.PI, periods * Math.PI],
});

const about = (value: number, digits = 2) => formatNumber(value, digits);

function deviation(values: Float64Array): number {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  return Math.hypot(...values.map((value) => value - mean)) / Math.sqrt(values.length);
}

export function factsFrom(lab: Lab): Values {
  const error = (options: ApproximateOptions, target = firstCurve) =>
    lab.approximate(target, options).error;
  const bumps = (rectangles: number, options: ApproximateOptions) =>
    error({ method: 'sigmoid-bumps', neurons: 2 * rectangles, ...options });
  const count = (method: ApproximateOptions['method'], epsilon: number, target = firstCurve) =>
    lab.approximate(target, { method, epsilon }).network.weights.length;
  const trained = (periods: number) =>
    lab.train(sine(periods), { optimizer: 'adam', start: 'random' }).network;
  const twoPeriods = trained(2);
  const slope = lab.lipschitz(firstCurve).upper;

  return {
    classic: about(bumps(20, { sharpness: 80, edges: 'inside' }).lower, 3),
    stalled: about(bumps(1000, { edges: 'inside' }).lower),
    mended: bumps(1000, {}).upper,
    blurred: about(bumps(20, { sharpness: 4 }).lower),
    stillBlurred: about(bumps(1000, { sharpness: 4 }).lower),

    slope,
    tenth: count('staircase', 0.1),
    staircase: count('staircase', 0.01),
    fewestSteps: count('fewest-steps', 0.01),
    lines: count('relu-lines', 0.01),
    fewestLines: count('fewest-relus', 0.01),
    fitted: count('fitted-sigmoids', 1e-6),
    // L·D/ε neurons at ε = 10⁻⁶ are L·D million.
    millions: Math.round(slope * 2 * Math.PI),

    spreadOne: about(deviation(trained(1).biases)),
    spreadTwo: about(deviation(twoPeriods.biases)),
    spreadThree: about(deviation(trained(3).biases)),
    inside: lab.certify(sine(2), twoPeriods).upper,
    outside: about(lab.certify(sine(4), twoPeriods).lower),

    rootHundred: about(error({ neurons: 100 }, root).lower),
    rootMany: about(error({ neurons: 10_000 }, root).lower),
    rootFewest: count('fewest-steps', 0.01, root),
  };
}
