// The commands behind `npm run`. They work in a fresh clone, so whatever needs an npm package is
// imported only after the packages are installed.
import { fuzz, testCore } from '../../cpp/toolchain/cmake.mjs';
import { announce, Failure, root } from '../../cpp/toolchain/shell.mjs';
import { installChromium } from './chromium.mjs';
import { format, lint } from './lint.mjs';
import { installPackages, runPackage } from './packages.mjs';

/** @param {string[]} [parts] */
async function build(parts = []) {
  installPackages();
  await (await import('./build.mjs')).build(parts);
}

/** @param {string[]} args */
function testWeb(args) {
  announce('TypeScript tests');
  runPackage('vitest', ['run', '--config', 'tests/web/vitest.config.ts', ...args]);
}

/** @param {string[]} args */
async function testBrowser(args) {
  await installChromium();
  announce('Browser tests');
  runPackage('playwright', ['test', '--config', 'tests/browser/playwright.config.ts', ...args]);
}

/** @type {Record<string, (args: string[]) => void | Promise<void>>} */
const commands = {
  build,
  async start(args) {
    await build();
    await (await import('./serve.mjs')).start({ open: !args.includes('--no-open') });
  },
  async test() {
    testCore('native', []);
    testCore('wasm', []);
    await build();
    testWeb([]);
    await testBrowser([]);
  },
  'test:native': (args) => testCore('native', args),
  'test:wasm': (args) => testCore('wasm', args),
  async 'test:web'(args) {
    await build(['library']);
    testWeb(args);
  },
  async 'test:browser'(args) {
    await build();
    await testBrowser(args);
  },
  async bench(areas) {
    await build(['library']);
    await (await import('../../tests/bench/support/run.mjs')).runBenchmarks(areas);
  },
  fuzz,
  format,
  async lint(paths) {
    await lint(paths, () => build(['library']));
  },
};

const [name = '', ...args] = process.argv.slice(2);
process.chdir(root);
try {
  await commands[name](args);
} catch (error) {
  console.error(error instanceof Failure ? `\n${error.message}` : error);
  process.exitCode = 1;
}
