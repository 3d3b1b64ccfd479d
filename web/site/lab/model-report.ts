// Under a layered network that the reader brought: its error as it runs, and the smallest network
// that the lab can build with the same error.
import { html, nothing, render } from 'lit/html.js';
import type { AnyMethod, AnyNetwork, Bound } from '../../core/types.ts';
import type { Figure } from '../../figures/common/figure.ts';
import { methods } from '../../figures/common/methods.ts';
import { errorAsRun } from '../../io/export/about.ts';
import { activationsIn, needsMaths } from '../../io/export/activations.ts';
import { toLayers } from '../../io/layers.ts';
import { modelWords as words } from '../../text/model.ts';
import { say } from '../../text/words.ts';
import type { Channel } from '../../worker/channel.ts';
import { language } from '../shell/preferences.ts';
import { only } from '../state/state.ts';
import { viewOf } from '../state/targets.ts';
import type { Stage } from './stage.ts';

/** The methods that need the fewest neurons, by the number of inputs. */
const RIVALS: Record<1 | 2, AnyMethod[]> = {
  1: ['fewest-relus', 'deep-lines', 'fitted-sigmoids'],
  2: ['tents', 'fitted-sigmoids'],
};

interface Findings {
  /** What the figure showed when these were asked for. */
  about: unknown;
  network: AnyNetwork;
  error: Bound;
  /** `null` if no method reaches the error. Undefined until all have been tried. */
  smallest?: { method: AnyMethod; neurons: number } | null;
}

export class ModelReport {
  readonly #stage: Stage;
  readonly #element = document.createElement('section');
  #findings: Findings | undefined;
  #channel: Channel | undefined;

  /** `after` holds the stage's figure. */
  constructor(stage: Stage, after: Element) {
    this.#stage = stage;
    this.#element.className = 'model-report';
    this.#element.ariaLive = 'polite';
    after.after(this.#element);
    new MutationObserver(() => this.update()).observe(after, {
      subtree: true,
      attributeFilter: ['state'],
    });
  }

  update(): void {
    const figure: Figure & { result?: { error?: Bound } } = this.#stage.figure;
    const { network } = figure.settings as { network?: AnyNetwork };
    const isModel = viewOf(figure.figureName) === 'approx' && network && 'layers' in network;
    const error = isModel && figure.phase === 'current' ? figure.result?.error : undefined;
    if (error !== this.#findings?.about) {
      this.#channel?.close();
      this.#findings =
        network && error && error.upper < Infinity ? { about: error, network, error } : undefined;
      if (this.#findings) {
        this.#channel = figure.openChannel();
        void this.#investigate(this.#findings, figure.target, this.#channel);
      }
    }
    this.#element.hidden = !isModel;
    render(this.#findings ? this.#lines(this.#findings) : nothing, this.#element);
  }

  async #investigate(
    findings: Findings,
    target: Figure['target'],
    channel: Channel,
  ): Promise<void> {
    const { network, error } = findings;
    const rounding = await channel.run('rounding', { target, network }).catch(() => Infinity);
    findings.error = { ...error, rounding };
    let smallest = null;
    for (const method of RIVALS[toLayers(network).inputs]) {
      if (findings !== this.#findings) {
        return;
      }
      this.update();
      // A method that refuses this error is out of the running.
      const neurons = await channel
        .run('neuronsNeeded', { target, method, epsilon: error.upper })
        .catch(() => undefined);
      if (neurons !== undefined && neurons < (smallest?.neurons ?? Infinity)) {
        smallest = { method, neurons };
      }
    }
    findings.smallest = smallest;
    this.update();
  }

  #show(method: string, epsilon: number): void {
    const { figure, attributes } = this.#stage.state;
    const rest = only(attributes, (name) => !['network', 'neurons', 'highlight'].includes(name));
    void this.#stage.go({ figure, attributes: { ...rest, method, epsilon: String(epsilon) } });
  }

  #lines({ network, error, smallest }: Findings): unknown {
    const lang = language();
    const { precision = 'float64' } = network;
    const upper = errorAsRun(error);
    const { rounding } = error;
    const isCurved = activationsIn(toLayers(network)).some(needsMaths);
    const said =
      upper < Infinity ? [words.asRun, ...(isCurved ? [words.assumption] : [])] : [words.notAsRun];
    const asRun =
      rounding === undefined
        ? ''
        : said.map((phrase) => say(lang, phrase, { precision, upper, rounding })).join(' ');
    // Build names the worst point of a curve itself, and only marks that of a surface.
    const [x, y] = [error.at].flat();
    const worst = y === undefined ? '' : `${say(lang, words.worstAt, { x, y })} `;
    if (!smallest) {
      return html`<p>${worst}${asRun}</p><p class="note">${say(lang, smallest === null ? words.unmatched : words.comparing)}</p>`;
    }
    // Scalers and batch normalization are layers too, but nobody counts them as neurons.
    const active = toLayers(network)
      .layers.slice(0, -1)
      .filter(({ activation }) => activation !== 'identity');
    const own = active.reduce((count, { biases }) => count + biases.length, 0);
    const values = {
      n: smallest.neurons,
      method: say(lang, methods[smallest.method].name),
      own,
    };
    return html`<p>${worst}${asRun}</p><p>${say(lang, words.smallest, values)}
      <button class="link" @click=${() => this.#show(smallest.method, error.upper)}>${say(lang, words.showIt)}</button></p>`;
  }
}
