// Finds a toolchain, or installs the one pinned in environment.yml.
import { spawnSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { condaEnvironment, dependenciesOf } from './conda.mjs';
import { announce, asProgress, cacheFolder, Failure, run, which } from './shell.mjs';

/**
 * @typedef {object} Toolchain
 * @property {string[]} folders Searched for programs before PATH.
 * @property {string} [prefix] Where the header libraries are installed.
 */

const packages = dependenciesOf('cpp/toolchain/environment.yml');
const emscriptenVersion =
  packages.find((pin) => pin.startsWith('emscripten='))?.split('=')[1] ?? '';

const advice = `No Emscripten ${emscriptenVersion} or newer was found, and none could be installed.
Install micromamba (https://mamba.readthedocs.io), or put Emscripten and CMake 3.25+ on PATH.
Then run this command again.`;

/**
 * The pinned environment, made if need be; undefined where there is no conda client.
 * @returns {Toolchain | undefined}
 */
export function pinnedEnvironment() {
  const prefix = condaEnvironment('env', packages);
  return prefix ? { folders: [join(prefix, 'bin')], prefix } : undefined;
}

/** @returns {Toolchain | undefined} */
function emscriptenOnPath() {
  if (!which('emcc') || !which('cmake')) {
    return undefined;
  }
  const found = spawnSync('emcc', ['-dumpversion'], { encoding: 'utf8' }).stdout?.trim() ?? '';
  if (found.localeCompare(emscriptenVersion, 'en', { numeric: true }) < 0) {
    announce(`The Emscripten on PATH (${found || 'broken'}) is not ${emscriptenVersion} or newer`);
    return undefined;
  }
  // A pinned environment left by another command spares CMake fetching the header libraries.
  return { folders: [], prefix: join(cacheFolder, 'env') };
}

/** @returns {Toolchain} */
function officialSdk() {
  if (!which('cmake')) {
    throw new Failure('The official SDK needs CMake, which is not on PATH');
  }
  const sdk = join(cacheFolder, `emsdk-${emscriptenVersion}`);
  if (!existsSync(join(sdk, '.emscripten'))) {
    announce(`Installing Emscripten ${emscriptenVersion} in ${sdk} (once)`);
    rmSync(sdk, { recursive: true, force: true });
    const repository = 'https://github.com/emscripten-core/emsdk.git';
    run('git', ['clone', '--depth=1', repository, sdk], asProgress);
    run(join(sdk, 'emsdk'), ['install', emscriptenVersion], asProgress);
    run(join(sdk, 'emsdk'), ['activate', emscriptenVersion], asProgress);
  }
  return { folders: [join(sdk, 'upstream/emscripten')] };
}

/** A toolchain that has Emscripten and CMake. */
export function emscriptenToolchain() {
  try {
    return emscriptenOnPath() ?? pinnedEnvironment() ?? officialSdk();
  } catch (error) {
    throw error instanceof Failure ? new Failure(`${error.message}\n\n${advice}`) : error;
  }
}

/**
 * Native tests need only CMake and the header libraries, which CMake can fetch.
 * @returns {Toolchain}
 */
export function nativeToolchain() {
  return emscriptenOnPath() ?? pinnedEnvironment() ?? { folders: [] };
}

/**
 * The variables for a toolchain's own programs. Nothing else gets them, so its Node never
 * shadows the user's. npm's folders are left out, or Emscripten would take our tsc for its own.
 * @param {Toolchain} toolchain
 */
export function variablesOf({ folders }) {
  const inherited = (process.env.PATH ?? '').split(delimiter);
  const path = [...folders, ...inherited.filter((folder) => !folder.endsWith('node_modules/.bin'))];
  return { ...process.env, PATH: path.join(delimiter) };
}
