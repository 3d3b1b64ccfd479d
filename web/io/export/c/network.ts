// A network as one C function.
import type { Layer, LayeredNetwork } from '../../../core/types.ts';
import { layerName, readsOf } from '../../layers.ts';
import { type About, aboutNetwork } from '../about.ts';
import { activated, activationsIn, identifierOf, needsMaths, WRITTEN } from '../activations.ts';
import { literal, type Parts } from '../text.ts';
import { type CFile, cArray, writeCFile } from './file.ts';

/** More neurons than this are kept off the stack, of which they would take 32 KB. */
const MOST_ON_STACK = 4096;

/** The last hidden layer is summed as it is computed, if nothing else reads it. */
function isStreamed({ layers }: LayeredNetwork, index: number): boolean {
  const { sources, add } = layers[layers.length - 1];
  return index === layers.length - 2 && !sources && add !== index;
}

function* arrays(prefix: string, { weights, biases, sources }: Layer): Parts {
  const list = (type: string, name: string, values: ArrayLike<number>, item = literal) =>
    cArray(`static const ${type} ${prefix}_${name}[${values.length}]`, values.length, 4, (k) =>
      item(values[k]),
    );
  yield* list('double', 'weights', weights);
  yield* list('double', 'biases', biases);
  if (sources) {
    yield* list('long', 'sources', sources, String);
  }
  yield '\n';
}

function helpers(name: string, network: LayeredNetwork): string {
  const summed = network.layers.filter(
    (_, index) => !isStreamed(network, index - 1) || index === 0,
  );
  const sum = (kind: string, sources: string, index: string) =>
    `static double ${name}_${kind}(double sum, const double *weights, ${sources}const double *values, long count) {
    for (long k = 0; k < count; k++) {
        sum += weights[k] * values[${index}];
    }
    return sum;
}
`;
  const activations = activationsIn(network).map(
    (activation) =>
      `static double ${name}_${identifierOf(activation)}(double z${activation === 'leaky-relu' ? ', double slope' : ''}) {
    return ${WRITTEN[activation].c};
}
`,
  );
  return [
    ...(summed.some(({ sources }) => !sources) ? [sum('dense', '', 'k')] : []),
    ...(summed.some(({ sources }) => sources)
      ? [sum('sparse', 'const long *sources, ', 'sources[k]')]
      : []),
    ...activations,
  ].join('\n');
}

function body(name: string, network: LayeredNetwork): string[] {
  const { inputs, layers } = network;
  const last = layers.length - 1;
  const prefix = (index: number) => `${name}_${layerName(network, index)}`;
  const sum = (index: number, i: string) => {
    const [reads, { sources }] = [readsOf(layers[index]), layers[index]];
    const row = (array: string) =>
      `&${prefix(index)}_${array}[${reads > 1 && i !== '0' ? `${reads} * ` : ''}${i}]`;
    const from = index > 0 ? layerName(network, index - 1) : 'input';
    const read = sources ? `${row('weights')}, ${row('sources')}` : row('weights');
    return `${name}_${sources ? 'sparse' : 'dense'}(${prefix(index)}_biases[${i}], ${read}, ${from}, ${reads})`;
  };
  const output = (index: number, i: string) => {
    const { add } = layers[index];
    const active = activated(layers[index], index === last ? 'sum' : 'z', `${name}_`);
    return add === undefined ? active : `(${active} + ${layerName(network, add)}[${i}])`;
  };
  const stored = layers.slice(0, -1).filter((_, index) => !isStreamed(network, index));
  const isLarge = stored.reduce((count, { biases }) => count + biases.length, 0) > MOST_ON_STACK;

  const loops = layers.slice(0, -1).flatMap(({ biases: { length } }, index) => {
    const [values, streamed] = [layerName(network, index), isStreamed(network, index)];
    return [
      streamed
        ? `double sum = ${prefix(last)}_biases[0];`
        : `${isLarge ? 'static ' : ''}double ${values}[${length}];`,
      `for (long i = 0; i < ${length}; i++) {`,
      `    const double z = ${sum(index, 'i')};`,
      `    ${streamed ? `sum += ${prefix(last)}_weights[i] *` : `${values}[i] =`} ${output(index, 'i')};`,
      '}',
    ];
  });
  return [
    ...(isLarge
      ? ['// The layers are too large for a stack, so call this from one thread at a time.']
      : []),
    `const double input[${inputs}] = {${inputs === 2 ? 'x, y' : 'x'}};`,
    ...loops,
    ...(last > 0 && isStreamed(network, last - 1) ? [] : [`const double sum = ${sum(last, '0')};`]),
    `return ${output(last, '0')};`,
  ];
}

export function writeNetworkC(kind: CFile, network: LayeredNetwork, about: About): Parts {
  const { name = 'network' } = about;
  const signature = `double ${name}(${network.inputs === 2 ? 'double x, double y' : 'double x'})`;
  const maths = activationsIn(network).some(needsMaths);
  return writeCFile(kind, {
    name,
    about: [...aboutNetwork(network, about), ...(maths ? ['Link with -lm.'] : [])],
    signature,
    includes: { source: maths ? ['math.h'] : [] },
    *definitions() {
      yield doublesCheck(name);
      for (const [index, layer] of network.layers.entries()) {
        yield* arrays(`${name}_${layerName(network, index)}`, layer);
      }
      const lines = body(name, network).map((line) => `    ${line}\n`);
      yield `${helpers(name, network)}\n${signature} {\n${lines.join('')}}\n`;
    },
  });
}

/** On AVR a double has 32 bits, and the bound would be false. */
export function doublesCheck(name: string): string {
  return `// This does not compile where a double has fewer than 64 bits, as the weights need them all.
typedef char ${name}_needs_64_bit_doubles[sizeof(double) >= 8 ? 1 : -1];

`;
}
