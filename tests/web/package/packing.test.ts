// The module is printed, reordered and optimized once more after the linker has made it.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compileCore } from '../../../web/core/compile.ts';
import { instantiateCore } from '../../../web/core/instantiate.ts';
import { approximate, readNetwork } from '../../../web/core/network.ts';
import { finish, Scope } from '../../../web/core/scope.ts';
import { openTarget } from '../../../web/core/target.ts';
import { train } from '../../../web/core/train.ts';

const formulas = [
  'sin x + tan(x/2) + asin(x/3) acos(x/3) + atan x + sinc x',
  'exp x + log x + log2 x + log10 x + x^x + cbrt x + erf x',
  'sinh x + cosh x + tanh x + sigmoid x + softplus x + |x - 1| + (1 - cos(x - 1))/(x - 1)',
];
const methods = `staircase sigmoid-bumps relu-bumps relu-lines fewest-steps fewest-relus
  fitted-sigmoids`.split(/\s+/);

async function resultsOf(module) {
  const scope = new Scope(await instantiateCore(module));
  return formulas.flatMap((f) => {
    const target = { f, domain: [0.25, 2] };
    const built = methods.map((method) => {
      const options = { method, neurons: 24 };
      const { network, error } = finish(approximate(scope, openTarget(scope, target), options));
      return [readNetwork(scope, network), error];
    });
    const trained = ['lm', 'adam'].map((optimizer) =>
      finish(train(scope, target, { optimizer, steps: 5 })),
    );
    return [...built, ...trained];
  });
}

test('the packed module gives the same bits as the linked one', async () => {
  const linked = await WebAssembly.compile(readFileSync('build/wasm/core.wasm'));
  expect(await resultsOf(await compileCore())).toEqual(await resultsOf(linked));
});
