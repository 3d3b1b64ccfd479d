import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { Command } from 'commander';
import type { Target } from '../core/index.ts';
import { asTarget } from '../io/checks.ts';
import { modelKind, readNetworkFile } from '../io/import.ts';
import { openModel } from '../io/onnx/read.ts';
import { dataFileOf } from '../io/onnx/stored.ts';
import { cliWords as words } from '../text/cli.ts';
import { refuse } from '../text/fault.ts';
import { readBytes } from './files.ts';
import { withLab } from './progress.ts';
import { resultOf } from './result.ts';
import { numberOf, type TargetFlags, targetOf, withTargetOptions } from './target.ts';
import { report, tell } from './terminal.ts';

const NOT_WITHIN = 1;

interface Flags extends TargetFlags {
  within?: string;
  data?: string;
  output?: string;
  inputs?: string;
  json?: boolean;
}

/** The weights that a model keeps in a second file. Not even a link may lead out of its folder. */
function dataBeside(path: string, model: Uint8Array): Uint8Array | undefined {
  const name = modelKind(model) === 'onnx' ? dataFileOf(openModel(model)) : undefined;
  const folder = realpathSync(dirname(path));
  if (!name || !existsSync(join(folder, name))) {
    return undefined;
  }
  const file = realpathSync(join(folder, name));
  const way = relative(folder, file);
  if (way.split(sep)[0] === '..' || isAbsolute(way) || !statSync(file).isFile()) {
    refuse('invalid', 'onnx-data-path', { name });
  }
  return readBytes(file);
}

async function certify(path: string, source: string | undefined, flags: Flags): Promise<void> {
  const model = readBytes(path);
  const data = flags.data ? readBytes(flags.data) : dataBeside(path, model);
  const { network, error, within } = await withLab((lab) => {
    const number = (flag: 'within' | 'output') =>
      flags[flag] === undefined ? undefined : numberOf(lab, `--${flag}`, flags[flag]);
    const roles = flags.inputs?.split(',').map((role) => role.trim());
    const inputs = roles?.map((role) =>
      role === 'x' || role === 'y' ? role : numberOf(lab, '--inputs', role),
    );
    const within = number('within');
    const { network, target: saved } = readNetworkFile(model, {
      data,
      output: number('output'),
      inputs,
    });
    if (source === undefined && (!saved || flags.domain || flags.constants)) {
      refuse('invalid', 'cli-no-target');
    }
    const target = source === undefined ? asTarget('target', saved) : targetOf(lab, source, flags);
    return { network, within, error: lab.certify(target as Target, network) };
  });

  const { facts, lines } = resultOf(network, error);
  if (within === undefined) {
    report(flags.json, facts, lines);
    return;
  }
  const passed = facts.errorAsRun <= within;
  const verdict = passed ? words.passed : error.lower > within ? words.exceeded : words.undecided;
  report(flags.json, { ...facts, within, passed }, [...lines, tell(verdict, { within })]);
  process.exitCode = passed ? 0 : NOT_WITHIN;
}

export function certifyCommand(): Command {
  const command = new Command('certify')
    .description(tell(words.certify))
    .argument('<model>', tell(words.model))
    .argument('[target]', tell(words.savedTarget));
  return withTargetOptions(command)
    .option('--within <error>', tell(words.within))
    .option('--output <index>', tell(words.output))
    .option('--inputs <list>', tell(words.inputs))
    .option('--data <file>', tell(words.data))
    .action(certify);
}
