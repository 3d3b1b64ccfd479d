// <uat-approx>: a target, the network that imitates it, and the proven error.
import { html, nothing, type PropertyValues } from 'lit';
import type { Range } from '../../chart/spec.ts';
import type { ApproximateOptions, Bound, Network, PointsTarget, Target } from '../../core/types.ts';
import { approxWords as words } from '../../text/approx.ts';
import { UatError } from '../../text/error.ts';
import { figureWords } from '../../text/figure.ts';
import type { BuildResult } from '../../worker/tasks/approx.ts';
import { legend, segments, sentence } from '../shared/controls.ts';
import { Figure } from '../shared/figure.ts';
import { status } from '../shared/status.ts';
import { targetInput } from '../shared/target-input.ts';
import { diagram } from './diagram.ts';
import { type Heights, heightsOf } from './heights.ts';
import { methodPicker, overlaySwitches, sizeSlider } from './pickers.ts';
import { gapPlot, mainPlot } from './plots.ts';
import { Scene, type Shown } from './scene.ts';
import { methods, table } from './settings.ts';
import { approxStyle } from './style.ts';
import { mends, verdict } from './verdict.ts';
import { weightsTable } from './weights.ts';

/** The request that a result answers. Settings run ahead of it while a slider moves. */
export interface Asked {
  target: Target;
  options?: ApproximateOptions | undefined;
  /** Results in one series differ only in their size. */
  series: number;
  /** A smaller size, just left, whose error was smaller too. */
  better?: number;
}

/** How long a slider must rest before the axes follow it. */
const REST_MS = 450;

export class Approx extends Figure<typeof table> {
  static override table = table;
  static override styles = [Figure.styles, approxStyle];

  readonly scene = new Scene(this);
  heights: Heights = { main: [-1, 1], gap: [-1, 1] };
  readonly #asked = new WeakMap<BuildResult, Asked>();
  #series = 0;
  #framing = '';
  #rest: ReturnType<typeof setTimeout> | undefined;
  #seen: unknown;
  /** A view that the author gave, and the one that the reader last zoomed to. */
  #given: Range | undefined;
  #zoomed: Range | undefined;

  /** A network made elsewhere. While it is set, it is proven and shown in place of a built one. */
  get network(): Network | undefined {
    return this.settings.network;
  }

  set network(network: Network | undefined) {
    this.assign({ network });
  }

  get result(): { neurons: number; error: Bound } | undefined {
    const built = this.fault ? undefined : this.scene.result?.built;
    return built && { neurons: built.neurons, error: built.error };
  }

  /** The points of the target that is drawn, if it is a table. */
  get points(): PointsTarget | undefined {
    const target = this.#shownAsked?.target;
    return target && 'f' in target ? undefined : target;
  }

  get hasRectangles(): boolean {
    const { network, method } = this.settings;
    return network ? network.activation === 'step' : /steps|bumps/.test(methods[method].family);
  }

  get overlay(): 'neurons' | 'rectangles' | undefined {
    const { overlay } = this.settings;
    return overlay === 'neurons' || (overlay === 'rectangles' && this.hasRectangles)
      ? overlay
      : undefined;
  }

  /** How far the reader can zoom out: the domain, and any view beyond it that was given. */
  get limits(): Range {
    const [lo, hi] = this.scene.shown?.result.domain ?? [0, 1];
    const [from, to] = this.#given ?? [lo, hi];
    return [Math.min(lo, from), Math.max(hi, to)];
  }

  get #shownAsked(): Asked | undefined {
    return this.scene.shown && this.#asked.get(this.scene.shown.result);
  }

  override get stale(): boolean {
    return !!this.fault && this.fault.detail !== this.scene.shown?.result.refused?.detail;
  }

  protected override release(): void {
    this.scene.result = undefined;
  }

  protected async compute(changed: ReadonlySet<string>): Promise<unknown> {
    const { scene, target, settings } = this;
    const { method, neurons, epsilon, network, view } = settings;
    if ([...changed].some((name) => name !== 'neurons' && name !== 'epsilon')) {
      this.#series++;
    }
    const own = (methods[method].options ?? []).map((name) => [name, settings[name]]);
    const options: ApproximateOptions | undefined = network
      ? undefined
      : { method, ...(epsilon ? { epsilon } : { neurons }), ...Object.fromEntries(own) };
    const asked: Asked = { target, options, series: this.#series };
    const request = {
      target,
      options,
      network,
      view: { from: view?.[0], to: view?.[1], columns: scene.columns },
    };
    const result = await this.channel.run('build', request, this.watched);
    if (!result) {
      return undefined;
    }

    const { built } = result;
    const last =
      scene.result && this.#asked.get(scene.result)?.series === asked.series && scene.result.built;
    if (built && last && last.neurons < built.neurons && last.error.upper < built.error.lower) {
      asked.better = last.cells;
    }
    this.#asked.set(result, asked);
    scene.result = result;
    await scene.look();
    if (result.refused) {
      throw new UatError(result.refused);
    }
    return built && { neurons: built.neurons, error: built.error };
  }

  /** Puts up what the scene has fetched. The axes hold still while only the size changes. */
  show(shown: Shown): void {
    const before = this.scene.shown;
    this.scene.shown = shown;
    const { options, series } = this.#shownAsked ?? {};
    const { from, to } = shown.picture.view;
    const fit = () => {
      const withZero = !!shown.overlay || options?.edges === 'inside';
      this.heights = heightsOf(shown, withZero, !options);
      this.requestUpdate();
    };
    const framing = `${[series, from, to, shown.overlay?.kind, !shown.result.built]}`;
    if (framing !== this.#framing || shown.result !== before?.result) {
      clearTimeout(this.#rest);
      if (framing === this.#framing) {
        this.#rest = setTimeout(fit, REST_MS);
      } else {
        fit();
      }
    }
    this.#framing = framing;
    this.requestUpdate();
  }

  /** The reader's attention, or the plot's width, has moved. */
  attend(to: Partial<Pick<Scene, 'pointer' | 'hovered' | 'firstRow' | 'columns'>> = {}): void {
    Object.assign(this.scene, to)
      .look()
      .catch((error: unknown) => {
        if (!(error instanceof UatError)) {
          throw error;
        }
        this.report(error);
      });
  }

  /** Keeps a neuron lit, or lets it go if it was. */
  pin(index = NaN): void {
    this.change({
      highlight: this.settings.highlight === index + 1 ? undefined : index + 1 || undefined,
    });
  }

  zoomTo(view: Range | undefined): void {
    const wide = `${this.limits}` !== `${this.scene.shown?.result.domain}`;
    this.#zoomed = view ?? (wide ? this.limits : undefined);
    this.change({ view: this.#zoomed });
  }

  protected override willUpdate(properties: PropertyValues): void {
    super.willUpdate(properties);
    const { view, overlay, highlight, panels } = this.settings;
    if (!view || view !== this.#zoomed) {
      this.#given = view;
    }
    const seen = `${[view, overlay, highlight, panels]}`;
    if (seen !== this.#seen) {
      this.attend();
    }
    this.#seen = seen;
  }

  #inside(): unknown {
    const kinds = (['network', 'weights'] as const).filter((name) => this.shows(name));
    const tabs = [
      ['network', this.say(words.diagram)],
      ['weights', this.say(words.weights)],
    ] as const;
    const choose = (to: (typeof kinds)[number]) =>
      this.change({ panels: this.settings.panels.map((name) => (name === kinds[0] ? to : name)) });
    return kinds.map(
      (kind) =>
        html`<div class="card">${
          this.offers('panels') && !kinds[1]
            ? segments(this.say(words.panels), tabs, kind, choose)
            : nothing
        }${kind === 'network' ? diagram(this) : weightsTable(this)}</div>`,
    );
  }

  protected draw(): unknown {
    const { shown } = this.scene;
    const built = shown?.result.built;
    const asked = this.#shownAsked;
    const picker = methodPicker(this);
    const beside = this.shows('network') || this.shows('weights');
    const result = sentence(this, built && asked && verdict(this, built, asked));
    const key = legend([
      [this.say(figureWords.target), 'target'],
      [this.say(figureWords.network), 'network'],
      [this.say(words.band), 'target band'],
    ]);
    const main = html`${status(this, mends(this))}${
      this.shows('plot') ? [key, this.plot(shown && mainPlot(this, shown))] : nothing
    }${
      this.shows('residual')
        ? [legend([[this.say(words.gap), '']]), this.plot(shown && gapPlot(this, shown), 'gap')]
        : nothing
    }${sizeSlider(this)}`;
    return html`${targetInput(this, this.stale ? undefined : shown?.result.reading)}${
      beside
        ? html`<div class="columns"><div class="main">${main}${result}</div>
            <div class="side">${picker}${this.#inside()}${overlaySwitches(this)}</div></div>`
        : html`${main}${picker}${overlaySwitches(this)}${result}`
    }`;
  }
}
