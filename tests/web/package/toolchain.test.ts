// Which toolchain set-up chooses. Every program it can see is a stand-in, so nothing is downloaded.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';

let home = '';
beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), 'uat-lab-setup-'));
  mkdirSync(join(home, 'bin'));
  writeFileSync(join(home, 'calls'), '');
});
afterEach(() => rmSync(home, { recursive: true }));

function provide(name, body = '') {
  const script = `#!/bin/sh\nPATH=/usr/bin:/bin\necho ${name} $1 >> '${home}/calls'\n${body}\n`;
  writeFileSync(join(home, 'bin', name), script, { mode: 0o755 });
}

/** Records each package of `create --yes --prefix <folder> …` the way conda does. */
const condaCreate = `mkdir -p "$4/conda-meta"
for package in "$@"; do touch "$4/conda-meta/$(echo $package | sed 's/>*=/-/; s|/|_|g')-0.json"; done`;

function setUp() {
  const program = `import { emscriptenToolchain } from './cpp/toolchain/install.mjs';
    try { console.log(emscriptenToolchain().folders.join()); } catch (error) { console.log(error.message); }`;
  const env = { PATH: join(home, 'bin'), XDG_CACHE_HOME: home };
  const args = ['--input-type=module', '--eval', program];
  const { stdout } = spawnSync(process.execPath, args, { env, encoding: 'utf8' });
  const calls = readFileSync(join(home, 'calls'), 'utf8').split('\n').filter(Boolean);
  return { printed: stdout.trim().replaceAll(home, '~'), calls };
}

test.each(['3.1.58', '3.1.100', '4.0.9-git'])('uses Emscripten %s from PATH', (version) => {
  provide('emcc', `echo ${version}`);
  provide('cmake');
  provide('micromamba');
  expect(setUp()).toEqual({ printed: '', calls: ['emcc -dumpversion'] });
});

test.each(['micromamba', 'mamba', 'conda'])('creates the environment with %s, once', (client) => {
  provide(client, condaCreate);
  setUp();
  expect(setUp()).toEqual({ printed: '~/uat-lab/env/bin', calls: [`${client} create`] });
});

test.each([
  ['old', 'echo 3.1.6'],
  ['broken', 'exit 1'],
])('passes over an Emscripten that is %s', (_, body) => {
  provide('emcc', body);
  provide('cmake');
  provide('conda', condaCreate);
  expect(setUp().printed).toBe('~/uat-lab/env/bin');
});

test('starts an interrupted environment again', () => {
  provide('conda', 'mkdir -p "$4/conda-meta"; touch "$4/conda-meta/clang-19.1-0.json"; exit 1');
  expect(setUp().printed).toContain('conda create');
  provide('conda', condaCreate);
  expect(setUp()).toEqual({
    printed: '~/uat-lab/env/bin',
    calls: ['conda create', 'conda create'],
  });
});

test('turns to the official SDK where there is no conda', () => {
  provide('cmake');
  provide('emsdk', 'touch "$(dirname "$0")/.emscripten"');
  provide('git', `mkdir -p "$4"; cp '${home}/bin/emsdk' "$4"`);
  setUp();
  expect(setUp()).toEqual({
    printed: '~/uat-lab/emsdk-3.1.58/upstream/emscripten',
    calls: ['git clone', 'emsdk install', 'emsdk activate'],
  });
});

test('says in three lines what to install when nothing works', () => {
  provide('cmake');
  provide('git', 'exit 128');
  const [cause, advice] = setUp().printed.split('\n\n');
  expect(cause).toContain('git clone');
  expect(advice.split('\n')).toHaveLength(3);
  expect(advice).toContain('Install micromamba');
});
