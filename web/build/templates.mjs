// Minifies Lit's html`…`, svg`…` and css`…` templates, which esbuild must treat as plain strings.
import { parse } from '@babel/parser';
import { transformSync } from 'esbuild';

/** @typedef {import('@babel/types').TaggedTemplateExpression} Tagged */

/**
 * @param {unknown} node
 * @returns {Tagged[]}
 */
function taggedTemplatesIn(node) {
  if (typeof node !== 'object' || node === null) {
    return [];
  }
  const inner = Object.values(node).flatMap(taggedTemplatesIn);
  const isTagged = 'type' in node && node.type === 'TaggedTemplateExpression';
  return isTagged ? [/** @type {Tagged} */ (node), ...inner] : inner;
}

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
  const edits = taggedTemplatesIn(program).flatMap((template) =>
    minifiedParts(template).map((text, index) => {
      const { start, end } = template.quasi.quasis[index];
      return { start: Number(start), end: Number(end), text };
    }),
  );
  return edits
    .sort((a, b) => b.start - a.start)
    .reduce((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), source);
}
