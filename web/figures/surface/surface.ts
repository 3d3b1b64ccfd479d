// <uat-surface>: a target of two inputs, the network that imitates it, and the proven error.
import type { PropertyValues } from 'lit';
import type { SurfaceBound } from '../../core/types.ts';
import { UatError } from '../../text/error.ts';
import type { Outline } from '../../worker/tasks/outline.ts';
import { CheckedMends } from '../common/checked-mends.ts';
import { Figure, type RequestFor } from '../common/figure.ts';
import { diagramStyle } from '../diagram/style.ts';
import { reliefStyle } from '../relief/style.ts';
import { layout } from './layout.ts';
import { candidateMends } from './mends.ts';
import { requestOf, table } from './settings.ts';
import { surfaceStyle } from './style.ts';
import type { NeuronPicture, SurfaceResult } from './task.ts';

export class Surface extends Figure<typeof table, SurfaceResult> {
  static override table = table;
  static override styles = [Figure.styles, diagramStyle, reliefStyle, surfaceStyle];

  readonly #mends = new CheckedMends<typeof table>(this, (channel, settings) =>
    channel.run('surface', requestOf(settings)),
  );
  #hovered: number | undefined;
  #outline: Outline | undefined;
  #neuron: NeuronPicture | undefined;
  /** What the last outline and the last neuron were asked for. */
  #asked: { result?: SurfaceResult; around?: number | false; lit?: number | undefined } = {};

  get result(): { neurons: number; error: SurfaceBound } | undefined {
    const built = this.fault ? undefined : this.shown?.result.built;
    return built && { neurons: built.neurons, error: built.error };
  }

  protected override release(): void {
    this.#mends.clear();
  }

  protected async compute(request: RequestFor<typeof table, SurfaceResult>): Promise<unknown> {
    this.#mends.clear();
    const result = await this.channel.run('surface', requestOf(request.settings), this.watched);
    if (!result) {
      return undefined;
    }
    request.show(result);
    const { built, refused } = result;
    if (refused) {
      if (request.isNewest()) {
        void this.#mends.check(candidateMends(request.settings, refused));
      }
      throw new UatError(refused);
    }
    return built && { neurons: built.neurons, error: built.error };
  }

  /** Applies an answer, unless another network has come on show since it was asked for. */
  #fetch<Answer>(asking: Promise<Answer>, apply: (answer: Answer) => void): void {
    const { result } = this.#asked;
    asking.then((answer) => {
      if (result === this.#asked.result) {
        apply(answer);
        this.requestUpdate();
      }
    }, this.reportRefusal);
  }

  protected override willUpdate(properties: PropertyValues): void {
    super.willUpdate(properties);
    const result = this.shown?.result;
    if (!result?.built) {
      this.#outline = this.#neuron = undefined;
      return;
    }
    const { domain } = result.picture;
    const pinned = this.settings.highlight && this.settings.highlight - 1;
    const before = this.#asked.result === result ? this.#asked : {};
    const around = this.shows('network') && (pinned ?? 0);
    const lit = this.#hovered ?? pinned;
    this.#asked = { result, around, lit };
    if (around !== false && around !== before.around) {
      this.#fetch(this.channel.run('layers', { sides: domain, around }), (outline) => {
        this.#outline = outline ?? this.#outline;
      });
    }
    if (lit === undefined) {
      this.#neuron = undefined;
    } else if (lit !== before.lit) {
      this.#fetch(this.channel.run('surfaceNeuron', { domain, index: lit }), (neuron) => {
        this.#neuron = lit === this.#asked.lit ? neuron : this.#neuron;
      });
    }
  }

  protected draw(): unknown {
    return layout(this, {
      outline: this.#outline,
      neuron: this.#neuron,
      mends: this.#mends.working,
      hover: (index) => {
        this.#hovered = index;
        this.requestUpdate();
      },
    });
  }
}
