// The base of every figure: typed settings, words, and the frame around what it draws.
import { type CSSResultGroup, html, nothing } from 'lit';
import { Plot } from '../../chart/plot.ts';
import type { PlotSpec } from '../../chart/spec.ts';
import type { Target } from '../../core/types.ts';
import { figureWords as words } from '../../text/figure.ts';
import { type Language, type Phrase, say, type Values } from '../../text/words.ts';
import { controlStyle } from './control-style.ts';
import { LiveElement } from './live.ts';
import {
  type Changes,
  choice,
  MOST_LINKED_ROWS,
  type SettingsTable,
  subset,
  text,
  type ValuesOf,
} from './settings.ts';
import { frameStyle } from './style.ts';
import type { targetSettings } from './target.ts';
import { writeLink } from './write-link.ts';

/** Completes a figure's table with the settings that all figures have. */
export function settingsTable<Own extends SettingsTable>(own: Own): Own {
  const names = Object.keys(own);
  const usual = names.filter((name) => own[name]?.label && !own[name].tucked);
  const cosmetic = true;
  return {
    panels: subset(['plot', 'sentence'], ['plot', 'sentence'], { cosmetic }),
    ...own,
    controls: subset(names, usual, { cosmetic }),
    theme: choice(['auto', 'light', 'dark'], 'auto', { cosmetic }),
    'lab-url': text(undefined, { cosmetic }),
  };
}

/** Defines `<uat-name>`, unless another copy of the script already has. */
export function define(name: string, element: CustomElementConstructor): void {
  if (!customElements.get(`uat-${name}`)) {
    customElements.define(`uat-${name}`, element);
  }
}

define('plot', Plot);

type Common = { controls: string[]; panels: string[]; theme: string; 'lab-url'?: string };

export abstract class Figure<Table extends SettingsTable = SettingsTable> extends LiveElement {
  static override styles: CSSResultGroup = [frameStyle, controlStyle];

  /** The figure's content. It must take its full height before there is anything to show. */
  protected abstract draw(): unknown;

  get settings(): ValuesOf<Table> {
    return this.store.values as ValuesOf<Table>;
  }

  get #common(): Common {
    return this.store.values as Common;
  }

  /** As in links: `approx` for `<uat-approx>`. */
  get figureName(): string {
    return this.localName.slice(4);
  }

  get language(): Language {
    return this.surroundings?.language ?? 'en';
  }

  /** Only a figure whose table has `targetSettings` has a target. */
  get target(): Target {
    const { f, domain, points } = this.store.values as ValuesOf<ReturnType<typeof targetSettings>>;
    return points ?? { f, domain };
  }

  set target(target: Target | undefined) {
    const { f, domain } = (target ?? {}) as Partial<Record<string, unknown>>;
    const points = target && f === undefined ? target : undefined;
    this.assign({ f, domain, points } as Changes<Table>);
  }

  /** Whether a setting was given, and is not merely at its default. */
  has(name: keyof Table & string): boolean {
    return this.store.has(name);
  }

  /** Sets typed values, and their attributes with them. Names the table lacks are passed over. */
  assign(changes: Changes<Table>): void {
    for (const [name, value] of Object.entries(changes)) {
      this.store.write(name, value);
    }
    this.requestUpdate();
  }

  /** As `assign`, on behalf of the reader: it fires `uat-change`. */
  change(changes: Changes<Table>): void {
    this.assign(changes);
    this.fire('uat-change', Object.keys(changes));
  }

  /** The reader typed this for a setting. It need not be valid yet. */
  enter(name: keyof Table & string, typed: string): void {
    this.setAttribute(name, typed);
    this.fire('uat-change', [name]);
  }

  /** The attributes that show exactly this; undefined if a table of numbers exceeds `mostRows`. */
  snapshot(mostRows = MOST_LINKED_ROWS): Record<string, string> | undefined {
    return this.store.snapshot(mostRows);
  }

  /** Whether the control for a setting shows. */
  offers(name: keyof Table & string): boolean {
    return this.#common.controls.includes(name);
  }

  shows(panel: string): boolean {
    return this.#common.panels.includes(panel);
  }

  say(phrase: Phrase, values?: Values): string {
    return say(this.language, phrase, values);
  }

  /** Whether what is drawn no longer answers the settings, and so is dimmed. */
  get stale(): boolean {
    return !!(this.fault ?? this.progress);
  }

  /** A plot, or the room for it. Its height is that of the CSS class `plot`, or of `classes`. */
  plot(spec: PlotSpec | undefined, classes = ''): unknown {
    const { zoomIn, zoomOut, showAll, keys } = words;
    const said = Object.entries({ zoomIn, zoomOut, showAll, keys }).map(([key, phrase]) => [
      key,
      this.say(phrase),
    ]);
    return spec
      ? html`<uat-plot class="plot ${classes}" .spec=${spec} .words=${Object.fromEntries(said)}></uat-plot>`
      : html`<div class="plot ${classes}"></div>`;
  }

  protected override noticed(): void {
    super.noticed();
    if (!this.visible && !this.surroundings?.printing) {
      return;
    }
    // Paper is laid out as soon as this returns, and a canvas does not follow CSS by itself.
    this.performUpdate();
    this.#redraw();
  }

  override attributeChangedCallback(name: string): void {
    super.attributeChangedCallback(name);
    if (name === 'theme') {
      void this.updateComplete.then(() => this.#redraw());
    }
  }

  #redraw(): void {
    for (const plot of this.renderRoot.querySelectorAll<Plot>('uat-plot')) {
      plot.redraw();
    }
  }

  /** Where the lab shows this, or another figure with the same settings but for `changes`. */
  labLink(
    figure = this.figureName,
    changes: Record<string, string | undefined> = {},
  ): string | undefined {
    const base = this.#common['lab-url']?.split('#')[0];
    const attributes = base === undefined ? undefined : this.snapshot();
    const anchor = Object.assign(document.createElement('a'), { href: base });
    if (!attributes || !/^(https?|file):$/.test(anchor.protocol)) {
      return undefined;
    }
    const kept = Object.entries({ ...attributes, ...changes, lang: this.language }).filter(
      ([name, text]) => text !== undefined && !/^(controls|panels|theme|lab-url)$/.test(name),
    );
    return `${base}#${writeLink(figure, Object.fromEntries(kept))}`;
  }

  protected override render(): unknown {
    const { dark, paper = '', printing } = this.surroundings ?? {};
    const { theme } = this.#common;
    const own = theme !== 'auto' && (theme === 'dark') !== dark;
    const shade = !printing && (own ? !dark : dark) ? 'dark' : '';
    const full = this.matches(':fullscreen');
    const link = this.labLink();
    const sheet = this.renderRoot.firstElementChild as HTMLElement | null;
    sheet?.style.setProperty('--page', own || printing || full ? '' : paper);
    const toggle = () => (full ? document.exitFullscreen() : this.requestFullscreen());
    const label = this.say(words.fullScreen);
    // The fallback keeps a hidden slot, because MathJax fails on children that have no style.
    return html`<div class="figure ${shade} ${own ? 'own' : ''} ${this.stale ? 'stale' : ''}"
      lang=${this.language} part="figure">${
        this.fault?.code === 'unavailable' && this.fault.detail.key !== 'core-restarted'
          ? html`<slot></slot><p role="alert">${this.fault.messageIn(this.language)}</p>`
          : html`<slot hidden></slot>${this.draw()}<div class="foot">
              ${link && html`<a href=${link} target="_blank">${this.say(words.openInLab)}</a>`}
              ${
                document.fullscreenEnabled
                  ? html`<button class="quiet" aria-label=${label} title=${label} aria-pressed=${full}
                      @click=${toggle}>${icon('M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4')}</button>`
                  : nothing
              }</div>`
      }</div>`;
  }
}

/** A line drawing on a 16 × 16 grid, in the colour of the text. */
export function icon(path: string): unknown {
  return html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${path}></path></svg>`;
}
