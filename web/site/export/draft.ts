// A file that can be previewed and measured before it is written.
import { ACTIVATIONS } from '#tables';
import type { Knots } from '../../core/knots.ts';
import type { AnyNetwork, Target } from '../../core/types.ts';
import type { CFile } from '../../io/export/c/file.ts';
import { type Format, lookupFile, networkFile } from '../../io/export/formats.ts';
import { abridged, type Parts, roughLength, wholeText, writing } from '../../io/export/text.ts';
import { toLayers } from '../../io/layers.ts';
import { describeOnnx } from '../../io/onnx/write.ts';
import type { Channel } from '../../worker/channel.ts';
import type { Subject } from './subject.ts';

export type Choice = Exclude<Format, 'h'> | 'lookupCsv' | 'lookupC';

const fileNames: Record<Choice, string> = {
  json: 'network.json',
  csv: 'network.csv',
  numpy: 'network.py',
  pytorch: 'network_torch.py',
  c: 'network.c',
  onnx: 'network.onnx',
  lookupCsv: 'lookup.csv',
  lookupC: 'lookup.c',
};

/** What C needs beside the network. */
export interface COptions {
  /** Empty for the default. */
  name: string;
  file: CFile;
}

export const isC = (choice: Choice) => choice === 'c' || choice === 'lookupC';

export function fileName(choice: Choice, { name, file }: COptions): string {
  return isC(choice) ? `${name || fileNames[choice].slice(0, -2)}.${file}` : fileNames[choice];
}

export function choicesFor(network: AnyNetwork | undefined): Choice[] {
  const { inputs, layers = [] } = network ? toLayers(network) : {};
  const hasKnots =
    inputs === 1 && layers.every(({ activation }) => ACTIVATIONS[activation].piecewiseLinear);
  return (Object.keys(fileNames) as Choice[]).filter((c) => hasKnots || !c.startsWith('lookup'));
}

export interface Draft {
  preview: string;
  bytes: number;
  /** Whether `bytes` is an estimate. */
  rough: boolean;
  /** The whole file, if it is text and short enough to copy. */
  text?: string;
  knots?: Knots;
  /** Yields the fraction written. */
  write(): Generator<number, Blob, void>;
}

/** About 30,000 neurons. More than this is slow to paste anywhere. */
const MOST_COPIED = 1_500_000;
const PREVIEW_ROWS = 4;
const PLOTTED_POINTS = 401;

function textDraft(file: Parts, gap: (count: number) => string): Draft {
  const parts = [...file];
  const length = roughLength(parts);
  const text = length <= MOST_COPIED ? wholeText(parts) : undefined;
  return {
    preview: abridged(parts, PREVIEW_ROWS, gap),
    bytes: text === undefined ? length : new Blob([text]).size,
    rough: text === undefined,
    text,
    *write() {
      // A Blob of each chunk spreads the encoding over the pauses, and lets the strings go.
      const blobs: Blob[] = [];
      yield* writing(parts, (chunk) => blobs.push(new Blob([chunk])));
      return new Blob(blobs);
    },
  };
}

async function plottedPoints(target: Target, channel: Channel) {
  const points = await channel.run('samples', { target, count: PLOTTED_POINTS });
  const defined = (_: number, i: number) => Number.isFinite(points?.y[i]);
  return points && { x: points.x.filter(defined), y: points.y.filter(defined) };
}

/** Undefined if the channel was closed meanwhile. */
export async function draft(
  subject: Subject,
  choice: Choice,
  c: COptions,
  channel: Channel,
  gap: (count: number) => string,
): Promise<Draft | undefined> {
  const { network, target, error } = subject;
  const about = { target, error, name: (isC(choice) && c.name) || undefined };
  if (choice === 'lookupC' || choice === 'lookupCsv') {
    const knots = await channel.run('knots', { target: target as Target, network });
    if (!knots) {
      return undefined;
    }
    return {
      ...textDraft(lookupFile(knots, choice === 'lookupC' ? c.file : 'csv', about), gap),
      knots,
    };
  }
  const plots = choice === 'numpy' && toLayers(network).inputs === 1;
  const samples = plots ? await plottedPoints(target as Target, channel) : undefined;
  const file = networkFile(network, choice === 'c' ? c.file : choice, { ...about, samples });
  if (!(file instanceof Uint8Array)) {
    return textDraft(file, gap);
  }
  return {
    preview: describeOnnx(toLayers(network), about),
    bytes: file.length,
    rough: false,
    *write() {
      yield 0;
      return new Blob([file]);
    },
  };
}
