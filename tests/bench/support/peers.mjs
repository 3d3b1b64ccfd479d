// The programs we are compared with. Each is installed on first use, outside the project.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { condaPython } from '../../../cpp/toolchain/conda.mjs';
import {
  announce,
  aptInstall,
  asProgress,
  cacheFolder,
  canUseApt,
  Failure,
  run,
  which,
} from '../../../cpp/toolchain/shell.mjs';

/** @param {string[]} packages */
function folderFor(packages) {
  return join('peers', packages.join('+').replace(/[^\w.+-]/g, '_'));
}

/**
 * A `require` that finds these npm packages.
 * @param {...string} packages Such as 'convnetjs@0.3.0'.
 */
export function npmPeers(...packages) {
  const folder = join(cacheFolder, folderFor(packages));
  if (!existsSync(join(folder, 'package-lock.json'))) {
    announce(`Installing ${packages.join(', ')} (once)`);
    const options = ['--ignore-scripts', '--no-audit', '--no-fund'];
    run('npm', ['install', '--prefix', folder, ...options, ...packages], asProgress);
  }
  return createRequire(join(folder, 'package.json'));
}

/** TensorFlow.js on its WebAssembly back end. */
export async function tensorflow() {
  const require = npmPeers('@tensorflow/tfjs@4.22.0', '@tensorflow/tfjs-backend-wasm@4.22.0');
  const tf = require('@tensorflow/tfjs');
  require('@tensorflow/tfjs-backend-wasm');
  tf.enableProdMode();
  if (!(await tf.setBackend('wasm'))) {
    throw new Failure('TensorFlow.js could not start its WebAssembly back end');
  }
  return tf;
}

/**
 * The path of a Python that has these conda-forge packages.
 * @param {...string} packages
 */
export function pythonWith(...packages) {
  return condaPython(folderFor(packages), ['python', ...packages]);
}

/**
 * Makes sure of a program that Debian packages under the same name, and returns that name.
 * @param {string} name
 */
export function debianProgram(name) {
  if (!which(name)) {
    if (!canUseApt()) {
      throw new Failure(`Put ${name} on PATH; on Debian or Ubuntu: sudo apt install ${name}`);
    }
    announce(`Installing ${name} (once)`);
    aptInstall([name]);
  }
  return name;
}
