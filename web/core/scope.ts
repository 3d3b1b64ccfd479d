// Calls into the WebAssembly core. A scope owns the C++ objects that one piece of work opens, and
// frees them together. Each binding is a function exposed by a file in cpp/wasm.
import { type Fault, Refusal } from '../text/fault.ts';
import { Handle } from './handle.ts';

/** How far a job has come. `stage` is a key of the fault table, or empty. */
export interface Progress {
  stage: string;
  fraction: number;
}

/** Work that can pause, at each `yield`. */
export type Steps<Result> = Generator<Progress, Result, void>;

/** The instantiated module. */
export interface Core {
  call(binding: string, values: unknown[]): unknown;
}

/** About half a millisecond of a job. */
const SLICE = 50_000;

export class Scope {
  readonly core: Core;
  #handles: Handle[] = [];

  constructor(core: Core) {
    this.core = core;
  }

  /** Calls a binding, and throws a Refusal if it reports a fault. */
  call<Result>(binding: string, ...values: unknown[]): Result {
    const result = this.core.call(binding, values) as Result & { fault?: Fault };
    const fault = result?.fault;
    if (fault) {
      throw new Refusal(fault);
    }
    return result;
  }

  /** Calls a binding that returns an object, which lives as long as this scope. */
  open<Kind extends string>(binding: string, ...values: unknown[]): Handle<Kind> {
    return this.adopt(this.call(binding, ...values));
  }

  /** Like `open`, for a binding that makes its object in a job. */
  *make<Kind extends string>(binding: string, ...values: unknown[]): Steps<Handle<Kind>> {
    return this.adopt(yield* this.run<number>(binding, ...values));
  }

  /** Runs a binding that returns a job. Addresses among the result are the caller's to adopt. */
  *run<Result>(binding: string, ...values: unknown[]): Steps<Result> {
    const job = this.#handleAt(this.call(binding, ...values));
    try {
      for (;;) {
        const step = this.call<Progress | { result: Result }>('advance', job, SLICE);
        if ('result' in step) {
          return step.result;
        }
        yield step;
      }
    } finally {
      job.delete();
    }
  }

  adopt<Kind extends string>(address: number): Handle<Kind> {
    return this.own(this.#handleAt(address));
  }

  #handleAt<Kind extends string>(address: number): Handle<Kind> {
    return new Handle({ address, owners: 0, free: (handle) => this.call('free', handle) });
  }

  own<Owned extends Handle>(handle: Owned): Owned {
    this.#handles.push(handle);
    return handle;
  }

  /** Runs steps in a scope of their own, so that a loop does not pile up objects. */
  *within<Yield, Result>(
    steps: (scope: Scope) => Generator<Yield, Result, void>,
  ): Generator<Yield, Result, void> {
    const inner = new Scope(this.core);
    try {
      return yield* steps(inner);
    } finally {
      inner.release();
    }
  }

  release(): void {
    for (const handle of this.#handles.splice(0).reverse()) {
      handle.delete();
    }
  }
}

/** Runs steps to their end without pausing. */
export function finish<Result>(steps: Generator<unknown, Result, void>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) {
      return step.value;
    }
  }
}
