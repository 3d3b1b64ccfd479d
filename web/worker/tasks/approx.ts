// Builds a network for a figure and keeps it. Every figure can then look at it with `sceneTasks`.
import { approximate, certify, openNetwork, prepare, shapeOf } from '../../core/network.ts';
import { plotTarget, type View } from '../../core/plot.ts';
import type { Steps } from '../../core/scope.ts';
import { domainOf, type TargetHandle } from '../../core/target.ts';
import type { Activation, ApproximateOptions, Bound, Network, Target } from '../../core/types.ts';
import { type Fault, faultOf } from '../../text/fault.ts';
import type { Context } from '../task.ts';
import { type Picture, picture, sceneTasks } from './scene.ts';

export interface BuildRequest {
  target: Target;
  /** How to construct the network, unless `network` gives one that was made elsewhere. */
  options?: ApproximateOptions | undefined;
  network?: Network | undefined;
  /** The picture to send back. It shows the whole domain unless `from` and `to` are given. */
  view: Partial<View> & { columns: number };
}

export interface Built {
  activation: Activation;
  neurons: number;
  outputBias: number;
  /** Cells, rectangles or pieces. */
  cells: number;
  error: Bound;
  /** The Lipschitz constant that the count of neurons came from. */
  lipschitz?: number;
}

/** A target that could be read is always drawn. It has either `built` or `refused`. */
export interface BuildResult {
  /** How a formula was read. */
  reading?: string;
  domain: [number, number];
  /** The heights of f over the whole domain, for a steady y axis. It is not a proof. */
  range: [number, number];
  picture: Picture;
  built?: Built;
  refused?: Fault;
  /** After an `undefined` refusal, a part of the domain on which f is defined, if one was found. */
  workingDomain?: [number, number];
}

function* construct(context: Context, target: TargetHandle, request: BuildRequest): Steps<Built> {
  if (request.network) {
    const network = openNetwork(context, request.network);
    const evaluator = yield* prepare(context, network);
    const error = yield* certify(context, target, evaluator);
    const shape = shapeOf(context, network);
    yield* context.kept.show(context, { target, network, evaluator });
    return { ...shape, cells: shape.neurons, error };
  }
  const { network, ...proof } = yield* approximate(context, target, request.options ?? {});
  const shape = shapeOf(context, network);
  const neuronsPerCell = Math.max(1, Math.floor(shape.neurons / proof.cells));
  yield* context.kept.show(context, { target, network, neuronsPerCell });
  return { ...shape, ...proof };
}

function* outcome(
  context: Context,
  target: TargetHandle,
  request: BuildRequest,
): Steps<Pick<BuildResult, 'built' | 'refused' | 'workingDomain'>> {
  try {
    return { built: yield* construct(context, target, request) };
  } catch (error) {
    const refused = faultOf(error);
    if (!refused) throw error;
    const working =
      refused.code === 'undefined' && 'f' in request.target
        ? yield* context.run<[number, number] | undefined>(
            'workingDomain',
            request.target.f,
            target,
          )
        : undefined;
    yield* context.kept.show(context, { target });
    return { refused, ...(working && { workingDomain: working }) };
  }
}

function* build(context: Context, request: BuildRequest): Steps<BuildResult> {
  const target = context.kept.open(context, request.target);
  const domain = domainOf(context, target);
  const [lo, hi] = domain;
  const result = yield* outcome(context, target, request);
  const { from = lo, to = hi, columns } = request.view;
  const drawn = picture(context, { from, to, columns });
  const whole =
    from === lo && to === hi
      ? drawn.target
      : plotTarget(context, target, { from: lo, to: hi, columns: 256 });
  return {
    ...result,
    ...('f' in request.target && { reading: context.call<string>('reading', request.target.f) }),
    domain,
    range: [whole?.min ?? Number.NaN, whole?.max ?? Number.NaN],
    picture: drawn,
  };
}

export const approxTasks = { build, ...sceneTasks };
