import { existsSync } from 'node:fs';
import { Command, Option } from 'commander';
import { readFormat } from '../core/format-text.ts';
import type { Table, TabulateOptions, Target } from '../core/index.ts';
import { asCName } from '../io/export/c/name.ts';
import { tableFile } from '../io/export/table.ts';
import { wholeText } from '../io/export/text.ts';
import { cliWords as words } from '../text/cli.ts';
import { refuse } from '../text/fault.ts';
import { formatUpper } from '../text/numbers.ts';
import { checkWritable, readBytes, writeWhole } from './files.ts';
import { withLab } from './progress.ts';
import { numberOf, repeated, type TargetFlags, targetOf, withTargetOptions } from './target.ts';
import { report, tell } from './terminal.ts';

interface Flags extends TargetFlags {
  input: string;
  output: string;
  epsilon: string;
  layout?: TabulateOptions['layout'];
  name: string;
  out?: string[];
  json?: boolean;
}

const formatOf = (flag: string, text: string) =>
  readFormat(text) ?? refuse('invalid', 'cli-number-format', { flag, text });

/** A source file brings its header, unless that would replace one that is not ours. */
function withHeaders(paths: string[]): string[] {
  const other = paths.find((path) => !/\.[ch]$/.test(path));
  if (other) {
    refuse('invalid', 'cli-not-c', { path: other });
  }
  const headers = paths
    .map((path) => path.replace(/c$/, 'h'))
    .filter((path) => !paths.includes(path));
  const foreign = headers.find(
    (path) =>
      existsSync(path) && !/^\/\/ .*from uat-lab/.test(new TextDecoder().decode(readBytes(path))),
  );
  return foreign
    ? refuse('invalid', 'cli-foreign-header', { path: foreign })
    : [...paths, ...headers];
}

function summary({ bytes, entries, error, step }: Table): string[] {
  const upper = { upper: formatUpper(error.upper, 6), steps: formatUpper(error.upper / step) };
  return [tell(words.tableSize, { bytes, entries }), tell(words.tableProven, upper)];
}

async function table(source: string, flags: Flags): Promise<void> {
  const name = asCName('--name', flags.name);
  const formats = {
    input: formatOf('--input', flags.input),
    output: formatOf('--output', flags.output),
  };
  const files = withHeaders(flags.out ?? []);
  files.forEach(checkWritable);
  const found = await withLab((lab) =>
    lab.tabulate(targetOf(lab, source, flags) as Target, {
      ...formats,
      epsilon: numberOf(lab, '--epsilon', flags.epsilon),
      layout: flags.layout,
    }),
  );
  writeWhole(
    files.map((path) => [path, tableFile(found, path.endsWith('c') ? 'c' : 'h', { name })]),
  );
  const { bytes, plainBytes, entries, layout, kind, error } = found;
  const lines =
    files.length > 0
      ? [...summary(found), ...files.map((path) => tell(words.wrote, { path }))]
      : wholeText(tableFile(found, 'c', { name }))
          .trimEnd()
          .split('\n');
  report(flags.json, { bytes, plainBytes, entries, layout, kind, error, files }, lines);
}

export function tableCommand(): Command {
  const command = new Command('table')
    .description(tell(words.table))
    .argument('<target>', tell(words.curve));
  return withTargetOptions(command)
    .requiredOption('--input <format>', tell(words.inputFormat))
    .requiredOption('--output <format>', tell(words.outputFormat))
    .requiredOption('--epsilon <error>', tell(words.epsilon))
    .addOption(new Option('--layout <spacing>', tell(words.layout)).choices(['even', 'uneven']))
    .option('--name <identifier>', tell(words.name), 'table')
    .option(
      '--out <file>',
      tell(words.tableOut),
      repeated((path) => [path]),
    )
    .action(table);
}
