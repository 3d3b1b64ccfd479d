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
  scattered,
  scratchFolder,
  target,
  unrulyTarget,
  xs,
} from './cases.ts';

const folder = scratchFolder();
const MAIN = `#include <stdio.h>
double network(double x);
int main(void) {
    double x;
    while (scanf("%lf", &x) == 1) printf("%.17g\\n", network(x));
    return 0;
}
`;

function run(source, at, libraries = ['-lm']) {
  writeFileSync(join(folder, 'network.c'), source);
  writeFileSync(join(folder, 'main.c'), MAIN);
  const strict = ['-std=c99', '-pedantic', '-Wall', '-Wextra', '-Werror'];
  const options = { cwd: folder, encoding: 'utf8' } as const;
  execFileSync(process.env.CC ?? 'cc', [...strict, 'network.c', 'main.c', ...libraries], options);
  const output = execFileSync('./a.out', { ...options, input: [...at].join('\n') });
  return output.trim().split('\n').map(Number);
}

test.each(networks)('C matches evaluate: %s', (_name, network) => {
  expectToMatch(run(exportNetwork(network, 'c', { target }), xs), network);
});

test('a target stays inside its comment', () => {
  const network = scattered('relu');
  expectToMatch(run(exportNetwork(network, 'c', { target: unrulyTarget }), xs, []), network);
});

describe('a lookup table', () => {
  const straight = networks.filter(([, { activation }]) => /step|relu/.test(activation));

  test.each(straight)('matches evaluate, at its knots too, and clamps: %s', (_name, network) => {
    const knots = lab.knots(target, network);
    const at = Float64Array.of(...xs, ...knots.x, ...knots.x.map((x) => x - 1e-15));
    const clamped = at.map((x) => Math.min(Math.max(x, 0), 2 * Math.PI));
    expectToMatch(run(exportKnots(knots, 'c', { target: unrulyTarget }), at, []), network, clamped);
  });

  test('states its size, and its CSV keeps every bit', () => {
    const { network } = lab.approximate(target, { neurons: 20 });
    const knots = lab.knots(target, network);
    expect(exportKnots(knots, 'c')).toContain('21 knots in 336 bytes');
    const [header, ...rows] = exportKnots(knots, 'csv').trim().split('\n');
    expect(header).toBe('x,y');
    expect(rows.map((row) => row.split(',').map(Number))).toEqual(
      Array.from(knots.x, (x, k) => [x, knots.y[k]]),
    );
  });

  test('is refused for a smooth network, and for knots out of order', () => {
    expect(() => lab.knots(target, scattered('tanh'))).toThrow(/tanh.*step.*ReLU/);
    expect(() => exportKnots({ kind: 'lines', x: [1, 0], y: [0, 0] }, 'c')).toThrow(/must rise/);
  });
});
