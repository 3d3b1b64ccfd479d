// Runs tests/bench/<area>.bench.mjs and prints one table, the worst result first.
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus, totalmem } from 'node:os';
import { announce, Failure } from '../../../cpp/toolchain/shell.mjs';
import { rows } from './harness.mjs';

const folder = new URL('..', import.meta.url);
const suffix = '.bench.mjs';

/** @param {number} value */
const rounded = (value) =>
  Number(value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 20 });

/** @param {import('./harness.mjs').Row} row */
function margin({ ratio, target }) {
  return ratio === undefined || target === undefined ? Number.MAX_VALUE : ratio / target;
}

/** @param {import('./harness.mjs').Row} row */
function cellsOf(row) {
  const { name, ours, peer = '', theirs, unit, ratio, target } = row;
  return [
    name,
    `${rounded(ours)} ${unit}`,
    peer,
    theirs === undefined ? '' : `${rounded(theirs)} ${unit}`,
    ratio === undefined ? '' : `${rounded(ratio)}×`,
    target === undefined ? '' : `${rounded(target)}× ${margin(row) >= 1 ? 'met' : 'MISSED'}`,
  ];
}

function printTable() {
  const head = ['Case', 'uat-lab', 'Against', 'Theirs', 'Ratio', 'Target'];
  const body = rows.toSorted((a, b) => margin(a) - margin(b)).map(cellsOf);
  const widths = head.map((_, i) => Math.max(...[head, ...body].map((cells) => cells[i].length)));
  console.log();
  for (const cells of [head, widths.map((width) => '-'.repeat(width)), ...body]) {
    console.log(`| ${cells.map((cell, i) => cell.padEnd(widths[i])).join(' | ')} |`);
  }
  const machine = `${cpus()[0].model}, ${availableParallelism()} cores`;
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  console.log(`\nA ratio above 1 favours uat-lab. ${machine}, ${memory}, Node ${process.version}.`);
}

/** @param {string[]} chosen The areas to run; all of them if none is named. */
export async function runBenchmarks(chosen) {
  const areas = readdirSync(folder)
    .filter((name) => name.endsWith(suffix))
    .map((name) => name.slice(0, -suffix.length));
  const unknown = chosen.find((area) => !areas.includes(area));
  if (unknown) {
    throw new Failure(`There is no benchmark ${unknown}; the areas are ${areas.join(', ')}`);
  }
  const failed = [];
  for (const area of chosen.length > 0 ? chosen : areas) {
    announce(`Benchmark: ${area}`);
    try {
      await import(new URL(area + suffix, folder).href);
    } catch (error) {
      console.error(error instanceof Failure ? error.message : error);
      failed.push(area);
    }
  }
  printTable();
  if (failed.length > 0) {
    throw new Failure(`These benchmarks did not finish: ${failed.join(', ')}`);
  }
}
