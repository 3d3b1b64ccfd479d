// The format of dist/uat-lab.js. How it behaves in a page is tested in tests/browser.
import { readFileSync } from 'node:fs';
import { parse } from '@babel/parser';
import { expect, test } from 'vitest';

const script = readFileSync('dist/uat-lab.js', 'latin1');
const occurrences = (pattern) => script.match(pattern) ?? [];

test('is ASCII, so it reads the same in every encoding', () => {
  expect(occurrences(/[^\n\t -~]/g)).toEqual([]);
});

test('is one classic expression, so it declares nothing in the page', () => {
  const { body } = parse(script, { sourceType: 'script' }).program;
  expect(body.map(({ type }) => type)).toEqual(['ExpressionStatement']);
});

test('can stand inside a script element', () => {
  expect(occurrences(/<\/?script/gi)).toEqual([]);
});

test('never turns text into code, imports, or looks for RequireJS', () => {
  expect(occurrences(/\b(eval|Function|import|importScripts)\(|\bdefine\.amd/g)).toEqual([]);
});

test('holds the WebAssembly and its glue once', () => {
  expect(occurrences(/(?<=["'`])[\w+/]{10000}/g), 'long base64').toHaveLength(1);
  expect(occurrences(/Cannot register public name '/g).length).toBe(
    readFileSync('build/generated/core.js', 'utf8').split("Cannot register public name '").length -
      1,
  );
});

test('opens with the notices', () => {
  const head = script.slice(0, script.indexOf('*/'));
  const names = ['chart.js', 'lit-html', 'Emscripten', 'musl', 'libc++', 'xsimd'];
  expect(names.filter((name) => !head.includes(`\n${name}: `))).toEqual([]);
  expect(head).toContain('Permission is hereby granted');
  expect(head).toContain('Redistribution and use');
});
