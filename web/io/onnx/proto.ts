// The part of onnx.proto that a network needs, read and written through one table of its fields.

/** Each field's number and type. A type in brackets repeats. */
const MESSAGES = {
  Model: {
    irVersion: [1, 'int'],
    producer: [2, 'text'],
    doc: [6, 'text'],
    graph: [7, 'Graph'],
    opsets: [8, ['Opset']],
  },
  Opset: { domain: [1, 'text'], version: [2, 'int'] },
  Graph: {
    nodes: [1, ['Node']],
    name: [2, 'text'],
    initializers: [5, ['Tensor']],
    inputs: [11, ['Value']],
    outputs: [12, ['Value']],
  },
  Node: {
    inputs: [1, ['text']],
    outputs: [2, ['text']],
    op: [4, 'text'],
    attributes: [5, ['Attribute']],
    domain: [7, 'text'],
  },
  Attribute: {
    name: [1, 'text'],
    float: [2, 'float'],
    int: [3, 'int'],
    text: [4, 'text'],
    tensor: [5, 'Tensor'],
    floats: [7, ['float']],
    ints: [8, ['int']],
    type: [20, 'int'],
  },
  Tensor: {
    dims: [1, ['int']],
    type: [2, 'int'],
    floats: [4, ['float']],
    int32s: [5, ['int']],
    int64s: [7, ['int']],
    name: [8, 'text'],
    raw: [9, 'bytes'],
    doubles: [10, ['double']],
    external: [13, ['Entry']],
    location: [14, 'int'],
  },
  Entry: { key: [1, 'text'], value: [2, 'text'] },
  Value: { name: [1, 'text'], type: [2, 'Type'] },
  Type: { tensor: [1, 'TensorType'] },
  TensorType: { type: [1, 'int'], shape: [2, 'Shape'] },
  Shape: { dims: [1, ['Dimension']] },
  Dimension: { size: [1, 'int'], name: [2, 'text'] },
} as const;

/** Values of TensorProto.DataType. */
export const TYPES = { float32: 1, int32: 6, int64: 7, float64: 11 } as const;
/** Values of AttributeProto.AttributeType. */
export const ATTRIBUTE_TYPES = {
  float: 1,
  int: 2,
  text: 3,
  tensor: 4,
  floats: 6,
  ints: 7,
} as const;

type Messages = typeof MESSAGES;
type Scalars = { int: number; float: number; double: number; text: string; bytes: Uint8Array };
export type TypeName = keyof Messages | keyof Scalars;
type Typed<Type> = Type extends readonly [infer Item]
  ? Typed<Item>[]
  : Type extends keyof Scalars
    ? Scalars[Type]
    : Type extends keyof Messages
      ? Proto<Type>
      : never;

/** Protobuf leaves out whatever has its default value, so every field is optional. */
export type Proto<Name extends keyof Messages> = {
  -readonly [Key in keyof Messages[Name]]?: Messages[Name][Key] extends readonly [
    number,
    infer Type,
  ]
    ? Typed<Type>
    : never;
};

export type Field = { key: string; number: number; type: TypeName; repeats: boolean };
export type Fields = Record<string, unknown>;

export const FIELDS = new Map(
  Object.entries(MESSAGES).map(([name, fields]) => [
    name,
    Object.entries(fields).map(([key, [number, type]]): Field => {
      const repeats = typeof type !== 'string';
      return { key, number, type: repeats ? type[0] : type, repeats };
    }),
  ]),
);

/** The wire type of messages, text, bytes and packed numbers. */
export const LENGTH_DELIMITED = 2;
