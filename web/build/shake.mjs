// esbuild keeps a class whose static fields read a property, in case reading has an effect. That
// would ship Chart.js's time and radial scales, which no figure uses.
import { parse } from '@babel/parser';

/**
 * Marks each top-level class as free of effects, so that it is dropped unless something uses it.
 * @param {string} source
 */
export function withPureClasses(source) {
  return parse(source, { sourceType: 'module' }).program.body.reduceRight((text, node) => {
    if (node.type !== 'ClassDeclaration') {
      return text;
    }
    const [start, end] = [Number(node.start), Number(node.end)];
    const pure = `const ${node.id?.name} = /* @__PURE__ */ (() => ${text.slice(start, end)})();`;
    return text.slice(0, start) + pure + text.slice(end);
  }, source);
}
