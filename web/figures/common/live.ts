// The life of a figure: it reads attributes, wakes near the viewport, computes, and cleans up.
import { LitElement } from 'lit';
import type { Progress } from '../../core/scope.ts';
import { UatError } from '../../text/error.ts';
import { figureWords } from '../../text/figure.ts';
import { Channel } from '../../worker/channel.ts';
import { Attributes } from './attributes.ts';
import type { SettingsTable } from './settings.ts';
import { GRACE_MS, sleepers, wakeNext } from './sleepers.ts';
import { Surroundings } from './surroundings.ts';

export abstract class LiveElement extends LitElement {
  static table: SettingsTable = {};

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: each figure has its own table
    return [...super.observedAttributes, ...Object.keys(this.table)];
  }

  /** Why there is no result. */
  fault: UatError | undefined;
  progress: Progress | undefined;
  protected surroundings: Surroundings | undefined;
  protected awake = false;
  protected readonly store = new Attributes(this, this.table, (name) => {
    const faulty = this.store.fault() || this.fault?.detail.values.name === name;
    if (this.table[name]?.cosmetic && !faulty) {
      this.requestUpdate();
    } else {
      this.recompute(name);
    }
  });
  /** Paused while the figure is out of sight, and closed when it is removed. */
  readonly channel = new Channel({ onRestart: () => this.restart() });
  #changed = new Set<string>();
  #due = false;
  #turn = 0;
  #graceEnds = 0;
  #graceTimer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    super();
    // Hosts such as Sphinx take `/` and the arrows as shortcuts, and cannot see into a shadow root.
    for (const type of ['keydown', 'keypress', 'keyup'] as const) {
      this.addEventListener(type, (event) => {
        if (!/^(Tab|Escape)$/.test(event.key)) {
          event.stopPropagation();
        }
      });
    }
  }

  /**
   * Brings the figure up to date with its settings; `changed` holds all their names at first.
   * Returns the `detail` of `uat-result`, or throws a UatError. Only the newest call counts.
   */
  protected abstract compute(changed: ReadonlySet<string>): Promise<unknown>;

  /** Forgets whatever relied on the worker's state, which is gone. */
  protected release(): void {}

  get table(): SettingsTable {
    return (this.constructor as typeof LiveElement).table;
  }

  /** Another channel to the one worker, for the page's own tools. The caller closes it. */
  openChannel(): Channel {
    return new Channel();
  }

  /** Near the viewport, in a tab that shows. */
  get visible(): boolean {
    return !!this.surroundings?.near && !document.hidden;
  }

  /** Pass these options to `channel.run`, and `status` shows the progress. */
  protected readonly watched = {
    onProgress: (progress: Progress) => {
      this.progress = progress;
      this.requestUpdate();
    },
  };

  /** Part of the answer has come, so the fault of earlier settings is out of date. */
  protected advanced(): void {
    if (this.getAttribute('state') === 'loading') {
      this.fault = undefined;
    }
    this.requestUpdate();
  }

  override attributeChangedCallback(name: string): void {
    this.store.read(name);
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // A property set before this script loaded hides the accessor of the same name.
    for (const name of ['target', 'network']) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) {
        Reflect.set(this, name, early.value);
      }
    }
    this.surroundings?.stop();
    this.surroundings = new Surroundings(this, () => this.noticed());
    if (!this.awake) {
      sleepers.add(this.#wake);
      this.restart();
    }
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.surroundings?.stop();
    sleepers.delete(this.#wake);
    queueMicrotask(() => {
      if (this.isConnected) {
        return; // it was only moved
      }
      this.awake = false;
      this.#close();
    });
  }

  /** Something around the figure has changed. */
  protected noticed(): void {
    if (this.visible && !this.awake) {
      this.#wake();
    }
    this.#pause();
    this.requestUpdate();
  }

  readonly #wake = () => {
    sleepers.delete(this.#wake);
    wakeNext(this.visible ? 2 * GRACE_MS : 200);
    this.awake = true;
    this.recompute();
  };

  #pause(): void {
    const paused = !this.visible && performance.now() > this.#graceEnds;
    if (paused !== this.channel.paused) {
      this.channel.paused = paused;
    }
  }

  #close(): void {
    this.#turn++;
    clearTimeout(this.#graceTimer);
    this.channel.close();
    this.#changed = new Set(Object.keys(this.table));
    this.release();
  }

  /** Starts again from the settings alone. */
  restart(): void {
    this.#close();
    this.recompute();
  }

  /** Abandons the work in hand. */
  halt(): void {
    this.#close();
    const detail = { key: 'cancelled', values: {} };
    this.report(new UatError({ code: 'limit', detail }, figureWords));
  }

  /** Calls `compute` once, after all the changes of this moment. */
  protected recompute(...names: string[]): void {
    for (const name of names) {
      this.#changed.add(name);
    }
    this.#turn++;
    if (this.isConnected) {
      this.setAttribute('state', 'loading');
    }
    this.requestUpdate();
    if (this.#due) {
      return;
    }
    this.#due = true;
    queueMicrotask(() => {
      this.#due = false;
      if (this.awake) {
        void this.#run(this.#turn);
      }
    });
  }

  async #run(turn: number): Promise<void> {
    if (!this.visible) {
      this.#graceEnds = performance.now() + GRACE_MS;
      clearTimeout(this.#graceTimer);
      this.#graceTimer = setTimeout(() => this.#pause(), GRACE_MS + 50);
    }
    this.#pause();
    try {
      const fault = this.store.fault();
      if (fault) {
        throw fault;
      }
      const changed = this.#changed;
      this.#changed = new Set();
      const result = await this.compute(changed);
      if (turn === this.#turn) {
        this.report(result);
      }
    } catch (error) {
      if (!(error instanceof UatError)) {
        throw error;
      }
      if (turn === this.#turn) {
        this.report(error);
      }
    }
  }

  /** Announces a result or a UatError. Call it for one that comes other than from `compute`. */
  protected report(outcome: unknown): void {
    this.fault = outcome instanceof UatError ? outcome : undefined;
    this.progress = undefined;
    this.setAttribute('state', this.fault ? 'error' : 'ready');
    this.requestUpdate();
    this.fire(this.fault ? 'uat-error' : 'uat-result', outcome);
  }

  protected fire(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
