// Editing source text by its syntax tree.

/**
 * @typedef {import('@babel/types').Node} Node
 * @typedef {[{ start?: number | null, end?: number | null }, string]} Edit A span and its new text.
 */

/**
 * A node and all that it holds.
 * @param {Node} node
 * @returns {Node[]}
 */
export function nodesIn(node) {
  const children = Object.values(node)
    .flat()
    .filter((child) => child?.type && !child.type.startsWith('Comment'));
  return [node, ...children.flatMap(nodesIn)];
}

/**
 * An edit inside another one is dropped.
 * @param {string} source
 * @param {Edit[]} edits
 */
export function edited(source, edits) {
  let [text, done] = ['', 0];
  for (const [{ start, end }, next] of edits.toSorted(
    ([a], [b]) => Number(a.start) - Number(b.start),
  )) {
    if (Number(start) >= done) {
      text += source.slice(done, Number(start)) + next;
      done = Number(end);
    }
  }
  return text + source.slice(done);
}
