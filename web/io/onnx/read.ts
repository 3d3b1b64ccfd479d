// An ONNX model as a layered network of one or two inputs and one output.
import { MOST } from '#tables';
import type { LayeredNetwork } from '../../core/types.ts';
import { Refusal, refuse } from '../../text/fault.ts';
import { excerpt } from '../table/cells.ts';
import { Builder } from './builder.ts';
import { decodeModel } from './decode.ts';
import { runGraph } from './graph.ts';
import { type Proto, TYPES } from './proto.ts';
import { layersOf } from './steps.ts';
import { checkSizes, checkType, dataFileOf, readTensor } from './stored.ts';
import { Misfit, sizeOf, type Tensor } from './tensor.ts';

export interface ImportOptions {
  /** The model's external weights: its `.onnx.data` file. */
  data?: Uint8Array | undefined;
  /** Which output, from 0, when there are several. */
  output?: number | undefined;
  /** For each of the model's inputs: whether it is x, y, or held at a value. */
  inputs?: readonly ('x' | 'y' | number)[] | undefined;
}

/** Before set 7, operators broadcast by rules of their own. */
const OLDEST_OPSET = 7;
const MOST_NODES = 20_000;
const MOST_INPUTS = 10_000;

/** The graph of a whole model within the limits. */
export function openModel(bytes: Uint8Array): Proto<'Graph'> {
  const { graph, opsets = [] } = decodeModel(bytes);
  if (!graph?.outputs || opsets.length === 0) {
    refuse('invalid', 'onnx-damaged');
  }
  const version = opsets.find(({ domain }) => !domain || domain === 'ai.onnx')?.version;
  const usesDefaultSet = graph.nodes?.some(({ domain }) => !domain || domain === 'ai.onnx');
  if (usesDefaultSet && (version ?? 0) < OLDEST_OPSET) {
    refuse('invalid', 'onnx-opset', { version: version ?? 0, oldest: OLDEST_OPSET });
  }
  if ((graph.nodes?.length ?? 0) > MOST_NODES) {
    refuse('limit', 'onnx-nodes', { needed: graph.nodes?.length ?? 0, most: MOST_NODES });
  }
  checkSizes(graph);
  dataFileOf(graph);
  return graph;
}

/** A length that is left open, as a batch's is, counts as 1. */
function shapeOf({ type }: Proto<'Value'>): number[] {
  return type?.tensor?.shape?.dims?.map(({ size = 0 }) => Math.max(size, 1)) ?? [];
}

function rolesOf(given: ImportOptions['inputs'], declared: Proto<'Value'>[], sizes: number[]) {
  const count = sizes.reduce((sum, size) => sum + size, 0);
  if (count > MOST_INPUTS) {
    refuse('limit', 'onnx-too-many-inputs', { count, most: MOST_INPUTS });
  }
  const roles = given ?? (['x', 'y'] as const).slice(0, count);
  const times = (role: string) => roles.filter((each) => each === role).length;
  if (roles.length !== count || times('x') !== 1 || times('y') > 1) {
    const names = declared.slice(0, 6).map(({ name = '' }, k) => `${excerpt(name)}[${sizes[k]}]`);
    refuse('invalid', 'onnx-inputs', { count, names: names.join(', ') });
  }
  return roles;
}

/** With `batch`, that is the first length of every input, and one sample of it is read. */
function readSample(
  graph: Proto<'Graph'>,
  declared: Proto<'Value'>[],
  options: ImportOptions,
  build: Builder,
  batch: number | undefined,
): LayeredNetwork {
  const shapes = declared.map((value) => (batch ? shapeOf(value).with(0, 1) : shapeOf(value)));
  const roles = rolesOf(options.inputs, declared, shapes.map(sizeOf));
  const read = {
    shape: [roles.length],
    values: Float64Array.from(roles, (role) => Number(role === 'y')),
    type: TYPES.float64,
  };
  const all = build.each(read, {
    weights: Float64Array.from(roles, (role) => Number(typeof role === 'string')),
    biases: Float64Array.from(roles, (role) => (typeof role === 'string' ? 0 : role)),
  });
  let end = 0;
  const inputs = new Map(
    declared.map(({ name = '', type: declaredType }, k): [string, Tensor] => {
      const type = declaredType?.tensor?.type ?? 0;
      checkType(name, type, true);
      end += sizeOf(shapes[k]);
      return [
        name,
        {
          ...all,
          type,
          shape: shapes[k],
          values: all.values.subarray(end - sizeOf(shapes[k]), end),
        },
      ];
    }),
  );

  const outputs = runGraph(graph, inputs, {
    build,
    batch,
    read: (tensor) => readTensor(tensor, options.data, build),
  });
  if (batch && outputs.some(({ shape }) => shape[0] !== 1)) {
    refuse('invalid', 'onnx-misfit', { op: 'output', name: '' });
  }
  const count = outputs.reduce((sum, { values }) => sum + values.length, 0);
  let index = options.output ?? (count === 1 ? 0 : -1);
  if (!Number.isInteger(index) || index < 0 || index >= count) {
    refuse('invalid', 'onnx-outputs', { count, last: count - 1 });
  }
  for (; index >= outputs[0].values.length; outputs.shift()) {
    index -= outputs[0].values.length;
  }
  const chosen = {
    ...outputs[0],
    shape: [1],
    values: outputs[0].values.subarray(index, index + 1),
  };
  // An output that is constant still needs a neuron.
  const zero = () => build.times({ ...all, shape: [1], values: all.values.subarray(0, 1) }, 0);
  build.each(chosen.step ? chosen : build.plus(zero(), chosen));

  const inputCount = roles.includes('y') ? 2 : 1;
  const layers = layersOf(build.steps, inputCount, (size) => build.spend(size));
  return { inputs: inputCount, layers, ...(build.usesFloat32 && { precision: 'float32' }) };
}

export function readOnnx(bytes: Uint8Array, options: ImportOptions): LayeredNetwork {
  const graph = openModel(bytes);
  // Older models list their weights among the inputs.
  const stored = new Set(graph.initializers?.map(({ name }) => name));
  const declared = graph.inputs?.filter(({ name }) => !stored.has(name)) ?? [];
  if (declared.length === 0) {
    refuse('invalid', 'onnx-damaged');
  }
  // Reading takes a few numbers for each that is stored. Only a hostile file needs far more.
  const allowance = Math.min(
    2e6 + 8 * (bytes.length + (options.data?.length ?? 0)),
    20 * MOST.weights,
  );
  const read = (batch?: number) => {
    try {
      return readSample(graph, declared, options, new Builder(allowance), batch);
    } catch (error) {
      throw error instanceof Misfit ? refuse('invalid', 'onnx-damaged') : error;
    }
  };

  // A model that was traced on a whole batch has its size as the first length, in and out.
  const [first, ...others] = [...declared, ...(graph.outputs ?? [])].map(
    (value) => shapeOf(value)[0],
  );
  if (!(first > 1 && others.every((length) => length === first))) {
    return read();
  }
  try {
    return read(first);
  } catch (error) {
    const isVector = declared.every((value) => sizeOf(shapeOf(value)) === first);
    const key = error instanceof Refusal && error.fault.detail.key;
    if (
      key === 'onnx-misfit' ||
      (isVector && options.inputs?.length === first && key === 'onnx-inputs')
    ) {
      return read();
    }
    throw error;
  }
}
