// <uat-rates>: how fast each method's proven error falls as neurons are added.
import { html, nothing } from 'lit';
import { UatError } from '../../text/error.ts';
import { errorScale, sentence, slider } from '../common/controls.ts';
import { Figure, type RequestFor } from '../common/figure.ts';
import { domainMend, status } from '../common/status.ts';
import { targetNames } from '../common/target.ts';
import { targetInput } from '../common/target-input.ts';
import type { Attention, Comparison, Curves, Opened, RatesView } from './comparison.ts';
import { ratesPlot } from './plot.ts';
import { hasTwoInputs, plan, quickestFirst, table } from './settings.ts';
import { ratesStyle, ratesTable } from './table.ts';
import type { RatesPartial } from './task.ts';
import { verdict } from './verdict.ts';

type Request = RequestFor<typeof table, Comparison>;

function add(curves: Curves, partial: RatesPartial): void {
  if ('scales' in partial) {
    curves.scales = partial.scales;
  } else if ('why' in partial.outcome) {
    curves.refusals[partial.method] = partial.outcome.why;
  } else {
    const { method, count, outcome } = partial;
    curves.points.push({ method, neurons: count, error: outcome.error });
  }
}

export class Rates extends Figure<typeof table, Comparison> {
  static override table = table;
  static override styles = [Figure.styles, ratesStyle];

  /** The curves do not depend on ε, so they outlive a change of it, finished or not. */
  #curves: Curves = { points: [], refusals: {} };
  #curvesDone: Promise<void> | undefined;
  /** Shows what the newest request has so far. */
  #showSoFar = () => {};
  #workingDomain: readonly number[] | undefined;
  #attention: Attention = { count: 20, lit: undefined };

  /** Fires `uat-open` with settings for Build, and follows `lab-url` if there is one. */
  #open(settings: Opened): void {
    this.fire('uat-open', settings);
    const written = Object.entries(settings).map(([name, value]) => [name, `${value}`]);
    const changes = { methods: undefined, epsilon: undefined, ...Object.fromEntries(written) };
    const link = this.labLink(hasTwoInputs(this.settings) ? 'surface' : 'approx', changes);
    if (link) {
      window.open(link, '_blank', 'noopener');
    }
  }

  async #computeCurves({ target, settings }: Request): Promise<void> {
    const curves: Curves = { points: [], refusals: {} };
    this.#curves = curves;
    this.#workingDomain = undefined;
    const onPartial = (partial: RatesPartial) => {
      add(curves, partial);
      this.#showSoFar();
    };
    const request = { target, plan: plan(settings) };
    const result = await this.channel.run('rates', request, { onPartial });
    this.#workingDomain = result?.workingDomain;
    if (result?.refused) {
      throw new UatError(result.refused);
    }
  }

  protected async compute(request: Request): Promise<unknown> {
    const { target, settings, changed, show } = request;
    if ([...targetNames, 'methods'].some((name) => changed.has(name))) {
      this.#curvesDone = this.#computeCurves(request);
    }
    const curves = this.#curves;
    const needs: Comparison['needs'] = {};
    const showSoFar = () => curves.scales && show({ ...curves, needs });
    this.#showSoFar = showSoFar;
    const asked = { target, methods: quickestFirst(settings), epsilon: settings.epsilon };
    const needsDone = this.channel.run('needs', asked, {
      // Each method starts its own count anew, so the bar counts the methods.
      onProgress: () => {
        const fraction = Object.keys(needs).length / asked.methods.length;
        this.progress = { stage: 'building', fraction };
      },
      onPartial: ({ method, outcome }) => {
        needs[method] = outcome;
        showSoFar();
      },
    });
    const tableDone = needsDone.then(() => {
      if (request.isNewest()) {
        this.progress = undefined;
        showSoFar();
      }
    });
    for (const outcome of await Promise.allSettled([this.#curvesDone, tableDone])) {
      if (outcome.status === 'rejected') {
        throw outcome.reason;
      }
    }
    return { points: curves.points, needs };
  }

  protected draw(): unknown {
    const { shown } = this;
    const scales = shown?.result.scales;
    const view: RatesView = {
      ...this.#attention,
      attend: (to) => {
        Object.assign(this.#attention, to);
        this.requestUpdate();
      },
      open: (settings) => this.#open(settings),
      opens: this.hasAttribute('lab-url') || this.offers('methods'),
    };
    return html`${targetInput(this, scales?.reading)}
      ${status(this, domainMend(this, this.#workingDomain))}
      <div class="both"><div class="stack">
        ${this.shows('plot') ? this.plot(scales && ratesPlot(this, shown, scales, view)) : nothing}
        ${slider(this, 'epsilon', errorScale(scales?.spread ?? 1, 5))}
        ${sentence(this, shown && verdict(this, shown))}</div>
        ${this.shows('table') ? ratesTable(this, view) : nothing}
      </div>`;
  }
}
