// The base of every figure. A subclass gives a settings table, `compute` and `draw`.
import { html } from 'lit';
import { Plot } from '../../chart/plot.ts';
import type { Progress } from '../../core/scope.ts';
import { UatError } from '../../text/error.ts';
import { figureWords } from '../../text/figure.ts';
import { Channel } from '../../worker/channel.ts';
import { Activity } from './activity.ts';
import { Computation, type ComputeRequest, type Phase, type Shown } from './computation.ts';
import { Membership } from './membership.ts';
import { PageElement } from './page-element.ts';
import { defineProperties } from './properties.ts';
import type { SettingsTable, ValuesOf } from './settings.ts';

export { icon } from './icon.ts';
export { settingsTable } from './settings-element.ts';

export type RequestFor<Table extends SettingsTable, Result> = ComputeRequest<
  ValuesOf<Table>,
  Result
>;
export type ShownBy<Table extends SettingsTable, Result> = Shown<ValuesOf<Table>, Result>;

export abstract class Figure<
  Table extends SettingsTable = SettingsTable,
  Result = unknown,
> extends PageElement<Table> {
  /** The table of every figure that is defined, by name. The site's scripts read it from here. */
  static readonly tables: Record<string, SettingsTable> = {};

  /** Paused while the figure is out of sight, and closed when it is removed. */
  readonly channel = new Channel({ onRestart: () => this.restart() });
  readonly #activity = new Activity(
    this.channel,
    () => this.visible,
    () => this.recompute(),
  );
  readonly #computation: Computation<ValuesOf<Table>, Result> = new Computation({
    read: () => {
      const fault = this.store.fault();
      if (fault) {
        throw fault;
      }
      return { settings: this.settings, target: this.target };
    },
    compute: (request) => this.compute(request),
    changed: () => this.requestUpdate(),
    ended: (outcome) => this.report(outcome),
  });
  readonly #membership: Membership = new Membership(this);
  #due = false;

  /**
   * Computes for `request.settings`, and hands what is to be drawn to `request.show`. Returns the
   * `detail` of `uat-result`, or throws a UatError. Only the newest call is reported.
   */
  protected abstract compute(request: RequestFor<Table, Result>): Promise<unknown>;

  /** The figure's content. It must take its full height before there is anything to show. */
  protected abstract draw(): unknown;

  /** Forgets whatever relied on the worker's state, which is gone. */
  protected release(): void {}

  /** What is drawn. A view words a result with these settings, never with the figure's own. */
  get shown(): ShownBy<Table, Result> | undefined {
    return this.#computation.shown;
  }

  get phase(): Phase {
    return this.#computation.phase;
  }

  /** Whether an answer to the present settings is on its way. */
  get loading(): boolean {
    return this.#computation.running;
  }

  /** Why there is no result. */
  get fault(): UatError | undefined {
    return this.#computation.fault;
  }

  protected set fault(fault: UatError | undefined) {
    this.#computation.fault = fault;
  }

  get progress(): Progress | undefined {
    return this.#computation.progress;
  }

  protected set progress(progress: Progress | undefined) {
    this.#computation.progress = progress;
    this.requestUpdate();
  }

  /** Pass these options to `channel.run`, and `status` shows the progress. */
  protected readonly watched = {
    onProgress: (progress: Progress) => {
      this.progress = progress;
    },
  };

  /** Another channel to the one worker. The caller closes it. */
  openChannel(): Channel {
    return new Channel();
  }

  protected settingChanged(name: string): void {
    const faulty = this.store.fault() || this.fault?.detail.values.name === name;
    if (this.table[name]?.cosmetic && !faulty) {
      this.requestUpdate();
    } else {
      this.recompute(name);
    }
    this.#membership.settingChanged(name);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.#activity.started) {
      this.#activity.enlist();
      this.restart();
    }
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    queueMicrotask(() => {
      // An element that was only moved is back by now.
      if (!this.isConnected) {
        this.#activity.stop();
        this.#close();
      }
    });
  }

  protected override noticed(): void {
    this.#activity.update();
    super.noticed();
  }

  #close(): void {
    this.#computation.invalidate([]);
    this.#computation.include(Object.keys(this.table));
    this.channel.close();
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

  /** Calls `compute` once, after all the changes of this moment. `names` are changed settings. */
  protected recompute(...names: string[]): void {
    this.#computation.invalidate(names);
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
      if (this.#activity.started) {
        this.#activity.allow();
        void this.#computation.run();
      }
    });
  }

  /** Announces a result or a UatError. Call it for one that comes other than from `compute`. */
  protected report(outcome: unknown): void {
    this.#computation.end(outcome);
    this.setAttribute('state', this.fault ? 'error' : 'ready');
    this.requestUpdate();
    this.fire(this.fault ? 'uat-error' : 'uat-result', outcome);
  }

  /** For the `catch` of work beside `compute`: announces a UatError, and throws anything else on. */
  protected readonly reportRefusal = (error: unknown): void => {
    if (!(error instanceof UatError)) {
      throw error;
    }
    this.report(error);
  };

  protected override render(): unknown {
    const { fault } = this;
    // The fallback keeps a hidden slot, because MathJax fails on children that have no style.
    const content =
      fault?.code === 'unavailable' && fault.detail.key !== 'core-restarted'
        ? html`<slot></slot><p role="alert">${fault.messageIn(this.language)}</p>`
        : html`<slot hidden></slot>${this.draw()}${this.foot()}`;
    return this.themed(content, this.phase === 'stale' ? 'stale' : '');
  }
}

/** Defines `<uat-name>`, unless another copy of the script already has. */
export function define(
  name: string,
  element: CustomElementConstructor & { table?: SettingsTable },
): void {
  if (customElements.get(`uat-${name}`)) {
    return;
  }
  if (element.table) {
    Figure.tables[name] = element.table;
    defineProperties(element.prototype, element.table);
  }
  customElements.define(`uat-${name}`, element);
}

define('plot', Plot);
