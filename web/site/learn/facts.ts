// The numbers in the lesson's prose, computed by the core while the site is built. An error is the
// proven bound, as in the figure beside it.
import { compileCore } from '../../core/compile.ts';
import { sawtooth } from '../../core/depth.ts';
import type { ApproximateOptions, Lab, SurfaceTarget, Target } from '../../core/index.ts';
import { instantiateCore } from '../../core/instantiate.ts';
import { readNetwork } from '../../core/network.ts';
import { finish, Scope } from '../../core/scope.ts';
import { openTarget } from '../../core/target.ts';
import { findings, openTraining, trainTo } from '../../core/train.ts';
import { formatNumber } from '../../text/numbers.ts';
import type { Values } from '../../text/words.ts';

export const firstCurve: Target = { f: 'sin(x) + 0.3*cos(3*x)', domain: [0, '2*pi'] };
const root: Target = { f: 'sqrt(x)', domain: [0, 1] };
const sine = (periods: number): Target => ({
  f: 'sin(x)',
  domain: [-periods * Math.PI, periods * Math.PI],
});

const hills: SurfaceTarget = {
  f: 'sin(x)*cos(y)',
  domain: [
    [-2, 2],
    [-2, 2],
  ],
};
const unit: Target = { f: 'x', domain: [0, 1] };

export async function factsFrom(lab: Lab): Promise<Values> {
  // The sawtooth and the spread of biases are the figures' own, which the library does not offer.
  const scope = new Scope(await compileCore().then(instantiateCore));
  const pieces = (layers: number) => lab.regions(unit, readNetwork(sawtooth(scope, layers)));
  const error = (options: ApproximateOptions, target = firstCurve) =>
    lab.approximate(target, options).error;
  const bumps = (rectangles: number, options: ApproximateOptions) =>
    error({ method: 'sigmoid-bumps', neurons: 2 * rectangles, ...options });
  const count = (method: ApproximateOptions['method'], epsilon: number, target = firstCurve) =>
    lab.approximate(target, { method, epsilon }).network.weights.length;
  const towers = (epsilon: number) =>
    lab.approximate(hills, { method: 'towers', epsilon }).network.layers[1].biases.length;
  const fromRandom = { optimizer: 'adam', start: 'random' } as const;
  const biasSpread = (periods: number) => {
    const training = finish(openTraining(scope, openTarget(scope, sine(periods)), fromRandom));
    finish(trainTo(scope, training, Infinity));
    return formatNumber(finish(findings(scope, training)).biasSpread, 2);
  };
  const twoPeriods = lab.train(sine(2), fromRandom).network;
  const slope = lab.lipschitz(firstCurve).upper;

  return {
    classic: bumps(20, { sharpness: 80, edges: 'inside' }).upper,
    stalled: bumps(1000, { edges: 'inside' }).upper,
    mended: bumps(1000, {}).upper,
    blurred: bumps(20, { sharpness: 4 }).upper,
    stillBlurred: bumps(1000, { sharpness: 4 }).upper,

    tenth: count('staircase', 0.1),
    staircase: count('staircase', 0.01),
    fewestSteps: count('fewest-steps', 0.01),
    lines: count('relu-lines', 0.01),
    fewestLines: count('fewest-relus', 0.01),
    fitted: count('fitted-sigmoids', 1e-6),
    // L·D/ε neurons at ε = 10⁻⁶ are about this many.
    vast: 1e6 * Math.round(slope * 2 * Math.PI),

    towers: towers(0.2),
    moreTowers: towers(0.02),

    twoFolds: pieces(2),
    sixFolds: pieces(6),

    spreadOne: biasSpread(1),
    spreadTwo: biasSpread(2),
    spreadThree: biasSpread(3),
    inside: lab.certify(sine(2), twoPeriods).upper,
    outside: lab.certify(sine(4), twoPeriods).lower,

    rootHundred: error({ neurons: 100 }, root).upper,
    rootMany: error({ neurons: 10_000 }, root).upper,
    rootFewest: count('fewest-steps', 0.01, root),

    quizSteps: count('staircase', 0.1, { f: '2*x', domain: [0, 5] }),
    quizBoxes: 20 ** 3,
    quizPieces: pieces(5),
    quizMorePieces: pieces(10),
  };
}
