// conda-forge environments in the user's cache folder.
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { announce, asProgress, cacheFolder, Failure, root, run, which } from './shell.mjs';

/**
 * The packages that an environment.yml asks for, such as 'ninja' and 'clang=19'.
 * @param {string} file
 * @returns {string[]}
 */
export function dependenciesOf(file) {
  const [, list = ''] = readFileSync(join(root, file), 'utf8').split('dependencies:');
  return list.match(/(?<=^ *- )\S+/gm) ?? [];
}

/**
 * @param {string} prefix
 * @param {string[]} packages
 */
function holds(prefix, packages) {
  const folder = join(prefix, 'conda-meta');
  const records = existsSync(folder) ? readdirSync(folder) : [];
  return packages.every((wanted) => {
    const [, name, version] = wanted.match(/^([\w-]+)(?:=([\d.]+))?/) ?? [];
    const record = new RegExp(version ? `^${name}-${version}[.-]` : `^${name}-\\d`);
    return records.some((file) => record.test(file));
  });
}

/**
 * The folder of an environment with these packages. An unfinished or outdated one is made anew.
 * Undefined if that would take a conda client and there is none.
 * @param {string} name
 * @param {string[]} packages
 */
export function condaEnvironment(name, packages) {
  const prefix = join(cacheFolder, name);
  if (holds(prefix, packages)) {
    return prefix;
  }
  const client = which('micromamba', 'mamba', 'conda');
  if (!client) {
    return undefined;
  }
  announce(`Installing ${packages.join(' ')} in ${prefix} (once)`);
  rmSync(prefix, { recursive: true, force: true });
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  run(client, ['create', '--yes', '--prefix', prefix, ...channel, ...packages], asProgress);
  return prefix;
}

/**
 * The path of a Python that has these packages.
 * @param {string} name
 * @param {string[]} packages
 */
export function condaPython(name, packages) {
  const prefix = condaEnvironment(name, packages);
  if (!prefix) {
    throw new Failure(`Installing ${packages.join(', ')} needs micromamba, mamba or conda on PATH`);
  }
  return join(prefix, 'bin/python');
}
