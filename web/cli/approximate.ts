import { extname } from 'node:path';
import { Command, Option } from 'commander';
import { METHODS } from '#tables';
import type { ApproximateOptions, Target } from '../core/index.ts';
import { asCName } from '../io/export/c/name.ts';
import { type Format, formats, networkFile } from '../io/export/formats.ts';
import { cliWords as words } from '../text/cli.ts';
import { refuse } from '../text/fault.ts';
import { checkWritable, writeWhole } from './files.ts';
import { withLab } from './progress.ts';
import { resultOf } from './result.ts';
import { numberOf, repeated, type TargetFlags, targetOf, withTargetOptions } from './target.ts';
import { report, tell } from './terminal.ts';

const NUMBERS = ['neurons', 'epsilon', 'lipschitz', 'sharpness', 'ramp'] as const;

interface Flags extends TargetFlags, Partial<Record<(typeof NUMBERS)[number], string>> {
  method?: ApproximateOptions['method'];
  edges?: ApproximateOptions['edges'];
  out?: string[];
  format?: Format;
  name?: string;
  json?: boolean;
}

function formatOf(path: string): Format {
  const extension = extname(path).slice(1).toLowerCase().replace(/^py$/, 'numpy');
  return (
    formats.find((format) => format === extension) ?? refuse('invalid', 'cli-format', { path })
  );
}

async function approximate(source: string, flags: Flags): Promise<void> {
  const { method, edges, out = [], name, json } = flags;
  const files = out.map((path) => ({ path, format: flags.format ?? formatOf(path) }));
  out.forEach(checkWritable);
  if (name !== undefined) {
    asCName('--name', name);
  }
  const { target, network, error } = await withLab((lab) => {
    const target = targetOf(lab, source, flags);
    const numbers = NUMBERS.map((flag) => [
      flag,
      flags[flag] && numberOf(lab, `--${flag}`, flags[flag]),
    ]);
    const options = { method, edges, ...Object.fromEntries(numbers) };
    return { target, ...lab.approximate(target as Target, options) };
  });
  writeWhole(
    files.map(({ path, format }) => [path, networkFile(network, format, { target, error, name })]),
  );
  const { facts, lines } = resultOf(network, error);
  report(json, { ...facts, files: out }, [
    ...lines,
    ...out.map((path) => tell(words.wrote, { path })),
  ]);
}

export function approximateCommand(): Command {
  const command = new Command('approximate')
    .description(tell(words.approximate))
    .argument('<target>', tell(words.target));
  return withTargetOptions(command)
    .option('--method <name>', tell(words.method, { names: Object.keys(METHODS).join(', ') }))
    .option('--epsilon <error>', tell(words.epsilon))
    .option('--neurons <count>', tell(words.neurons))
    .option('--lipschitz <slope>', tell(words.lipschitz))
    .option('--sharpness <weight>', tell(words.sharpness))
    .option('--ramp <width>', tell(words.ramp))
    .addOption(new Option('--edges <place>', tell(words.edges)).choices(['outside', 'inside']))
    .option(
      '--out <file>',
      tell(words.out),
      repeated((path) => [path]),
    )
    .addOption(new Option('--format <name>', tell(words.format)).choices(formats))
    .option('--name <identifier>', tell(words.name))
    .action(approximate);
}
