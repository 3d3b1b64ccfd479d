// The C files, compiled and run.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { exportKnots, exportNetwork } from '../../../web/io/index.ts';
import {
  expectToMatch,
  lab,
  networks,
  pointsOf,
  scattered,
  scratchFolder,
  target,
  unrulyTarget,
  xs,
} from './cases.ts';

const folder = scratchFolder();
const options = { cwd: folder, encoding: 'utf8' } as const;
const strict = ['-pedantic', '-Wall', '-Wextra', '-Werror'];

/** `write` gives the source and the header. Each point is a list of one or two numbers. */
function run(write, points, libraries = ['-lm']) {
  const [format, read, call] =
    points[0].length === 2 ? ['%lf %lf', '&x, &y', 'x, y'] : ['%lf', '&x', 'x'];
  writeFileSync(join(folder, 'curve.c'), write('c', { name: 'curve' }));
  writeFileSync(join(folder, 'curve.h'), write('h', { name: 'curve' }));
  writeFileSync(
    join(folder, 'main.c'),
    `#include <stdio.h>
#include "curve.h"
int main(void) {
    double ${call};
    while (scanf("${format}", ${read}) > 0) printf("%.17g\\n", curve(${call}));
    return 0;
}
`,
  );
  execFileSync(
    process.env.CC ?? 'cc',
    ['-std=c99', ...strict, 'curve.c', 'main.c', ...libraries],
    options,
  );
  const output = execFileSync('./a.out', { ...options, input: points.flat().join('\n') });
  return output.trim().split('\n').map(Number);
}

const sourceOf =
  (network, about = {}) =>
  (kind, named) =>
    exportNetwork(network, kind, { ...about, ...named });
const tableOf =
  (knots, about = {}) =>
  (kind, named) =>
    exportKnots(knots, kind, { ...about, ...named });
const singly = (at) => Array.from(at, (x) => [x]);
const statedBound = (source) => Number(/Proven error: .* <= (\S+) /.exec(source)[1]);

test.each(networks)('C matches evaluate: %s', (_name, network) => {
  expectToMatch(run(sourceOf(network, { target }), pointsOf(network)), network);
});

test.each([
  ['x^0.1', [0, 1], 'fewest-relus', 1e-3],
  ['log(x)', [1, 1e15], 'fewest-relus', 0.01],
  ['1e9 + sin(x)', [0, 3], 'relu-lines', 0.01],
  ['exp(x)', [0, 1], 'staircase', 0.01],
])('the bound that a file states holds as it runs: %s', (f, domain, method, epsilon) => {
  const target = { f, domain };
  const { network, error } = lab.approximate(target, { method, epsilon });
  const [lo, hi] = domain;
  const at = [
    error.at,
    ...Array.from({ length: 2001 }, (_, i) => lo + (hi - lo) * (i / 2000) ** 8),
  ];
  const exact = lab.sample(target, at);
  const writers = [
    sourceOf(network, { target, error }),
    tableOf(lab.knots(target, network), { target, error }),
  ];
  for (const write of writers) {
    const bound = statedBound(write('c'));
    const worst = Math.max(...run(write, singly(at)).map((y, k) => Math.abs(y - exact[k])));
    expect(worst).toBeLessThanOrEqual(bound);
    expect(bound).toBeGreaterThanOrEqual(error.upper);
    expect(bound).toBeLessThan(1.01 * epsilon);
  }
});

test('a network whose terms cancel states the error that it has in doubles', () => {
  const [weights, biases, outputWeights] = [
    [1, 1, 1],
    [0, 0, 0],
    [1e17, 1, -1e17],
  ];
  const network = { activation: 'relu', weights, biases, outputWeights, outputBias: 0 };
  const target = { f: 'x', domain: [0, 1] };
  const write = sourceOf(network, { target, error: lab.certify(target, network) });
  expect(run(write, [[1]])).toEqual([0]);
  expect(statedBound(write('c'))).toBeGreaterThan(1);
});

test('the function is called network unless it is named, and a bad name is refused', () => {
  const network = scattered('relu', 2);
  expect(exportNetwork(network, 'c')).toContain('double network(double x) {');
  for (const name of ['2x', 'a b', 'f(){} int g', 'double', 'exp', '']) {
    expect(() => exportNetwork(network, 'c', { name })).toThrow(
      expect.objectContaining({ code: 'invalid' }),
    );
    expect(() => exportKnots(lab.knots(target, network), 'h', { name })).toThrow(/\bC\b/);
  }
});

test('every function of <math.h> is refused as a name, and so is what a compiler has built in', () => {
  const header = execFileSync(process.env.CC ?? 'cc', ['-E', '-P', '-'], {
    input: '#include <math.h>',
    encoding: 'utf8',
  });
  const declared = Array.from(header.matchAll(/extern double (\w+) ?\(/g), ([, name]) => name);
  const network = scattered('relu', 2);
  const isAccepted = (name) => {
    try {
      return Boolean(exportNetwork(network, 'h', { name }));
    } catch {
      return false;
    }
  };
  expect(declared).toContain('tanh');
  expect([...declared, 'gamma', 'y0', 'index', 'random', 'M_PI'].filter(isAccepted)).toEqual([]);
  const free = ['gamma_curve', 'y2', 'strain', 'torque', 'isotherm'];
  expect(free.filter(isAccepted)).toEqual(free);
});

test('a target stays inside its comment', () => {
  const network = scattered('relu');
  expectToMatch(run(sourceOf(network, { target: unrulyTarget }), singly(xs), []), network);
});

describe('a lookup table', () => {
  const straight = networks.filter(([, { activation }]) => /^(step|relu)$/.test(activation));

  test.each(straight)('matches evaluate, at its knots too, and clamps: %s', (_name, network) => {
    const knots = lab.knots(target, network);
    const at = Float64Array.of(...xs, ...knots.x, ...knots.x.map((x) => x - 1e-15));
    const clamped = at.map((x) => Math.min(Math.max(x, 0), 2 * Math.PI));
    expectToMatch(run(tableOf(knots, { target: unrulyTarget }), singly(at), []), network, clamped);
  });

  test('states its size, and its CSV keeps every bit', () => {
    const { network } = lab.approximate(target, { neurons: 20 });
    const knots = lab.knots(target, network);
    expect(exportKnots(knots, 'c')).toContain('20 steps in 336 bytes');
    const [header, ...rows] = exportKnots(knots, 'csv').trim().split('\n');
    expect(header).toBe('x,y');
    expect(rows.map((row) => row.split(',').map(Number))).toEqual(
      Array.from(knots.x, (x, k) => [x, knots.y[k]]),
    );
  });

  test('is refused for a smooth network, and for knots out of order', () => {
    expect(() => lab.knots(target, scattered('tanh'))).toThrow(/tanh.*step, relu/);
    expect(() => exportKnots({ kind: 'lines', x: [1, 0], y: [0, 0] }, 'c')).toThrow(/must rise/);
  });
});
