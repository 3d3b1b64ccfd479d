// The command line as a shell runs it, from the start of the process to its end.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compare, measure } from './support/harness.mjs';

const program = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'uat-lab-bench-'));

/** @param {string[]} words */
function node(...words) {
  const { status, stderr } = spawnSync(process.execPath, words, { cwd: folder, encoding: 'utf8' });
  if (status !== 0) {
    throw new Error(stderr);
  }
}

const lines = 'approximate sin(x) --domain 0,6 --method relu-lines --neurons';
const commands = {
  'approximate, 40 neurons to ONNX': `${lines} 40 --out small.onnx`,
  'certify, 40 neurons': 'certify small.onnx sin(x) --domain 0,6',
  'table, a Q15 sine': 'table sin(2*pi*x) --domain 0,1 --input q15 --output q15 --epsilon 1e-4',
  'approximate, 1,000,000 neurons to C': `${lines} 1e6 --out large.c`,
  'approximate, a table of 100,000 rows': 'approximate rows.csv --neurons 40',
};

try {
  const rows = Array.from({ length: 100_000 }, (_, i) => `${i / 64},${Math.sin(i / 9999)}\n`);
  writeFileSync(join(folder, 'rows.csv'), `x,y\n${rows.join('')}`);
  await compare({
    name: 'uat-lab --version',
    ours: () => node(program, '--version'),
    peer: 'Node alone',
    theirs: () => node('--eval', '0'),
  });
  for (const [name, command] of Object.entries(commands)) {
    await measure(`uat-lab ${name}`, () => node(program, ...command.split(' ')));
  }
} finally {
  rmSync(folder, { recursive: true });
}
