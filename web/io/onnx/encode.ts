// A model to bytes, by the table of fields.
import { PbfWriter } from 'pbf';
import {
  FIELDS,
  type Field,
  type Fields,
  LENGTH_DELIMITED,
  type Proto,
  type TypeName,
} from './proto.ts';

/** These hold the weights, which the library would move again for each message around them. */
const BULKY = new Set<TypeName>(['Graph', 'Tensor', 'bytes']);

const lengthOf = (pieces: Uint8Array[]) => pieces.reduce((sum, { length }) => sum + length, 0);

function eachValue(name: TypeName, message: Fields, take: (field: Field, value: unknown) => void) {
  for (const field of FIELDS.get(name) ?? []) {
    const given = message[field.key];
    for (const value of given === undefined ? [] : field.repeats ? (given as unknown[]) : [given]) {
      take(field, value);
    }
  }
}

function write(pbf: PbfWriter, { number, type }: Field, value: unknown): void {
  if (type === 'int') {
    pbf.writeVarintField(number, value as number);
  } else if (type === 'float') {
    pbf.writeFloatField(number, value as number);
  } else if (type === 'double') {
    pbf.writeDoubleField(number, value as number);
  } else if (type === 'text') {
    pbf.writeStringField(number, value as string);
  } else if (type === 'bytes') {
    pbf.writeBytesField(number, value as Uint8Array);
  } else {
    const writeAll = (inner: Fields) => eachValue(type, inner, (...each) => write(pbf, ...each));
    pbf.writeMessage(number, writeAll, value as Fields);
  }
}

/** A message as pieces of bytes, among which the weights stand as they are. */
function piecesOf(name: TypeName, message: Fields): Uint8Array[] {
  const pieces: Uint8Array[] = [];
  let pbf = new PbfWriter();
  eachValue(name, message, (field, value) => {
    if (!BULKY.has(field.type)) {
      write(pbf, field, value);
      return;
    }
    const inner =
      field.type === 'bytes' ? [value as Uint8Array] : piecesOf(field.type, value as Fields);
    pbf.writeTag(field.number, LENGTH_DELIMITED);
    pbf.writeVarint(lengthOf(inner));
    for (const piece of [pbf.finish(), ...inner]) {
      pieces.push(piece);
    }
    pbf = new PbfWriter();
  });
  return [...pieces, pbf.finish()];
}

export function encodeModel(model: Proto<'Model'>): Uint8Array<ArrayBuffer> {
  const pieces = piecesOf('Model', model);
  const bytes = new Uint8Array(lengthOf(pieces));
  let at = 0;
  for (const piece of pieces) {
    bytes.set(piece, at);
    at += piece.length;
  }
  return bytes;
}
