// Leaves out the parts of Chart.js that web/chart switches off, which a bundler cannot see.
import { parse } from '@babel/parser';

/**
 * Functions, methods and tables by feature. Each is replaced by one that throws, so that switching
 * a feature on fails aloud; what only they used is then dropped by esbuild.
 */
const switchedOff = {
  animation: `effects Animator._notify Animator._refresh Animator._update Animator.start
    Animations._animateOptions Animations._createAnimations resolveTargetOptions awaitAll
    Config.datasetAnimationScopeKeys`,
  events: `Interaction getRelativePosition DomPlatform.addEventListener
    DomPlatform.removeEventListener Chart.bindResponsiveEvents Chart.getElementsAtEventForMode
    Chart.updateHoverStyle Chart.setActiveElements Chart._updateHoverStyles Chart._eventHandler
    Chart._handleEvent Chart._getActiveElements Chart._updateVisibility DatasetController._setStyle
    DatasetController.getLabelAndValue PointElement.inRange inRange$1`,
  parsing: `convertObjectDataToArray DatasetController.parsePrimitiveData
    DatasetController.parseArrayData DatasetController.parseObjectData`,
  stacking: 'applyStack updateStacks DatasetController.applyStack',
  automaticAxes: 'formatters formatNumber autoSkip drawBackdrop Scale._tickSize',
  otherLineShapes: `drawPointLegend _steppedLineTo _bezierCurveTo _updateBezierControlPoints
    doSplitByStyles strokePathDirect LineElement.interpolate`,
};
const leftOut = new Set(Object.values(switchedOff).join(' ').split(/\s+/));
const refusal = '{ throw Error("left out by web/build/shake.mjs"); }';

/** @typedef {{ start?: number | null, end?: number | null }} Span */

/**
 * @param {import('@babel/types').Statement} node
 * @returns {[Span, string][]} Replacements, in order.
 */
function edits(node) {
  if (node.type === 'FunctionDeclaration' && leftOut.has(`${node.id?.name}`)) {
    return [[node.body, refusal]];
  }
  if (node.type === 'VariableDeclaration') {
    const [{ id, init }] = node.declarations;
    return id.type === 'Identifier' && leftOut.has(id.name) && init ? [[init, '{}']] : [];
  }
  if (node.type !== 'ClassDeclaration') {
    return [];
  }
  const name = node.id?.name;
  const methods = node.body.body
    .filter((member) => member.type === 'ClassMethod')
    .filter(({ key }) => key.type === 'Identifier' && leftOut.has(`${name}.${key.name}`));
  // esbuild keeps an unused class whose static fields read a property, unless it is marked pure.
  return [
    [{ start: node.start, end: node.start }, `const ${name} = /* @__PURE__ */ (() => `],
    ...methods.map(({ body }) => /** @type {[Span, string]} */ ([body, refusal])),
    [{ start: node.end, end: node.end }, ')();'],
  ];
}

/** @param {string} source One of Chart.js's modules. */
export function shaken(source) {
  return parse(source, { sourceType: 'module' })
    .program.body.flatMap(edits)
    .reduceRight(
      (text, [{ start, end }, next]) =>
        text.slice(0, Number(start)) + next + text.slice(Number(end)),
      source,
    );
}
