// uat-lab/io: tables in, networks out. It needs neither the WebAssembly core nor a DOM.
import type { Table } from '../core/firmware.ts';
import type { Knots } from '../core/knots.ts';
import { finish } from '../core/scope.ts';
import type { AnyNetwork } from '../core/types.ts';
import type { About } from './export/about.ts';
import {
  type Format,
  type LookupFormat,
  lookupFile,
  networkFile,
  type TextFormat,
} from './export/formats.ts';
import { type TableFileOptions, tableFile } from './export/table.ts';
import { wholeText } from './export/text.ts';
import { withWords } from './faults.ts';
import { readNetworkFile } from './import.ts';
import type { ImportOptions } from './onnx/read.ts';
import type { ReadOptions } from './table/options.ts';
import { type Points, readingTable } from './table/points.ts';

export { UatError } from '../text/error.ts';
export type { About, Format, ImportOptions, LookupFormat, Points, ReadOptions };

/** Two columns of a table, as a target. What cannot be read for certain is refused by its line. */
export function readPoints(text: string, options: ReadOptions = {}): Points {
  return withWords(() => finish(readingTable(text, options)));
}

/** A network as a file, with every bit of its weights. */
export function exportNetwork(network: AnyNetwork, format: TextFormat, about?: About): string;
export function exportNetwork(network: AnyNetwork, format: 'onnx', about?: About): Uint8Array;
export function exportNetwork(
  network: AnyNetwork,
  format: Format,
  about?: About,
): string | Uint8Array;
export function exportNetwork(
  network: AnyNetwork,
  format: Format,
  about: About = {},
): string | Uint8Array {
  return withWords(() => {
    const file = networkFile(network, format, about);
    return file instanceof Uint8Array ? file : wholeText(file);
  });
}

/** The result of `lab.knots` as a lookup table. */
export function exportKnots(knots: Knots, format: LookupFormat, about: About = {}): string {
  return withWords(() => wholeText(lookupFile(knots, format, about)));
}

/** The result of `lab.tabulate` as a C source file, or its header. */
export function exportTable(
  table: Table,
  format: 'c' | 'h',
  options: TableFileOptions = {},
): string {
  return withWords(() => wholeText(tableFile(table, format, options)));
}

/** The network in a saved JSON file or an ONNX model. Use `lab.certify` to learn its error. */
export function importNetwork(
  source: string | Uint8Array,
  options: ImportOptions = {},
): AnyNetwork {
  return withWords(() => readNetworkFile(source, options).network);
}
