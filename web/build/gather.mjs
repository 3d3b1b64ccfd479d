// gzip looks back only 32 KB, and codes each stretch by its own letter counts. So a script is
// smaller with its code, its styles, its English, its Korean and its base64 each in one piece.
import { parse } from '@babel/parser';
import { spell, unspell } from './hangul.mjs';
import { edited, nodesIn } from './syntax.mjs';

/** @typedef {import('@babel/types').Node} Node */

/**
 * The names and values in an object literal whose keys are all words, and otherwise nothing.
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
    const name = key.type === 'Identifier' ? key.name : 'value' in key ? `${key.value}` : '';
    return /^[\w-]+$/.test(name) ? [[name, value]] : [];
  });
  return entries.length === properties.length ? entries : [];
}

/**
 * The phrases of a table of web/text, and for any other node none.
 * @param {Node} node
 */
function phrasesOf(node) {
  const entries = entriesOf(node);
  const phrases = entries.flatMap(([key, phrase]) => {
    const { en, ko, ...others } = Object.fromEntries(entriesOf(phrase));
    const isPhrase = en?.type === 'StringLiteral' && ko?.type === 'StringLiteral';
    return isPhrase && Object.keys(others).length === 0 ? { key, en: en.value, ko: ko.value } : [];
  });
  return phrases.length === entries.length ? phrases : [];
}

/**
 * The text of one of Lit's css`…` templates, whose tag has lost its name by now.
 * @param {import('@babel/types').TemplateLiteral} template
 */
function styleSheetOf({ quasis }) {
  const text = quasis.map(({ value }) => value.cooked).join('');
  return quasis.length === 1 && /^[^<]*\{.*\}$/.test(text) ? text : undefined;
}

/**
 * A script that does the same, with those pieces as its arguments.
 * @param {string} script
 */
export function gathered(script) {
  /** @type {Record<'css' | 'en' | 'ko' | 'long', string[]>} */
  const { css, en, ko, long } = { css: [], en: [], ko: [], long: [] };
  /** @type {import('./syntax.mjs').Edit[]} */
  const edits = [];
  for (const node of nodesIn(parse(script).program)) {
    const phrases = phrasesOf(node);
    const sheet = node.type === 'TaggedTemplateExpression' && styleSheetOf(node.quasi);
    if (phrases.length > 0) {
      edits.push([node, ` $table(${en.length}, '${phrases.map(({ key }) => key).join(' ')}')`]);
      en.push(...phrases.map((phrase) => phrase.en));
      ko.push(...phrases.map((phrase) => spell(phrase.ko)));
    } else if (sheet) {
      edits.push([node.quasi, `([$css[${css.push(sheet) - 1}]])`]);
    } else if (node.type === 'StringLiteral' && node.value.length > 50_000) {
      edits.push([node, ` $long[${long.push(node.value) - 1}]`]);
    }
  }
  return `(($css, $en, $ko, $long) => {
    const $table = (first, keys) => Object.fromEntries(keys.split(' ').map(
      (key, i) => [key, { en: $en[first + i], ko: (${unspell})($ko[first + i]) }]));
    ${edited(script, edits)}
  })(${[css, en, ko, long].map((list) => JSON.stringify(list))});`;
}
