// What there is to export in each view: a network, its target, and the error between the two.
import { isSurface } from '../../core/surface.ts';
import type {
  AnyMethod,
  AnyNetwork,
  ApproximateOptions,
  Bound,
  SurfaceOptions,
  SurfaceTarget,
  Target,
} from '../../core/types.ts';
import type { Figure } from '../../figures/common/figure.ts';
import { suiting } from '../../figures/common/methods.ts';
import { Refusal } from '../../text/fault.ts';
import type { Channel } from '../../worker/channel.ts';

export interface Subject {
  network: AnyNetwork;
  target: Target | SurfaceTarget;
  error: Bound | undefined;
}

/** In Compare, the methods on the chart and the error that each is to reach. */
export function comparison(figure: Figure): { methods: AnyMethod[]; epsilon: number } | undefined {
  const { methods, epsilon } = figure.settings as { methods?: AnyMethod[]; epsilon: number };
  return methods && { methods: suiting(methods, isSurface(figure.target)), epsilon };
}

/** Waits while the figure is between its old picture and its new one. */
async function settled(figure: Figure): Promise<void> {
  await figure.updateComplete;
  while (figure.getAttribute('state') === 'loading') {
    await new Promise((resolve) => {
      new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(figure, {
        attributeFilter: ['state'],
      });
    });
  }
}

/** What Build and Train have beside the base figure. */
type Showing = Figure & { result?: { error?: Bound }; playing?: boolean; pause?(): Promise<void> };

/** The network on show, if there is one. A training run is paused, so that it stays on show. */
export async function shownSubject(figure: Showing): Promise<Subject | undefined> {
  if (figure.playing) {
    await figure.pause?.();
  }
  await settled(figure);
  const { target, result } = figure;
  const network = result && (await figure.channel.run('network', undefined));
  return network && { network, target, error: result.error };
}

export async function builtSubject(
  channel: Channel,
  target: Target | SurfaceTarget,
  options: { method: AnyMethod; epsilon: number },
): Promise<Subject | undefined> {
  const result = isSurface(target)
    ? await channel.run('surface', { target, options: options as SurfaceOptions })
    : await channel.run('build', {
        target,
        options: options as ApproximateOptions,
        view: { columns: 1 },
      });
  if (result?.refused) {
    throw new Refusal(result.refused);
  }
  const network = result && (await channel.run('network', undefined));
  return network && result?.built && { network, target, error: result.built.error as Bound };
}

/** Adds what running an exported file can add to the error. Exports run in doubles. */
export async function withRounding(channel: Channel, subject: Subject): Promise<Subject> {
  const { network, target, error } = subject;
  const request = { target, network: { ...network, precision: 'float64' as const } };
  const rounding = error && (await channel.run('rounding', request));
  return rounding === undefined
    ? subject
    : { ...subject, error: { ...(error as Bound), rounding } };
}
