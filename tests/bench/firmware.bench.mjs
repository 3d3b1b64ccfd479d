// Tables for firmware: bytes beside those that libraries ship, the time to find one, and what a
// call costs. Code sizes are reported for the cross compilers that are installed.
import assert from 'node:assert';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { which } from '../../cpp/toolchain/shell.mjs';
import { load } from '../../dist/index.js';
import { exportTable } from '../../dist/io.js';
import { measure, record, time } from './support/harness.mjs';

const lab = await load();
const fixed = (places, type = 'int16') => ({ type, scale: 2 ** -places });
const job = (f, domain, input, output, steps) => [
  { f, domain },
  { input, output, epsilon: steps * output.scale },
];

// Each error is that of the peer's own table, in output steps. Both libraries store 513 int16s.
const shipped = [
  ['sine', 'CMSIS-DSP', job('sin(2*pi*x)', [0, 1], fixed(15), fixed(15), 4.58)],
  ['gelu', 'TensorFlow Lite', job('gelu(x)', [-8, 8], fixed(12), fixed(12), 2.07)],
  ['decay', 'TensorFlow Lite', job('exp(x)', [-10, 0], fixed(11), fixed(15), 6.41)],
];
for (const [name, peer, request] of shipped) {
  const ours = lab.tabulate(...request).bytes;
  record({ name: `table, ${name}`, ours, unit: 'bytes', peer, theirs: 1026, target: 4 });
}
const [quarter, formats] = job('sin(2*pi*x)', [0, 0.25], fixed(16, 'uint16'), fixed(14), 16);
record({
  name: 'table, a quarter sine, unevenly',
  ours: lab.tabulate(quarter, { ...formats, layout: 'uneven' }).entries,
  unit: 'points',
  peer: 'MathWorks',
  theirs: 16,
  target: 16 / 12,
});

const everyCode = [
  ...shipped.map(([, , request]) => request),
  job('x^3 - x + sin(9x)/9', [-1, 1], fixed(15), fixed(15), 0.5),
  job('sqrt(x)', [0, 1], fixed(16, 'uint16'), fixed(16, 'uint16'), 1),
  job('sin(40x^2)*exp(-x)', [0, 1], fixed(16, 'uint16'), fixed(15), 3),
];
const times = await time(...everyCode.map((request) => () => lab.tabulate(...request)));
const slowest = Math.max(...times);
record({
  name: 'a 16-bit table, slowest of six',
  ours: slowest,
  peer: 'the aim',
  theirs: 200,
  target: 1,
});
const float = { type: 'float32', scale: 1 };
const [floats] = await time(() => lab.tabulate(...job('tanh(x)', [-4, 4], float, float, 1e-4)));
record({ name: 'a table of tanh in floats', ours: floats });

const q30 = fixed(30, 'int32');
const inQ30 = (f, epsilon) =>
  lab.tabulate({ f, domain: [0, 1] }, { input: q30, output: q30, epsilon });
await measure('a 32-bit table of 18,000 entries', () => inQ30('sin(40x^2)*exp(-x)', 1e-7));
await measure('refusing a 32-bit table as too large', () =>
  assert.throws(() => inQ30('x*sin(5000x)', 1e-6), { code: 'limit' }),
);

const folder = mkdtempSync(join(tmpdir(), 'uat-lab-bench-'));
const run = (command) => {
  const [program, ...words] = command.split(' ');
  return execFileSync(program, words, { cwd: folder, encoding: 'utf8' });
};
const TIMER = `#include <stdint.h>
#include <stdio.h>
#include <time.h>
int16_t table(int16_t x);
int main(void) {
    double best = 1e9;
    for (int round = 0; round < 5; round++) {
        const clock_t start = clock();
        for (uint32_t i = 0, seed = 1; i < 4000000; i++) {
            seed = seed * 1664525u + 1013904223u;
            table((int16_t)(FIRST + (int32_t)((seed >> 16) * COUNT >> 16)));
        }
        const double taken = (double)(clock() - start) / CLOCKS_PER_SEC * 250;
        best = taken < best ? taken : best;
    }
    printf("%f", best);
}`;
const CROSS = [
  ['Cortex-M4', 'arm-none-eabi', '-mcpu=cortex-m4 -mthumb'],
  ['AVR', 'avr', '-mmcu=atmega328p'],
].filter(([, prefix]) => which(`${prefix}-gcc`));

function costs(table) {
  const [first, last] = table.lookup.codes;
  writeFileSync(join(folder, 'table.c'), exportTable(table, 'c'));
  run(`cc -O2 -DFIRST=${first} -DCOUNT=${last - first + 1}u timer.c table.c -o timer`);
  const code = CROSS.map(([, prefix, flags]) => {
    run(`${prefix}-gcc ${flags} -Os -c table.c`);
    return Number(run(`${prefix}-size -A table.o`).match(/^\.text\s+(\d+)/m)[1]);
  });
  return { nanoseconds: Number(run('./timer')), code };
}

try {
  writeFileSync(join(folder, 'timer.c'), TIMER);
  for (const [name, , [target, options]] of shipped) {
    const [smallest, even] = [undefined, 'even'].map((layout) =>
      lab.tabulate(target, { ...options, layout }),
    );
    const [ours, theirs] = [smallest, even].map(costs);
    const peer = `even, ${even.bytes} bytes`;
    record({
      name: `a call of ${name}, ${smallest.layout}`,
      ours: ours.nanoseconds,
      unit: 'ns',
      peer,
      theirs: theirs.nanoseconds,
    });
    for (const [i, [processor]] of CROSS.entries()) {
      record({
        name: `code of ${name}, ${processor}`,
        ours: ours.code[i],
        unit: 'bytes',
        peer,
        theirs: theirs.code[i],
      });
    }
  }
} finally {
  rmSync(folder, { recursive: true });
}
