// Minifies Lit's html`…`, svg`…` and css`…` templates, which esbuild must treat as plain strings.
import { parse } from '@babel/parser';
import { transformSync } from 'esbuild';
import { edited, nodesIn } from './syntax.mjs';

/** @typedef {import('@babel/types').TaggedTemplateExpression} Tagged */

/**
 * A line break with its indentation reads as one space, in HTML and in CSS.
 * @param {string} text
 */
function unindent(text) {
  return text.replace(/[ \t]*\n[ \t\n]*/g, ' ');
}

/**
 * The new source text of each literal part of a template.
 * @param {Tagged} template
 */
function minifiedParts({ tag, quasi }) {
  const name = tag.type === 'Identifier' ? tag.name : '';
  const parts = quasi.quasis.map(({ value }) => value.raw);
  if (name === 'css' && parts.length === 1) {
    const sheet = quasi.quasis[0].value.cooked ?? '';
    const { code, warnings } = transformSync(sheet, { loader: 'css', minify: true });
    // Anything but a whole style sheet, such as a value to be spliced in, draws a warning.
    if (warnings.length === 0) {
      return [code.trim().replace(/[\\`$]/g, '\\$&')];
    }
  }
  const keepsSpace = /<(pre|textarea)\b/.test(parts.join(''));
  return ['html', 'svg', 'css'].includes(name) && !keepsSpace ? parts.map(unindent) : parts;
}

/** @param {string} source TypeScript. */
export function minifyTemplates(source) {
  const { program } = parse(source, { sourceType: 'module', plugins: ['typescript'] });
  /** @type {import('./syntax.mjs').Edit[]} */
  const edits = nodesIn(program)
    .filter((node) => node.type === 'TaggedTemplateExpression')
    .flatMap((template) =>
      minifiedParts(template).map((text, index) => [template.quasi.quasis[index], text]),
    );
  return edited(source, edits);
}
