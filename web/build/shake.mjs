// Leaves named functions, methods and tables out of a library, where a bundler cannot see that they
// are unused. The minifier then drops what only they used.
import { parse } from '@babel/parser';
import { edited, nodesIn } from './syntax.mjs';

/**
 * Names by feature, separated by spaces. What is idle is called, but has nothing to do, and is
 * emptied. What is unreachable is taken out, so that switching its feature on fails aloud.
 * `Class.*` stands for all members that are not named otherwise.
 * @typedef {Record<'idle' | 'unreachable', Record<string, string>>} Parts
 * @typedef {import('@babel/types').Node} Node
 * @typedef {import('./syntax.mjs').Edit} Edit
 * @typedef {Map<string, keyof Parts>} Fates
 */

/** @param {Node | null | undefined} node */
function nameOf(node) {
  const named = node?.type === 'PrivateName' ? node.id : node;
  return named?.type === 'Identifier' ? named.name : '';
}

/**
 * @param {string} owner
 * @param {Node[]} members Of a class or an object.
 * @param {Fates} fates
 * @returns {Edit[]}
 */
function memberEdits(owner, members, fates) {
  return members.flatMap((member) => {
    const name = 'key' in member ? nameOf(member.key) : '';
    const fate = fates.get(`${owner}.${name}`) ?? fates.get(`${owner}.*`);
    const gone = member.type === 'ObjectMethod' ? `${name}: undefined` : '';
    return fate ? [[member, fate === 'idle' ? `${name}() {}` : gone]] : [];
  });
}

/**
 * @param {Node} node
 * @param {Fates} fates
 * @returns {Edit[]}
 */
function edits(node, fates) {
  const name = 'id' in node ? nameOf(node.id) : '';
  const fate = fates.get(name);
  if (node.type === 'FunctionDeclaration' && fate) {
    return [[node, fate === 'idle' ? `function ${name}() {}` : `var ${name};`]];
  }
  if (node.type === 'VariableDeclarator' && fate) {
    return [[node, `${name} = ${fate === 'idle' ? '() => {}' : 'undefined'}`]];
  }
  if (node.type === 'VariableDeclarator' && node.init?.type === 'ObjectExpression') {
    return memberEdits(name, node.init.properties, fates);
  }
  if (node.type !== 'ClassDeclaration') {
    return [];
  }
  // esbuild keeps an unused class whose static fields read a property, unless it is marked pure.
  return [
    [{ start: node.start, end: node.start }, `const ${name} = /* @__PURE__ */ (() => `],
    ...memberEdits(name, node.body.body, fates),
    [{ start: node.end, end: node.end }, ')();'],
  ];
}

/**
 * @param {string} source A module.
 * @param {Parts} parts
 */
export function shaken(source, parts) {
  /** @type {Fates} */
  const fates = new Map();
  for (const fate of /** @type {const} */ (['idle', 'unreachable'])) {
    for (const name of Object.values(parts[fate]).flatMap((names) => names.split(/\s+/))) {
      fates.set(name, fate);
    }
  }
  const nodes = nodesIn(parse(source, { sourceType: 'module' }).program);
  return edited(
    source,
    nodes.flatMap((node) => edits(node, fates)),
  );
}
