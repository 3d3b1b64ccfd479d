// Running programs, for every script of the project.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** Downloads live here, so that every clone shares them. */
export const cacheFolder = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'uat-lab');

/** A failure that its message explains, so it is shown without a stack. */
export class Failure extends Error {}

/**
 * Progress goes to stderr: `npm pack` runs the build, and its stdout is read by programs.
 * @param {string} message
 */
export function announce(message) {
  console.error(`==> ${message}`);
}

/**
 * The full path of the first of these programs that is on PATH.
 * @param {...string} names
 */
export function which(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
}

/**
 * Runs a program from the project's root, and throws unless it succeeds.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(program, args, options = {}) {
  const result = spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options });
  if (result.status !== 0) {
    const cause = result.error?.message ?? result.signal ?? `exit code ${result.status}`;
    throw new Failure(`${[program, ...args.slice(0, 4)].join(' ')} failed (${cause})`);
  }
  return String(result.stdout ?? '');
}

/** Options for `run` that show the program's output as progress. */
export const asProgress = /** @type {{ stdio: ['ignore', 2, 2] }} */ ({ stdio: ['ignore', 2, 2] });

/**
 * What a program prints.
 * @param {string} program
 * @param {string[]} args
 */
export function output(program, args) {
  return run(program, args, { stdio: ['ignore', 'pipe', 'inherit'] }).trim();
}

/** @param {string[]} packages */
export function aptInstall(packages) {
  const options = { ...asProgress, env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  run('apt-get', ['update', '-qq'], options);
  run('apt-get', ['install', '-y', '-q', '--no-install-recommends', ...packages], options);
}

export function canUseApt() {
  return process.getuid?.() === 0 && which('apt-get') !== undefined;
}
