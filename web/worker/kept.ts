// The target and the network that a figure shows. They stay in the worker, so that a table is
// sorted once, and the page is sent only what it draws.
import { type EvaluatorHandle, type NetworkHandle, prepare } from '../core/network.ts';
import { type SwitchesHandle, sortSwitches } from '../core/plot.ts';
import type { Handle, Scope, Steps } from '../core/scope.ts';
import { openTarget, type TargetHandle } from '../core/target.ts';
import type { Target } from '../core/types.ts';

/** What is on show. A target that was refused has no network. */
export interface Scene {
  target?: TargetHandle;
  network?: NetworkHandle;
  evaluator?: EvaluatorHandle;
  switches?: SwitchesHandle;
  /** How many consecutive neurons make one rectangle. */
  neuronsPerCell?: number;
}

export class Kept {
  #opened: { identity: unknown; target: TargetHandle } | undefined;
  #handles: Handle[] = [];
  #scene: Scene = {};

  /** Like `openTarget`, but the last target is reused, with all that has been proven about it. */
  open(scope: Scope, target: Target): TargetHandle {
    // The channel hands over the very same object for as long as a target's contents are the same.
    if (!this.#opened || this.#opened.identity !== target) {
      const opened = openTarget(scope, target).clone();
      this.#opened?.target.delete();
      this.#opened = { identity: target, target: opened };
    }
    return scope.own(this.#opened.target.clone());
  }

  /** Makes these what the `view`, `cursor`, `neurons`, `parts` and `network` tasks read. */
  *show(scope: Scope, scene: Scene): Steps<void> {
    const { target, network, neuronsPerCell = 1 } = scene;
    const evaluator = scene.evaluator ?? (network && (yield* prepare(scope, network)));
    const switches = network && (yield* sortSwitches(scope, network));
    const old = this.#handles;
    this.#handles = [];
    this.#scene = copied({ target, network, evaluator, switches, neuronsPerCell }, (handle) =>
      this.#handles.push(handle),
    );
    for (const handle of old) handle.delete();
  }

  /** What is on show now. It stays valid for the life of `scope`, even if it is replaced. */
  scene(scope: Scope): Scene {
    return copied(this.#scene, (handle) => scope.own(handle));
  }

  release(): void {
    this.#opened?.target.delete();
    for (const handle of this.#handles) handle.delete();
  }
}

function copied(
  scene: Record<string, Handle | number | undefined> | Scene,
  own: (handle: Handle) => void,
): Scene {
  const entries = Object.entries(scene).map(([name, value]: [string, Handle | number]) => {
    if (typeof value !== 'object') return [name, value];
    const clone = value.clone();
    own(clone);
    return [name, clone];
  });
  return Object.fromEntries(entries);
}
