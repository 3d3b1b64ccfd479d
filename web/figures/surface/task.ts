// Builds or proves a network of two inputs, keeps it, and draws it and its neurons.
import { type Reading, readingOf } from '../../core/formula.ts';
import { approximateSurface, certify, layersOf, openNetwork, prepare } from '../../core/network.ts';
import { type NeuronPlace, neuronAsNetwork } from '../../core/plot.ts';
import type { Steps } from '../../core/scope.ts';
import { openSurface, type SurfaceHandle } from '../../core/surface.ts';
import {
  networkPicture,
  type SurfacePicture,
  surfacePicture,
  type Worst,
  worstOf,
} from '../../core/surface-plot.ts';
import type { AnyNetwork, SurfaceBound, SurfaceOptions, SurfaceTarget } from '../../core/types.ts';
import { type Fault, faultOf } from '../../text/fault.ts';
import { layeredIn } from '../../worker/cache.ts';
import type { Context } from '../../worker/task.ts';
import { placeOf } from '../../worker/tasks/outline.ts';

export interface SurfaceRequest {
  target: SurfaceTarget;
  /** How to construct the network, unless `network` gives one that was made elsewhere. */
  options?: SurfaceOptions;
  network?: AnyNetwork;
}

export interface BuiltSurface {
  neurons: number;
  /** Of the hidden layers. */
  sizes: number[];
  error: SurfaceBound;
  worst: Worst | undefined;
  piecewiseLinear: boolean;
}

/** A target that could be read is always drawn. It has either `built` or `refused`. */
export interface SurfaceResult {
  reading: Reading;
  picture: SurfacePicture;
  built?: BuiltSurface;
  refused?: Fault;
}

function* given(context: Context, target: SurfaceHandle, plain: AnyNetwork) {
  const network = layersOf(context, openNetwork(context, plain));
  const evaluator = yield* prepare(context, network);
  return { network, evaluator, error: yield* certify(context, target, evaluator) };
}

function* constructed(context: Context, target: SurfaceHandle, options: SurfaceOptions = {}) {
  const { network, error } = yield* approximateSurface(context, target, options);
  return { network, evaluator: yield* prepare(context, network), error };
}

function* surface(context: Context, request: SurfaceRequest): Steps<SurfaceResult> {
  const target = openSurface(context, request.target);
  const reading = readingOf(context, request.target);
  try {
    const { network, evaluator, error } = yield* request.network
      ? given(context, target, request.network)
      : constructed(context, target, request.options);
    const picture = yield* surfacePicture(context, target, evaluator);
    const worst = worstOf(context, target, evaluator, error);
    // This comes after the last pause, so that a cancelled build leaves the old network on show.
    context.cache.replace({ network, evaluator });
    const sizes = [...network.sizes].slice(0, -1);
    const { neurons, piecewiseLinear } = network;
    return { reading, picture, built: { neurons, sizes, error, worst, piecewiseLinear } };
  } catch (thrown) {
    const refused = faultOf(thrown);
    if (!refused) {
      throw thrown;
    }
    const picture = yield* surfacePicture(context, target);
    context.cache.replace({});
    return { reading, picture, refused };
  }
}

export interface NeuronPicture extends NeuronPlace {
  index: number;
  picture: SurfacePicture;
}

/** What one hidden neuron of the network on show puts out, if there is such a neuron. */
function* surfaceNeuron(
  context: Context,
  { domain, index }: { domain: SurfacePicture['domain']; index: number },
): Steps<NeuronPicture | undefined> {
  const network = layeredIn(context.cache.scene(context));
  const place = network && placeOf([...network.sizes].slice(0, -1), index);
  if (!place) {
    return undefined;
  }
  const evaluator = yield* prepare(context, neuronAsNetwork(context, network, place));
  return { ...place, index, picture: yield* networkPicture(context, domain, evaluator) };
}

export const tasks = { surface, surfaceNeuron };

declare module '../../worker/tasks/index.ts' {
  interface Tasks {
    surface: typeof surface;
    surfaceNeuron: typeof surfaceNeuron;
  }
}
