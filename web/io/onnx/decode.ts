// Bytes to a model, by the table of fields.
import { PbfReader } from 'pbf';
import { MOST } from '#tables';
import { Refusal, refuse } from '../../text/fault.ts';
import { FIELDS, type Fields, LENGTH_DELIMITED, type Proto, type TypeName } from './proto.ts';

const WIRE_TYPES: Partial<Record<TypeName, number>> = { int: 0, double: 1, float: 5 };

/** So that a file cannot ask for much more memory than a network within the limits needs. */
const MOST_PARTS = 500_000;

class Decoder {
  #parts = 0;
  #numbers = 0;

  message(name: TypeName, bytes: Uint8Array): Fields {
    const pbf = new PbfReader(bytes);
    const message: Fields = {};
    for (let number = pbf.nextField(); number; number = pbf.nextField()) {
      const field = FIELDS.get(name)?.find((known) => known.number === number);
      if (field?.repeats) {
        message[field.key] ??= [];
        this.#append(field.type, pbf, message[field.key] as unknown[]);
      } else if (field && FIELDS.has(field.type) && field.key in message) {
        // Other readers would merge the two, and so see another model.
        refuse('invalid', 'onnx-damaged');
      } else if (field) {
        message[field.key] = this.#value(field.type, pbf, pbf.type);
      }
    }
    return pbf.pos === bytes.length ? message : refuse('invalid', 'onnx-damaged');
  }

  /** Repeated numbers come one by one, or packed together. */
  #append(type: TypeName, pbf: PbfReader, list: unknown[]): void {
    const wire = WIRE_TYPES[type];
    if (wire === undefined || pbf.type !== LENGTH_DELIMITED) {
      list.push(this.#value(type, pbf, pbf.type));
      return;
    }
    const packed = new PbfReader(pbf.readBytes());
    this.#count(packed.length / (type === 'double' ? 8 : 4));
    while (packed.pos < packed.length) {
      list.push(this.#value(type, packed, wire));
    }
  }

  #count(coming: number): void {
    if (this.#numbers + coming > 2 * MOST.weights) {
      refuse('limit', 'too-many-weights', { needed: this.#numbers + coming, limit: MOST.weights });
    }
  }

  #value(type: TypeName, pbf: PbfReader, wire: number): unknown {
    if (wire !== (WIRE_TYPES[type] ?? LENGTH_DELIMITED)) {
      refuse('invalid', 'onnx-damaged');
    }
    if (wire !== LENGTH_DELIMITED) {
      this.#count(1);
      this.#numbers++;
      return type === 'int'
        ? pbf.readVarint(true)
        : type === 'float'
          ? pbf.readFloat()
          : pbf.readDouble();
    }
    if (++this.#parts > MOST_PARTS) {
      refuse('limit', 'onnx-parts', { most: MOST_PARTS });
    }
    const bytes = pbf.readBytes();
    if (pbf.pos > pbf.length) {
      refuse('invalid', 'onnx-damaged');
    }
    return type === 'bytes'
      ? bytes
      : type === 'text'
        ? utf8.decode(bytes)
        : this.message(type, bytes);
  }
}

const utf8 = new TextDecoder();

export function decodeModel(bytes: Uint8Array): Proto<'Model'> {
  try {
    return new Decoder().message('Model', bytes);
  } catch (error) {
    // The library throws on a number that is cut short, and on a wire type that does not exist.
    throw error instanceof Refusal ? error : refuse('invalid', 'onnx-damaged');
  }
}
