// A network as an ONNX model in float64.
import type { Layer, LayeredNetwork } from '../../core/types.ts';
import { type About, aboutNetwork, comment } from '../export/about.ts';
import { DEFAULT_SLOPE, layerName } from '../layers.ts';
import { encodeModel } from './encode.ts';
import { ATTRIBUTE_TYPES, type Proto, TYPES } from './proto.ts';
import { SPELLINGS, type Spelling } from './spellings.ts';

const IR_VERSION = 8;
const OPSET = 16;

class GraphWriter {
  readonly nodes: Proto<'Node'>[] = [];
  readonly initializers: Proto<'Tensor'>[] = [];

  /** WebAssembly hosts are little-endian, like ONNX. */
  constant(
    name: string,
    dims: number[],
    values: Float64Array | Uint32Array | BigInt64Array,
  ): string {
    const whole = values instanceof Uint32Array ? TYPES.int32 : TYPES.int64;
    const type = values instanceof Float64Array ? TYPES.float64 : whole;
    const raw = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    this.initializers.push({ name, dims, type, raw });
    return name;
  }

  axes(name: string, axes: number[]): string {
    return this.constant(name, [axes.length], BigInt64Array.from(axes, BigInt));
  }

  node(output: string, op: string, inputs: string[], given: Record<string, number> = {}): string {
    const attributes = Object.entries(given).map(([name, int]) => ({
      name,
      int,
      type: ATTRIBUTE_TYPES.int,
    }));
    this.nodes.push({ op, inputs, outputs: [output], attributes });
    return output;
  }

  sums(name: string, input: string, { weights, biases, sources }: Layer): string {
    const dims = [biases.length, weights.length / biases.length];
    const w = this.constant(`${name}.weights`, dims, weights);
    const b = this.constant(`${name}.biases`, [biases.length], biases);
    if (!sources) {
      return this.node(`${name}.z`, 'Gemm', [input, w, b], { transB: 1 });
    }
    const indices = this.constant(`${name}.sources`, dims, sources);
    const read = this.node(`${name}.read`, 'Gather', [input, indices], { axis: 1 });
    const terms = [this.node(`${name}.terms`, 'Mul', [read, w]), this.axes(`${name}.axis`, [2])];
    const sum = this.node(`${name}.sum`, 'ReduceSum', terms, { keepdims: 0 });
    return this.node(`${name}.z`, 'Add', [sum, b]);
  }

  activation(name: string, z: string, { activation, slope = DEFAULT_SLOPE }: Layer): string {
    const written = new Map<Spelling, string>([['z', z]]);
    let count = 0;
    const write = (part: Spelling): string => {
      const fresh = () => `${name}.${++count}`;
      if (typeof part !== 'object') {
        return this.constant(fresh(), [], Float64Array.of(typeof part === 'number' ? part : slope));
      }
      if (Array.isArray(part)) {
        return this.constant(fresh(), [part.length], Float64Array.from(part));
      }
      if ('axes' in part) {
        return this.axes(fresh(), part.axes);
      }
      const inputs = part.inputs.map(once);
      return this.node(fresh(), part.op, inputs, part.attributes);
    };
    const once = (part: Spelling) => {
      const found = written.get(part) ?? write(part);
      written.set(part, found);
      return found;
    };
    return once(SPELLINGS[activation]);
  }
}

function graphOf(network: LayeredNetwork): GraphWriter {
  const graph = new GraphWriter();
  const outputs: string[] = [];
  for (const [index, layer] of network.layers.entries()) {
    const name = layerName(network, index);
    const active = graph.activation(name, graph.sums(name, outputs.at(-1) ?? 'x', layer), layer);
    const added = layer.add === undefined ? undefined : outputs[layer.add];
    outputs.push(added ? graph.node(`${name}.added`, 'Add', [active, added]) : active);
  }
  graph.nodes[graph.nodes.length - 1].outputs = ['y'];
  return graph;
}

function batchOf(name: string, size: number): Proto<'Value'> {
  return {
    name,
    type: { tensor: { type: TYPES.float64, shape: { dims: [{ name: 'n' }, { size }] } } },
  };
}

/** The model in words, since its bytes say nothing to a reader. */
export function describeOnnx(network: LayeredNetwork, about: About): string {
  const lines = graphOf(network).nodes.map(
    ({ op, inputs, outputs }) => `${outputs} = ${op}(${inputs?.join(', ')})`,
  );
  const description = comment('#', aboutNetwork(network, about));
  return [description, '', `x: float64[n, ${network.inputs}]`, ...lines, 'y: float64[n, 1]'].join(
    '\n',
  );
}

export function writeOnnx(network: LayeredNetwork, about: About): Uint8Array<ArrayBuffer> {
  const { nodes, initializers } = graphOf(network);
  const [inputs, outputs] = [[batchOf('x', network.inputs)], [batchOf('y', 1)]];
  return encodeModel({
    irVersion: IR_VERSION,
    producer: 'uat-lab',
    doc: aboutNetwork(network, about).join('\n'),
    graph: { name: 'network', nodes, initializers, inputs, outputs },
    opsets: [{ version: OPSET }],
  });
}
