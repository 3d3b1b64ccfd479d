// Every format, behind one check of what it is given.
import { asChoice, asOptions } from '../../core/arguments.ts';
import type { Knots } from '../../core/knots.ts';
import type { AnyNetwork } from '../../core/types.ts';
import { asBound, asNetwork, asPoints, asTarget } from '../checks.ts';
import { toLayers } from '../layers.ts';
import { writeOnnx } from '../onnx/write.ts';
import type { About } from './about.ts';
import { asCName } from './c/name.ts';
import { writeNetworkC } from './c/network.ts';
import { writeCsv } from './csv.ts';
import { writeJson } from './json.ts';
import { asKnots, writeLookupC, writeLookupCsv } from './lookup.ts';
import { writeNumpy, writePytorch } from './python.ts';
import { checkFitsText, type Parts } from './text.ts';

const textWriters = {
  json: writeJson,
  csv: writeCsv,
  numpy: (network, about) => writeNumpy(toLayers(network), about),
  pytorch: (network, about) => writePytorch(toLayers(network), about),
  c: (network, about) => writeNetworkC('c', toLayers(network), about),
  h: (network, about) => writeNetworkC('h', toLayers(network), about),
} satisfies Record<string, (network: AnyNetwork, about: About) => Parts>;

export type TextFormat = keyof typeof textWriters;
export type Format = TextFormat | 'onnx';
export type LookupFormat = 'csv' | 'c' | 'h';

export const formats = [...Object.keys(textWriters), 'onnx'] as Format[];

function asAbout(about: About): About {
  return asOptions(about, { target: asTarget, error: asBound, samples: asPoints, name: asCName });
}

/** Rows of three numbers, as a flat network has one for each neuron. Layers in CSV have one to a row. */
function rowsOf(network: AnyNetwork, format: Format): number {
  if (!('layers' in network)) {
    return network.weights.length;
  }
  const count = (list: 'weights' | 'biases' | 'sources') =>
    network.layers.reduce((sum, layer) => sum + (layer[list]?.length ?? 0), 0);
  const numbers = count('weights') + count('biases');
  // A source takes a third of the characters of a weight.
  return format === 'csv' ? numbers : Math.ceil((numbers + count('sources') / 3) / 3);
}

export function networkFile(
  given: AnyNetwork,
  wanted: Format,
  about: About,
): Parts | Uint8Array<ArrayBuffer> {
  const format = asChoice('format', wanted, formats);
  const network = asNetwork(given);
  if (format === 'onnx') {
    return writeOnnx(toLayers(network), asAbout(about));
  }
  checkFitsText(rowsOf(network, format));
  return textWriters[format](network, asAbout(about));
}

export function lookupFile(given: Knots, wanted: LookupFormat, about: About): Parts {
  const format = asChoice('format', wanted, ['csv', 'c', 'h']);
  const [knots, checked] = [asKnots(given), asAbout(about)];
  return format === 'csv' ? writeLookupCsv(knots) : writeLookupC(format, knots, checked);
}
