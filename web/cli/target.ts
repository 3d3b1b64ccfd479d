// The target of a command: a formula with its domain, or a table.
import { existsSync } from 'node:fs';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Lab, SurfaceTarget, Target } from '../core/index.ts';
import { readEntries, readSide, readSides, type Side } from '../core/target-text.ts';
import { decimalMarks } from '../io/table/cells.ts';
import { dateOrders } from '../io/table/dates.ts';
import type { ReadOptions } from '../io/table/options.ts';
import { readingTable } from '../io/table/points.ts';
import { cliWords as words } from '../text/cli.ts';
import { refuse } from '../text/fault.ts';
import { readBytes } from './files.ts';
import { withProgress } from './progress.ts';
import { tell } from './terminal.ts';

export interface TargetFlags extends ReadOptions {
  domain?: Side[];
  constants?: [name: string, value: string][];
  encoding?: string;
}

/** Gathers an option that may be repeated. */
export function repeated<Item>(read: (text: string) => Item[]) {
  return (text: string, earlier: Item[] = []) => [...earlier, ...read(text.trim())];
}

/** A number may be given as a formula, such as 1/100 or 2^-10. */
export function numberOf(lab: Lab, flag: string, text: string): number {
  try {
    const [a, b] = lab.sample({ f: text, domain: [1, 2] }, [1, Math.SQRT2]);
    if (a === b && Number.isFinite(a)) {
      return a;
    }
  } catch {
    // Refused below, under the option's own name.
  }
  return refuse('invalid', 'cli-not-number', { flag, text: text.trim() });
}

function sidesIn(text: string): Side[] {
  const sides = readSides(text);
  // A further comma would otherwise be read as part of the upper end.
  if (!sides || sides.some(([, hi]) => readSide(`${hi}`))) {
    throw new InvalidArgumentError(tell(words.domainLike));
  }
  return [...sides];
}

function constantsIn(text: string): [string, string][] {
  const entries = readEntries(text);
  if (entries.length === 0 || entries.some(([name, value]) => !name || !value)) {
    throw new InvalidArgumentError(tell(words.constantLike));
  }
  return entries;
}

const columnIn = (text: string) => (/^\d+$/.test(text) ? Number(text) : text);

export function withTargetOptions(command: Command): Command {
  const separators = { tab: '\t', '\\t': '\t', space: ' ' } as Record<string, string>;
  return command
    .option('--domain <lo,hi>', tell(words.domain), repeated(sidesIn))
    .option('--constants <a=2;b=3>', tell(words.constant), repeated(constantsIn))
    .optionsGroup(tell(words.forTables))
    .option('--x <column>', tell(words.x), columnIn)
    .option('--y <column>', tell(words.y), columnIn)
    .option('--separator <mark>', tell(words.separator), (mark) => separators[mark] ?? mark)
    .addOption(new Option('--decimal <mark>', tell(words.decimal)).choices(decimalMarks))
    .addOption(new Option('--dates <order>', tell(words.dates)).choices(dateOrders))
    .option('--across', tell(words.across))
    .option('--no-across', tell(words.down))
    .option('--encoding <name>', tell(words.encoding))
    .optionsGroup('Options:');
}

function isTable(source: string): boolean {
  return (
    source === '-' ||
    /\.(?:csv|tsv|txt|dat|xlsx?)$/i.test(source) ||
    (/\.\w+$/.test(source) && existsSync(source))
  );
}

/** `source` is a formula, or the path of a table. */
export function targetOf(lab: Lab, source: string, flags: TargetFlags): Target | SurfaceTarget {
  const {
    domain,
    constants: named = [],
    encoding,
    x,
    y,
    separator,
    decimal,
    dates,
    across,
  } = flags;
  if (isTable(source)) {
    if (domain || named.length > 0) {
      refuse('invalid', 'cli-table-domain');
    }
    const text = new TextDecoder(encoding).decode(readBytes(source));
    const points = withProgress(
      tell(words.reading),
      readingTable(text, { x, y, separator, decimal, dates, across }),
    );
    const { columns, xColumn, yColumn, skipped, footRows } = points;
    const nameOf = (index: number | null) =>
      index === null ? '#' : JSON.stringify(columns[index] || index);
    const counts = {
      n: points.x.length,
      x: nameOf(xColumn),
      y: nameOf(yColumn),
      left: skipped + footRows,
    };
    console.error(tell(words.readTable, counts));
    return { x: points.x, y: points.y };
  }
  if (!domain || domain.length > 2) {
    refuse('invalid', 'cli-domain');
  }
  const constants = named.map(([name, value]) => [
    name,
    numberOf(lab, `--constants ${name}`, value),
  ]);
  const formula = {
    f: source.trim(),
    ...(constants.length > 0 && { constants: Object.fromEntries(constants) }),
  };
  return domain.length === 2 ? { ...formula, domain } : { ...formula, domain: domain[0] };
}
