// The steps that make dist/uat-lab.js small must leave its meaning alone.
import { readdirSync, readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { classicScript } from '../../../web/build/bundle.mjs';
import { gathered } from '../../../web/build/gather.mjs';
import { spell, unspell } from '../../../web/build/hangul.mjs';
import { shaken } from '../../../web/build/shake.mjs';
import { squeezed } from '../../../web/build/squeeze.mjs';
import { chartJs, lzma } from '../../../web/build/unused-parts.mjs';

const resultOf = (script) => {
  const page = {};
  runInNewContext(script, page);
  return page.result;
};

test('every phrase of the figures comes out as it went in', async () => {
  const files = ['approx', 'figure', 'lesson', 'rates', 'train', 'faults/index'];
  const contents = `${files.map((file, i) => `import * as m${i} from './web/text/${file}.ts';`).join('')}
    globalThis.result = JSON.stringify([${files.map((_, i) => `m${i}`)}]);`;
  const { code } = await classicScript({ stdin: { contents, resolveDir: '.' } });
  const small = await squeezed(code);
  expect(small).not.toMatch(/[가-힣]|\\u[a-d]/i);
  expect(resultOf(code)).toContain('뉴런');
  expect(resultOf(small)).toBe(resultOf(code));
});

test('only a name that is private to a library is shortened', async () => {
  const keys = "{ 'sigmoid-bumps': 1, 'a b': 1, outputBias: 1, zqQuoted: 1, A: 1, zqPrivate: 1 }";
  const script = `globalThis.result = [...Object.keys(${keys}), 'zqQuoted'];`;
  const [before, after] = [resultOf(script), resultOf(await squeezed(script))];
  expect([...before].filter((key) => !after.includes(key))).toEqual(['zqPrivate']);
});

test.each([
  "{ a: { en: 'x', ko: '가', more: 1 } }",
  "{ a: { en: 'x', ko: '가' }, b: 2 }",
  "{ 'a b': { en: 'x', ko: '가' } }",
  "{ a: { en: 'x', ko: '가' }, ...{ b: 2 } }",
  "((parts) => parts[0])`a:after{content:'\\\\2192'}`",
  '((parts, value) => [parts, value])`a{top:$' + '{1}}`',
])('gathering keeps the value of %s', (expression) => {
  const script = `result = JSON.stringify(${expression});`;
  expect(resultOf(gathered(script))).toBe(resultOf(script));
});

test('every syllable can be spelled, and a tilde that would be misread stops the build', () => {
  const syllables = String.fromCharCode(...Array.from({ length: 11_172 }, (_, i) => 0xac00 + i));
  expect(spell(syllables)).toMatch(/^[ -~]+$/);
  expect(unspell(spell(`${syllables}1~2`))).toBe(`${syllables}1~2`);
  expect(() => spell('1~100')).toThrow(/tilde/);
});

test('an idle part does nothing, and an unreachable one fails aloud', () => {
  const source = `function idle() { return 1; }
    const gone = () => 2;
    class Box { kept() { return 3; } }
    class Crate { rests() { return 4; } lost() { return 5; } }`;
  const parts = { idle: { a: 'idle Crate.rests' }, unreachable: { b: 'gone Crate.*' } };
  const run = (call) => runInNewContext(`${shaken(source, parts)}; ${call}`);
  const calls = ['idle()', 'new Crate().rests()', 'new Box().kept()'];
  expect(calls.map(run)).toEqual([undefined, undefined, 3]);
  expect(() => run('gone()')).toThrow(/not a function/);
  expect(() => run('new Crate().lost()')).toThrow(/not a function/);
});

test.each([
  ['node_modules/chart.js/dist', chartJs],
  ['node_modules/lzma1/lib', lzma],
])('each part that is left out of %s exists', (folder, { idle, unreachable }) => {
  const sources = readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.js') && !file.includes('umd'))
    .map((file) => readFileSync(`${folder}/${file}`, 'utf8'));
  const words = new Set(sources.join(' ').match(/[\w$]+/g));
  const listed = [idle, unreachable]
    .flatMap(Object.values)
    .join(' ')
    .match(/[\w$]+/g);
  expect(listed.filter((word) => !words.has(word))).toEqual([]);
});
