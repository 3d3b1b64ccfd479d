// All that the figure draws of a network, and how it is fetched from the worker.
import type { Range } from '../../chart/spec.ts';
import type { Curve, Neuron, Part } from '../../core/plot.ts';
import type { Channel } from '../../worker/channel.ts';
import { sameContents } from '../../worker/same.ts';
import type { BuildResult, Built } from '../../worker/tasks/build.ts';
import type { Outline } from '../../worker/tasks/outline.ts';
import type { Cursor, Picture } from '../../worker/tasks/scene.ts';
import type { Copy, LayerRow } from './task.ts';

/** The most neurons that the diagram of one layer draws, and the rows of the table. */
const DRAWN = 24;
export const ROWS = 10;

export type Overlay = 'neurons' | 'rectangles';

/** What is drawn of one hidden layer. */
interface OneLayer {
  overlay?: { kind: Overlay; parts: Part[] } | undefined;
  /** The neuron that is pointed at or pinned, and what it adds. */
  lit?: Neuron | undefined;
  litPart?: Part | undefined;
  drawn?: Neuron[] | undefined;
  rows?: Neuron[] | undefined;
}

/** What is drawn of a layered network. */
interface ManyLayers {
  outline?: (Outline & { around: number | undefined }) | undefined;
  /** The neuron that is pointed at or pinned, and what it puts out. */
  litOutput?: { index: number; curve: Curve } | undefined;
  layerRows?: LayerRow[] | undefined;
}

export interface Scene extends OneLayer, ManyLayers {
  build: BuildResult;
  picture: Picture;
  /** The values where the gap is largest. */
  worst?: Cursor | undefined;
  cursor?: Cursor | undefined;
  copy?: Copy | undefined;
  /** A smaller size, just left, whose error was smaller too. */
  better?: number;
}

/** What the reader looks at, where no setting says. */
export interface Attention {
  columns: number;
  /** Where the reader points in a plot, and at which neuron in the diagram or table. */
  pointer: number | undefined;
  hovered: number | undefined;
  firstRow: number;
}

/** What the settings ask to see. */
export interface Looks {
  range: Range | undefined;
  overlay: Overlay | undefined;
  /** Counted from 0. */
  pinned: number | undefined;
  diagram: boolean;
  table: boolean;
  /** Whether the page needs the weights themselves, to edit them or to write them as code. */
  copy: boolean;
}

export interface Fetch {
  channel: Channel;
  looks: Looks;
  /** Its `firstRow` is moved to follow the lit neuron. */
  attention: Attention;
  /** The last scene, of whatever build. What still holds of it is not fetched again. */
  last: Scene | undefined;
}

/** The table turns to a neuron that is newly lit from elsewhere. */
function firstRow({ attention, last }: Fetch, lit: number | undefined, rows: number): number {
  const before = last?.lit?.index ?? last?.litOutput?.index;
  if (lit !== undefined && attention.hovered === undefined && lit !== before) {
    attention.firstRow = lit - (lit % ROWS);
  }
  attention.firstRow = Math.min(attention.firstRow, Math.max(0, rows - 1));
  return attention.firstRow;
}

async function oneLayer(fetch: Fetch, { picture, cursor }: Scene, built: Built): Promise<OneLayer> {
  const { channel, attention } = fetch;
  const { overlay: kind, pinned, diagram, table } = fetch.looks;
  const { view } = picture;
  const old = fetch.last?.picture === picture ? fetch.last : undefined;
  const same = old && old.overlay?.kind === kind;
  const parts = kind && !same && (await channel.run('parts', { view, overlay: kind }));
  const overlay = same ? old.overlay : kind && { kind, parts: parts || [] };

  const pointed = diagram || table || kind ? cursor?.neuron?.index : undefined;
  const index = attention.hovered ?? pointed ?? pinned ?? NaN;
  const list = (first: number, count: number) => channel.run('neurons', { first, count });
  const [lit] = (index < built.neurons && (await list(index, 1))) || [];
  const [litPart] =
    (lit && (await channel.run('parts', { view, overlay: kind ?? 'neurons', neuron: index }))) ??
    [];
  const first = firstRow(fetch, lit?.index, built.neurons);
  const rows = table ? await list(first, ROWS) : undefined;

  // A large network shows the neurons near the pointer. They hold still while it is among them.
  const still = !lit || attention.hovered !== undefined;
  const near =
    lit && Number.isFinite(lit.switchPoint) ? lit.switchPoint : view.from / 2 + view.to / 2;
  const request = { near, count: built.neurons > DRAWN ? 17 : DRAWN };
  const drawn = diagram
    ? (still && old?.drawn) || (await channel.run('neurons', request))
    : undefined;
  return { overlay, lit, litPart, drawn, rows };
}

async function manyLayers(fetch: Fetch, { picture }: Scene, built: Built): Promise<ManyLayers> {
  const { channel, attention } = fetch;
  const { pinned: around, diagram, table } = fetch.looks;
  const { view } = picture;
  const old = fetch.last?.picture === picture ? fetch.last : undefined;
  let outline = old?.outline?.around === around ? old?.outline : undefined;
  if (diagram && !outline) {
    const fetched = await channel.run('layers', { sides: [[view.from, view.to]], around });
    outline = fetched && { ...fetched, around };
  }
  const index = attention.hovered ?? around;
  let litOutput = old?.litOutput?.index === index ? old?.litOutput : undefined;
  if (index !== undefined && !litOutput) {
    const curve = await channel.run('layerNeuron', { view, index });
    litOutput = curve && { index, curve };
  }
  const first = firstRow(fetch, litOutput?.index, built.neurons + 1);
  const layerRows = table ? await channel.run('layerRows', { first, count: ROWS }) : undefined;
  return { outline, litOutput, layerRows };
}

/** Undefined if the worker's state has gone meanwhile. */
export async function fetchScene(fetch: Fetch, build: BuildResult): Promise<Scene | undefined> {
  const { channel, looks, attention } = fetch;
  const old = fetch.last?.build === build ? fetch.last : undefined;
  const [from, to] = looks.range ?? build.domain;
  const view = { from, to, columns: attention.columns };
  const fits = (it?: Picture) => sameContents(it?.view, view);
  const picture = [old?.picture, build.picture].find(fits) ?? (await channel.run('view', view));
  if (!picture) {
    return undefined;
  }
  const { built } = build;
  const valuesAt = (x?: number) =>
    Number.isFinite(x) ? channel.run('cursor', { x: x as number }) : undefined;
  const [cursor, worst, copy] = [
    await valuesAt(attention.pointer),
    old?.worst ?? (await valuesAt(built?.error.at)),
    old?.copy ?? (built && looks.copy ? await channel.run('copy', undefined) : undefined),
  ];
  const scene = { build, picture, cursor, worst, copy };
  const neurons = built?.layers === undefined ? oneLayer : manyLayers;
  return built ? { ...scene, ...(await neurons(fetch, scene, built)) } : scene;
}
