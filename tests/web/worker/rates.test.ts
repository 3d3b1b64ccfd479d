import { expect, test } from 'vitest';
import { load } from '../../../web/core/index.ts';
import { rig } from './rig.ts';

const lab = await load();

async function collect(task, request) {
  const partials = [];
  const result = await rig()
    .open()
    .run(task, request, { onPartial: (partial) => partials.push(partial) });
  return { result, partials };
}

test('points arrive one by one, and are what the library proves', async () => {
  const target = { f: 'x^2', domain: [0, 1] };
  const plan = [
    ['relu-lines', 4],
    ['fewest-steps', 4],
    ['relu-lines', 100],
  ];
  const [first, ...points] = (await collect('rates', { target, plan })).partials;
  expect(first.survey).toMatchObject({ floor: 1e-10, theorem: expect.closeTo(2, 9) });
  expect(points).toEqual(
    plan.map(([method, count]) => {
      const { network, error } = lab.approximate(target, { method, neurons: count });
      return { method, count, outcome: { neurons: network.weights.length, error: error.upper } };
    }),
  );
});

test('a curve ends where its error is zero', async () => {
  const plan = [1, 2, 4, 8].map((count) => ['fewest-relus', count]);
  const { partials } = await collect('rates', { target: { f: 'abs(x)', domain: [-1, 2] }, plan });
  expect(partials.map(({ count }) => count)).toEqual([undefined, 1, 2]);
});

test('a method that cannot reach ε says why, and the others go on', async () => {
  const { partials } = await collect('needs', {
    target: { f: 'floor(x)', domain: [0, 2.5] },
    methods: ['staircase', 'fewest-relus', 'fewest-steps'],
    epsilon: 0.1,
  });
  const told = partials.map(({ outcome }) => outcome.why?.key ?? outcome.neurons);
  expect(told).toEqual(['no-lipschitz-jump', 'jump-too-high', 3]);
});

test('an undefined target is refused, with a domain that works', async () => {
  const target = { f: 'sqrt(x)', domain: [-1, 4] };
  const { result } = await collect('rates', { target, plan: [['staircase', 4]] });
  expect(result).toMatchObject({ refused: { code: 'undefined' }, workingDomain: [0, 4] });
});
