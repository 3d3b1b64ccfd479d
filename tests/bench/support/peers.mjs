// The programs we are compared with. Each is installed on first use, outside the project.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { condaClient, createEnvironment } from '../../../cpp/toolchain/install.mjs';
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

/**
 * A folder that holds these packages, filled by `install` the first time.
 * @param {string[]} packages
 * @param {(folder: string) => void} install
 */
function folderWith(packages, install) {
  const folder = join(cacheFolder, 'peers', packages.join('+').replace(/[^\w.+-]/g, '_'));
  const stamp = join(folder, '.installed');
  if (!existsSync(stamp)) {
    announce(`Installing ${packages.join(', ')} (once)`);
    mkdirSync(folder, { recursive: true });
    install(folder);
    writeFileSync(stamp, '');
  }
  return folder;
}

/**
 * A `require` that finds these npm packages.
 * @param {...string} packages Such as 'convnetjs@0.3.0'.
 */
export function npmPeers(...packages) {
  const options = ['--ignore-scripts', '--no-audit', '--no-fund'];
  const folder = folderWith(packages, (prefix) =>
    run('npm', ['install', '--prefix', prefix, ...options, ...packages], asProgress),
  );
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
  const folder = folderWith(packages, (prefix) => {
    const client = condaClient();
    if (!client) {
      throw new Failure(`Installing ${packages.join(', ')} needs micromamba, mamba or conda`);
    }
    createEnvironment(client, prefix, ['python', ...packages]);
  });
  return join(folder, 'bin/python');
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
