// Quick looks at the target and network that a figure has on show.
import { evaluate, readNetwork, shapeOf } from '../../core/network.ts';
import {
  type Curve,
  type Neuron,
  nearestNeurons,
  neuronAt,
  neuronsInView,
  type Part,
  plotCell,
  plotGap,
  plotNetwork,
  plotPart,
  plotTarget,
  type View,
} from '../../core/plot.ts';
import type { Steps } from '../../core/scope.ts';
import { sample } from '../../core/target.ts';
import type { AnyNetwork } from '../../core/types.ts';
import { flatIn, layeredIn, type Scene } from '../cache.ts';
import type { Context } from '../task.ts';
import { type Outline, outline, type Sides } from './outline.ts';

export interface Picture {
  view: View;
  target: Curve | undefined;
  network: Curve | undefined;
  /** f − N. */
  gap: Curve | undefined;
}

/** By index, or the `count` neurons that switch nearest to x, from left to right. */
export type NeuronsRequest = { first: number; count: number } | { near: number; count: number };

export interface PartsRequest {
  view: View;
  /** Single neurons, or the rectangles that they add up to. */
  overlay: 'neurons' | 'rectangles';
  /** Only the part that holds this neuron. Otherwise all, or an even choice of those in view. */
  neuron?: number | undefined;
}

/** NaN stands for what is undefined or absent. */
export interface Cursor {
  x: number;
  target: number;
  network: number;
  gap: number;
  /** The neuron that switches nearest to x. */
  neuron: Neuron | undefined;
}

export function* picture(
  context: Context,
  view: View,
  scene: Scene = context.cache.scene(context),
): Steps<Picture> {
  const { target, evaluator } = scene;
  return {
    view,
    target: target && (yield* plotTarget(context, target, view)),
    network: evaluator && (yield* plotNetwork(context, { evaluator }, view)),
    gap: target && evaluator && (yield* plotGap(context, target, { evaluator }, view)),
  };
}

export function neurons(context: Context, request: NeuronsRequest): Neuron[] {
  const scene = flatIn(context.cache.scene(context));
  if (!scene) {
    return [];
  }
  const total = shapeOf(scene.network).neurons;
  const count = Math.max(0, Math.min(request.count, total));
  const indices =
    'near' in request
      ? nearestNeurons(context, scene, request.near, count)
      : Array.from({ length: count }, (_, i) => request.first + i);
  return indices
    .filter((index) => index >= 0 && index < total)
    .map((index) => neuronAt(context, scene.network, index));
}

/** More parts than this cannot be told apart. */
const MOST_PARTS = 100;

function parts(context: Context, { view, overlay, neuron }: PartsRequest): Part[] {
  const shown = context.cache.scene(context);
  const scene = flatIn(shown);
  if (!scene) {
    return [];
  }
  const { activation, neurons: total } = shapeOf(scene.network);
  const count = overlay === 'rectangles' ? (shown.neuronsPerCell ?? 1) : 1;
  const chosen =
    neuron === undefined ? neuronsInView(context, scene, view, MOST_PARTS * count) : [neuron];
  const firsts = new Set(chosen.map((index) => index - (index % count)));
  return [...firsts]
    .filter((first) => first >= 0 && first < total)
    .map((first) =>
      overlay === 'rectangles' && activation === 'step'
        ? plotCell(context, scene, first, view)
        : plotPart(context, scene.network, first, count, view),
    );
}

export function cursor(context: Context, { x }: { x: number }): Cursor {
  const { target, evaluator } = context.cache.scene(context);
  const [f = Number.NaN] = target ? sample(context, target, [x]) : [];
  const [output = Number.NaN] = evaluator ? evaluate(context, evaluator, [x]) : [];
  const [neuron] = neurons(context, { near: x, count: 1 });
  return { x, target: f, network: output, gap: f - output, neuron };
}

function network(context: Context, _request: undefined): AnyNetwork | undefined {
  const shown = context.cache.scene(context).network;
  return shown && readNetwork(shown);
}

/** What a diagram shows of a layered network, of one input or two. */
function layers(
  context: Context,
  { sides, around }: { sides: Sides; around: number | undefined },
): Outline | undefined {
  const shown = layeredIn(context.cache.scene(context));
  return shown && outline(context, shown, sides, { around, columns: 4 });
}

export const sceneTasks = { view: picture, neurons, parts, cursor, network, layers };
