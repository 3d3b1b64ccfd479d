import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { load } from '../../../web/core/index.ts';
import { factsFrom, firstCurve } from '../../../web/site/learn/facts.ts';
import { inline } from '../../../web/site/learn/markup.ts';
import { sections } from '../../../web/text/learn/index.ts';

const lab = await load();
const facts = Object.fromEntries(
  Object.entries(factsFrom(lab)).map(([name, value]) => [name, Number(value)]),
);
const errorOf = (target, options) => lab.approximate(target, options).error;

test('the numbers in the prose are the known ones', () => {
  expect(facts).toMatchObject({ classic: 0.245, stalled: 0.15, tenth: 112, staircase: 1119 });
  expect(facts).toMatchObject({ fewestSteps: 241, fewestLines: 19, millions: 11 });
  expect(facts).toMatchObject({ rootHundred: 0.1, rootMany: 0.01 });
});

test('the traps stall, and their remedies work', () => {
  expect(facts.mended).toBeLessThan(facts.stalled / 10);
  expect(facts.stillBlurred).toBeGreaterThan(facts.blurred / 2);
  const jump = { f: 'step(x)', domain: [-1, 1] };
  for (const neurons of [8, 10, 2000]) {
    expect(errorOf(jump, { method: 'sigmoid-bumps', neurons }).lower).toBeGreaterThan(0.499);
  }
});

test('doubling halves the error of steps and quarters that of lines', () => {
  const gain = (method) =>
    errorOf(firstCurve, { method, neurons: 100 }).upper /
    errorOf(firstCurve, { method, neurons: 200 }).upper;
  expect(gain('fewest-steps')).toBeCloseTo(2, 1);
  expect(gain('relu-lines')).toBeCloseTo(4, 1);
  expect(facts.fitted).toBeLessThanOrEqual(24);
  expect(facts.rootFewest).toBeLessThanOrEqual(52);
});

test('one corner puts lines ahead of smooth neurons', () => {
  const corner = { f: '|x - 3|', domain: [0, '2*pi'] };
  const [lines, smooth] = ['fewest-relus', 'fitted-sigmoids'].map((method) =>
    errorOf(corner, { method, neurons: 8 }),
  );
  expect(lines.upper).toBeLessThan(smooth.lower / 100);
});

test('training spreads the biases, and fails outside its range', () => {
  expect(facts.spreadTwo).toBeGreaterThan(1.2 * facts.spreadOne);
  expect(facts.spreadThree).toBeGreaterThan(1.2 * facts.spreadTwo);
  expect(facts.outside).toBeGreaterThan(10 * facts.inside);
});

test('both languages of a paragraph hold the same formulas', () => {
  const formulas = (text) => [...new Set(text.match(/\$[^$]+\$|`[^`]+`/g))].sort();
  const phrases = sections
    .flatMap(({ blocks }) => blocks)
    .flatMap((block) => [block, block.caption, block.question, block.answer])
    .filter((phrase) => phrase?.en);
  expect(phrases.length).toBeGreaterThan(50);
  expect(phrases.filter(({ en, ko }) => `${formulas(en)}` !== `${formulas(ko)}`)).toEqual([]);
});

test('a missing number or broken TeX stops the build, and text stays text', () => {
  const written = (en, values = {}) => inline('en', { en, ko: en }, values);
  expect(() => written('{missing} steps')).toThrow(/no number/);
  expect(() => written('$\\nonsense$')).toThrow(/nonsense/);
  expect(written('**{n}** <i>', { n: 1119 })).toBe('<strong>1,119</strong> &#60;i&#62;');
});

test('the prose stays out of the embedded script', () => {
  const words = 'without lifting the pen';
  expect(readFileSync('dist/site/learn.html', 'utf8')).toContain(words);
  expect(readFileSync('dist/uat-lab.js', 'utf8')).not.toContain(words);
});
