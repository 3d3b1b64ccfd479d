// The npm packages that the build and the tests use.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { announce, asProgress, root, run } from '../../cpp/toolchain/shell.mjs';

/**
 * @param {string} path
 * @returns {Record<string, { version: string, optional?: boolean }>}
 */
function packagesIn(path) {
  const file = join(root, path);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

/** Installs the locked packages, unless those versions are there already. */
export function installPackages() {
  const installed = packagesIn('node_modules/.package-lock.json');
  const current = Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
  if (!current) {
    announce('Installing npm packages');
    // Without --ignore-scripts npm would run `prepare`, which is the build that called us.
    run('npm', ['ci', '--ignore-scripts', '--include=dev', '--no-audit', '--no-fund'], asProgress);
  }
}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function runPackage(program, args, options) {
  installPackages();
  run(join(root, 'node_modules/.bin', program), args, options);
}
