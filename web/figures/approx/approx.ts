// <uat-approx>: a target, the network that imitates it, and the proven error.
import type { PropertyValues } from 'lit';
import type { Range } from '../../chart/spec.ts';
import type { Bound } from '../../core/types.ts';
import { UatError } from '../../text/error.ts';
import { sameContents } from '../../worker/same.ts';
import { building, CheckedMends } from '../common/checked-mends.ts';
import { Figure, type RequestFor } from '../common/figure.ts';
import { type Changes, differences } from '../common/settings.ts';
import { diagramStyle } from '../diagram/style.ts';
import { Editor } from './editor.ts';
import { SteadyHeights } from './heights.ts';
import { layout } from './layout.ts';
import { candidateMends } from './mends.ts';
import type { Attention, Scene } from './scene.ts';
import { SceneLoader } from './scene-loader.ts';
import {
  buildRequest,
  differOnlyInSize,
  overlayOf,
  pinnedOf,
  type Settings,
  table,
} from './settings.ts';
import { approxStyle } from './style.ts';
import type { BuildView } from './view.ts';

/** The cosmetic settings that need something more from the worker. */
const LOOKS = ['view', 'overlay', 'highlight', 'panels', 'controls'];

export class Approx extends Figure<typeof table, Scene> {
  static override table = table;
  static override styles = [Figure.styles, diagramStyle, approxStyle];

  readonly #loader = new SceneLoader(this.channel, () => ({
    range: this.settings.view,
    overlay: overlayOf(this.settings),
    pinned: pinnedOf(this.settings),
    diagram: this.shows('network'),
    table: this.shows('weights'),
    copy: this.shows('code') || this.offers('network'),
  }));
  readonly #heights = new SteadyHeights(() => this.requestUpdate());
  readonly #mends = new CheckedMends(this, building(buildRequest));
  readonly #editor: Editor = new Editor(this, () => this.#followHeights());
  #lastDrawn: Settings = this.settings;
  /** A view that the author gave, and the one that the reader last zoomed to. */
  #given: Range | undefined;
  #zoomed: Range | undefined;

  constructor() {
    super();
    this.addEventListener('keydown', (event) => {
      // A box of text has an undo of its own.
      const typing = (event.composedPath()[0] as Element).matches('.box, .formula');
      const key = (event.ctrlKey || event.metaKey) && !typing && event.code;
      if (key === 'KeyZ' || key === 'KeyY') {
        event.preventDefault();
        this.#editor[key === 'KeyY' || event.shiftKey ? 'redo' : 'undo']();
      }
    });
  }

  /** A network that the reader gives up for a construction can be brought back. */
  override change(changes: Changes<typeof table>): void {
    const { network } = this.settings;
    if (network && 'network' in changes && !changes.network) {
      this.setAside.network = { network };
    }
    super.change(changes);
  }

  get result(): { neurons: number; error: Bound } | undefined {
    const built = this.fault ? undefined : this.shown?.result.build.built;
    return built && { neurons: built.neurons, error: built.error };
  }

  protected override release(): void {
    this.#loader.forget();
    this.#mends.clear();
  }

  protected async compute(request: RequestFor<typeof table, Scene>): Promise<unknown> {
    const { settings, show } = request;
    const [from, to] = settings.view ?? [];
    const view = { from, to, columns: this.#loader.attention.columns };
    this.#mends.clear();
    const build = await this.channel.run(
      'build',
      { ...buildRequest(settings), view },
      this.watched,
    );
    if (!build) {
      return undefined;
    }
    const { built, refused } = build;
    const before = this.shown;
    const last = before && differOnlyInSize(before.settings, settings) && before.result.build.built;
    const rose =
      built && last && last.neurons < built.neurons && last.error.upper < built.error.lower;
    await this.#loader.load(build, (scene) => {
      show({ ...scene, ...(rose && { better: last.cells }) });
      this.#followHeights();
    });
    if (refused) {
      if (request.isNewest()) {
        void this.#mends.check(candidateMends(settings, build));
      }
      throw new UatError(refused);
    }
    return built && { neurons: built.neurons, error: built.error };
  }

  #followHeights(): void {
    if (this.shown) {
      this.#heights.follow(this.shown, this.shows('residual'), this.#editor.dragging);
    }
    this.requestUpdate();
  }

  #attend(to: Partial<Attention>): void {
    if (to.pointer !== undefined) {
      this.#editor.pointAt(to.pointer);
    }
    this.#loader.attend(to).catch(this.reportRefusal);
  }

  protected override willUpdate(properties: PropertyValues): void {
    super.willUpdate(properties);
    this.#editor.follow();
    const { settings } = this;
    if (!settings.view || settings.view !== this.#zoomed) {
      this.#given = settings.view;
    }
    if (differences(settings, this.#lastDrawn).some((name) => LOOKS.includes(name))) {
      this.#attend({});
    }
    this.#lastDrawn = settings;
  }

  protected draw(): unknown {
    const domain = this.shown?.result.build.domain ?? [0, 1];
    const [from, to] = this.#given ?? domain;
    const limits: Range = [Math.min(domain[0], from), Math.max(domain[1], to)];
    const view: BuildView = {
      editor: this.#editor,
      heights: this.#heights.heights,
      limits,
      attend: (attention) => this.#attend(attention),
      pin: (index) => {
        const nth = index === undefined ? undefined : index + 1;
        this.change({ highlight: nth === this.settings.highlight ? undefined : nth });
      },
      zoomTo: (range) => {
        this.#zoomed = range ?? (sameContents(limits, domain) ? undefined : limits);
        this.change({ view: this.#zoomed });
      },
    };
    return layout(this, view, this.#mends.working);
  }
}
