// The CMake build folders: build/native, build/wasm, build/lint and build/fuzz.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import {
  emscriptenToolchain,
  nativeToolchain,
  pinnedEnvironment,
  variablesOf,
} from './install.mjs';
import { announce, asProgress, Failure, root, run, which } from './shell.mjs';

/** @typedef {'native' | 'wasm' | 'lint' | 'fuzz'} Platform */

/** @param {Platform} platform */
function recipeFor(platform) {
  if (platform === 'wasm') {
    const options = [`-DCMAKE_CROSSCOMPILING_EMULATOR=${process.execPath}`];
    return { toolchain: emscriptenToolchain(), launcher: ['emcmake'], options };
  }
  if (platform === 'lint') {
    // clang-tidy cannot read another Clang's precompiled headers.
    const options = ['-DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON'];
    return { toolchain: emscriptenToolchain(), launcher: ['emcmake'], options };
  }
  if (platform === 'native') {
    return { toolchain: nativeToolchain(), launcher: [], options: [] };
  }
  const toolchain = pinnedEnvironment() ?? { folders: [] };
  const options = ['-DUAT_FUZZ=ON', '-DCMAKE_CXX_COMPILER=clang++'];
  if (toolchain.prefix) {
    options.push(`-DCMAKE_BUILD_RPATH=${join(toolchain.prefix, 'lib')}`);
  }
  return { toolchain, launcher: [], options };
}

/**
 * Configures a build folder, afresh if its toolchain has changed.
 * @param {Platform} platform
 */
export function configure(platform) {
  const { toolchain, launcher, options } = recipeFor(platform);
  const folder = join(root, 'build', platform);
  const env = variablesOf(toolchain);
  const [program = '', ...args] = [...launcher, 'cmake', '-S', root, '-B', folder, ...options];
  if (toolchain.prefix) {
    args.push(`-DCMAKE_PREFIX_PATH=${toolchain.prefix}`);
  }
  if (which('ninja') || toolchain.folders.some((bin) => existsSync(join(bin, 'ninja')))) {
    args.push('-GNinja');
  }

  const stamp = join(folder, 'configured-with.json');
  const settings = JSON.stringify([toolchain, args]);
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== settings) {
    announce(`Configuring build/${platform}`);
    rmSync(folder, { recursive: true, force: true });
    run(program, args, { env, ...asProgress });
    writeFileSync(stamp, settings);
  } else if (!args.includes('-GNinja')) {
    // Make, unlike Ninja, refuses a new target before it looks for new files.
    run(program, args, { env, ...asProgress });
  }
  return { folder, env };
}

/**
 * @param {Platform} platform
 * @param {string[]} targets
 */
export function compile(platform, targets) {
  const { folder, env } = configure(platform);
  announce(`Compiling ${targets.join(', ')} (${platform})`);
  const jobs = process.env.CMAKE_BUILD_PARALLEL_LEVEL ?? String(availableParallelism());
  run('cmake', ['--build', folder, '-j', jobs, '--target', ...targets], { env, ...asProgress });
  return { folder, env };
}

/**
 * Runs doctest. Plain words name folders of tests/cpp; options such as -tc=… go to doctest.
 * @param {'native' | 'wasm'} platform
 * @param {string[]} args
 */
export function testCore(platform, args) {
  const options = args.filter((arg) => arg.startsWith('-'));
  const names = args.filter((arg) => !arg.startsWith('-'));
  if (names.length === 0) {
    if (options.length > 0) {
      throw new Failure(`Name a folder of tests/cpp to go with ${options.join(' ')}`);
    }
    const { folder, env } = compile(platform, ['tests']);
    const jobs = String(availableParallelism());
    const flags = ['--output-on-failure', '--no-tests=error', '-j', jobs];
    run('ctest', ['--test-dir', folder, ...flags], { env });
    return;
  }
  const missing = names.find((name) => !existsSync(join(root, 'tests/cpp', name)));
  if (missing) {
    throw new Failure(`There is no folder tests/cpp/${missing}`);
  }
  const targets = names.map((name) => `test_${name}`);
  const { folder } = compile(platform, targets);
  for (const program of targets.map((target) => join(folder, target))) {
    if (platform === 'wasm') {
      run(process.execPath, [`${program}.js`, ...options]);
    } else {
      run(program, options);
    }
  }
}

/**
 * Runs tests/fuzz/<name>.cpp for a minute. Further arguments go to libFuzzer.
 * @param {string[]} args
 */
export function fuzz([name, ...options]) {
  if (!name || !existsSync(join(root, 'tests/fuzz', `${name}.cpp`))) {
    throw new Failure('Name a file of tests/fuzz, without .cpp: npm run fuzz -- <name>');
  }
  const { folder, env } = compile('fuzz', [`fuzz_${name}`]);
  const corpus = join(folder, 'corpus', name);
  mkdirSync(corpus, { recursive: true });
  const defaults = ['-max_total_time=60', `-artifact_prefix=${folder}/`];
  run(join(folder, `fuzz_${name}`), [corpus, ...defaults, ...options], { env });
}
