// gzip looks back only 32 KB, and codes each stretch by its own letter counts. So a script is
// smaller with its code, its English, its Korean and its base64 each in one piece.
import { parse } from '@babel/parser';
import { edited, nodesIn } from './syntax.mjs';

/** @typedef {import('@babel/types').Node} Node */

/**
 * The names and values in an object literal of plain properties, and otherwise nothing.
 * @param {Node} node
 * @returns {[string, Node][]}
 */
function entriesOf(node) {
  const properties = node.type === 'ObjectExpression' ? node.properties : [];
  /** @type {[string, Node][]} */
  const entries = properties.flatMap((property) => {
    if (property.type !== 'ObjectProperty' || property.computed) {
      return [];
    }
    const { key, value } = property;
    return [[String('name' in key ? key.name : 'value' in key && key.value), value]];
  });
  return entries.length === properties.length ? entries : [];
}

/**
 * The English and Korean of a phrase of web/text.
 * @param {Node} node
 */
function phraseIn(node) {
  const [[first, en] = [], [second, ko] = [], ...more] = entriesOf(node);
  const fits = first === 'en' && second === 'ko' && more.length === 0;
  return fits && en?.type === 'StringLiteral' && ko?.type === 'StringLiteral'
    ? { en: en.value, ko: ko.value }
    : undefined;
}

/**
 * A script that does the same, with its text tables and its long strings as arguments.
 * @param {string} script
 */
export function gathered(script) {
  /** @type {Record<'en' | 'ko' | 'long', string[]>} */
  const { en, ko, long } = { en: [], ko: [], long: [] };
  /** @type {import('./syntax.mjs').Edit[]} */
  const edits = [];
  for (const node of nodesIn(parse(script).program)) {
    const entries = entriesOf(node);
    const phrases = entries.flatMap(
      ([key, value]) => (/^[\w-]+$/.test(key) && phraseIn(value)) || [],
    );
    if (phrases.length > 0 && phrases.length === entries.length) {
      edits.push([node, ` $table(${en.length},"${entries.map(([key]) => key).join(' ')}")`]);
      en.push(...phrases.map((phrase) => phrase.en));
      ko.push(...phrases.map((phrase) => phrase.ko));
    } else if (node.type === 'StringLiteral' && node.value.length > 50_000) {
      edits.push([node, ` $long[${long.push(node.value) - 1}]`]);
    }
  }
  const table = `(first, keys) => Object.fromEntries(
    keys.split(' ').map((key, i) => [key, { en: $en[first + i], ko: $ko[first + i] }]))`;
  const lists = [en, ko, long].map((list) => JSON.stringify(list));
  return `(($en, $ko, $long) => { const $table = ${table}; ${edited(script, edits)} })(${lists});`;
}
