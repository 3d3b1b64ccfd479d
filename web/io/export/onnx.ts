// An ONNX model, written field by field. The numbers are those of onnx.proto.
import { PbfWriter } from 'pbf';
import type { Activation, Network } from '../../core/types.ts';
import { type About, aboutLines, comment, networkTitle } from './about.ts';

/** A protobuf message: field numbers with a whole number, a text, bytes or another message. */
type Message = [field: number, value: number | string | Uint8Array | Message][];

const IR_VERSION = 8;
const OPSET = 16;
const DOUBLE = 11;

type Step = [output: string, operator: string, ...inputs: string[]];

/** ONNX Runtime has a float64 kernel for each of these operators. */
const ACTIVATIONS: Record<Activation, Step[]> = {
  step: [
    ['on', 'GreaterOrEqual', 'z', 'zero'],
    ['active', 'Cast', 'on'],
  ],
  sigmoid: [['active', 'Sigmoid', 'z']],
  tanh: [['active', 'Tanh', 'z']],
  relu: [['active', 'Relu', 'z']],
};

function steps(activation: Activation): Step[] {
  return [
    ['scaled', 'Mul', 'x', 'weights'],
    ['z', 'Add', 'scaled', 'biases'],
    ...ACTIVATIONS[activation],
    ['sum', 'MatMul', 'active', 'output_weights'],
    ['y', 'Add', 'sum', 'output_bias'],
  ];
}

function write(message: Message, pbf: PbfWriter): void {
  for (const [field, value] of message) {
    if (typeof value === 'number') {
      pbf.writeVarintField(field, value);
    } else if (typeof value === 'string') {
      pbf.writeStringField(field, value);
    } else if (value instanceof Uint8Array) {
      pbf.writeBytesField(field, value);
    } else {
      pbf.writeMessage(field, write, value);
    }
  }
}

function repeated(field: number, values: Message[number][1][]): Message {
  return values.map((value) => [field, value]);
}

/** TensorProto: dims, data_type, name, raw_data. WebAssembly hosts are little-endian, like ONNX. */
function tensor(name: string, dims: number[], values: Float64Array): Message {
  const bytes = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
  return [...repeated(1, dims), [2, DOUBLE], [8, name], [9, bytes]];
}

/** NodeProto: input, output, name, op_type, attribute. */
function node([output, operator, ...inputs]: Step): Message {
  // AttributeProto: name, i, type (INT).
  const toDouble: Message = [
    [1, 'to'],
    [3, DOUBLE],
    [20, 2],
  ];
  const attributes = repeated(5, operator === 'Cast' ? [toDouble] : []);
  return [...repeated(1, inputs), [2, output], [3, output], [4, operator], ...attributes];
}

/** ValueInfoProto of a tensor of doubles with the shape [n, 1]. */
function column(name: string): Message {
  const shape = repeated(1, [[[2, 'n']], [[1, 1]]]);
  const type: Message = [
    [1, DOUBLE],
    [2, shape],
  ];
  return [
    [1, name],
    [2, [[1, type]]],
  ];
}

/** The model in words, since its bytes say nothing to a reader. */
export function describeOnnx(network: Network, about: About): string {
  const lines = steps(network.activation).map(
    ([output, operator, ...inputs]) => `${output} = ${operator}(${inputs.join(', ')})`,
  );
  const description = comment('#', aboutLines(networkTitle(network), about));
  return [description, '', 'x: float64[n, 1]', ...lines, 'y: float64[n, 1]'].join('\n');
}

export function writeOnnx(network: Network, about: About): Uint8Array<ArrayBuffer> {
  const { activation, weights, biases, outputWeights, outputBias } = network;
  const neurons = weights.length;
  const constants = [
    tensor('weights', [neurons], weights),
    tensor('biases', [neurons], biases),
    tensor('output_weights', [neurons, 1], outputWeights),
    tensor('output_bias', [1], Float64Array.of(outputBias)),
    ...(activation === 'step' ? [tensor('zero', [], Float64Array.of(0))] : []),
  ];
  // GraphProto: node, name, initializer, input, output.
  const graph: Message = [
    ...repeated(1, steps(activation).map(node)),
    [2, 'network'],
    ...repeated(5, constants),
    [11, column('x')],
    [12, column('y')],
  ];
  // ModelProto: ir_version, producer_name, doc_string, graph, opset_import.
  const description = aboutLines(networkTitle(network), about).join('\n');
  const model: Message = [
    [1, IR_VERSION],
    [2, 'uat-lab'],
    [6, description],
    [7, graph],
    [8, [[2, OPSET]]],
  ];
  const buffer = new Uint8Array(24 * neurons + 4 * description.length + 1024);
  const pbf = new PbfWriter(buffer);
  write(model, pbf);
  // A copy, so that its `buffer` is the model and nothing more.
  return pbf.finish().slice();
}
