// clang-format and clang-tidy, in the pinned version where it can be had.
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { configure } from './cmake.mjs';
import { pinnedEnvironment, variablesOf } from './install.mjs';
import { announce, root, run } from './shell.mjs';

function lintVariables() {
  return variablesOf(pinnedEnvironment() ?? { folders: [] });
}

/**
 * @param {string[]} files
 * @param {{ write: boolean }} options
 */
export function clangFormat(files, { write }) {
  if (files.length > 0) {
    announce('clang-format');
    const mode = write ? ['-i'] : ['--dry-run', '--Werror'];
    run('clang-format', [...mode, ...files], { env: lintVariables() });
  }
}

/**
 * Headers are checked through the sources that include them. The flags are those of the
 * WebAssembly build, the only one that has the bindings.
 * @param {string[]} files
 */
export function clangTidy(files) {
  const sources = files.filter((file) => file.endsWith('.cpp'));
  if (sources.length === 0) {
    return;
  }
  const { folder, env } = configure('lint');
  run('cmake', [folder], { env, stdio: ['ignore', 'ignore', 'inherit'] });
  announce(`clang-tidy (${sources.length} files)`);
  const sysroot = join(run('em-config', ['CACHE'], { env, stdio: 'pipe' }).trim(), 'sysroot');
  const target = [
    '--target=wasm32-unknown-emscripten',
    `--sysroot=${sysroot}`,
    `-isystem${sysroot}/include/c++/v1`,
    `-isystem${sysroot}/include/compat`,
  ].map((flag) => `--extra-arg=${flag}`);
  const each = ['-0', '-n1', `-P${availableParallelism()}`];
  run('xargs', [...each, 'clang-tidy', '--quiet', '-p', folder, ...target], {
    env: lintVariables(),
    input: sources.map((file) => join(root, file)).join('\0'),
    stdio: ['pipe', 'inherit', 'inherit'],
  });
}
