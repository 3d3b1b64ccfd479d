// Every format, behind one check of what it is given.
import { asChoice, asOptions } from '../../core/arguments.ts';
import type { Knots } from '../../core/knots.ts';
import type { Network } from '../../core/types.ts';
import { asBound, asNetwork, asPoints, asTarget } from '../checks.ts';
import type { About } from './about.ts';
import { writeC } from './c.ts';
import { writeCsv } from './csv.ts';
import { writeJson } from './json.ts';
import { asKnots, writeLookupC, writeLookupCsv } from './lookup.ts';
import { writeOnnx } from './onnx.ts';
import { writeNumpy, writePytorch } from './python.ts';
import { checkFitsText, type Parts } from './text.ts';

const textWriters = {
  json: writeJson,
  csv: writeCsv,
  numpy: writeNumpy,
  pytorch: writePytorch,
  c: writeC,
};

export type TextFormat = keyof typeof textWriters;
export type Format = TextFormat | 'onnx';
export type LookupFormat = 'csv' | 'c';

const formats = [...Object.keys(textWriters), 'onnx'] as Format[];

function asAbout(about: About): About {
  return asOptions(about, { target: asTarget, error: asBound, samples: asPoints });
}

export function networkFile(
  given: Network,
  wanted: Format,
  about: About,
): Parts | Uint8Array<ArrayBuffer> {
  const format = asChoice('format', wanted, formats);
  const network = asNetwork(given);
  if (format === 'onnx') {
    return writeOnnx(network, asAbout(about));
  }
  checkFitsText(network.weights.length);
  return textWriters[format](network, asAbout(about));
}

export function lookupFile(knots: Knots, format: LookupFormat, about: About): Parts {
  const write = asChoice('format', format, ['csv', 'c']) === 'c' ? writeLookupC : writeLookupCsv;
  return write(asKnots(knots), asAbout(about));
}
