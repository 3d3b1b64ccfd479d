// The C of the table on show, to read, copy or download.
import { html } from 'lit';
import type { Table } from '../../core/firmware.ts';
import { type CFile, writeCFile } from '../../io/export/c/file.ts';
import { asCName } from '../../io/export/c/name.ts';
import { tableInC } from '../../io/export/c/table.ts';
import { abridged, type Part, wholeText } from '../../io/export/text.ts';
import { describe } from '../../text/error.ts';
import { Refusal } from '../../text/fault.ts';
import { figureWords } from '../../text/figure.ts';
import { field, segments } from '../common/controls.ts';
import { copyCode } from '../common/copy-code.ts';
import { download } from '../common/download.ts';
import type { Figure } from '../common/figure.ts';
import type { table as settings } from './settings.ts';
import { tableWords as words } from './words.ts';

/** Longer arrays are cut short on screen, but never in a copy or a file. */
const ROWS_SHOWN = 40;

export class Listing {
  readonly #figure: Figure<typeof settings>;
  #kind: CFile = 'c';
  #copied: string | undefined;

  constructor(figure: Figure<typeof settings>) {
    this.#figure = figure;
  }

  /** The file, or why its name will not do. */
  #parts(table: Table): Part[] | string {
    try {
      const name = asCName('name', this.#figure.settings.name.trim());
      return [...writeCFile(this.#kind, tableInC(table, name))];
    } catch (error) {
      if (!(error instanceof Refusal)) {
        throw error;
      }
      return describe(this.#figure.language, error.fault.detail);
    }
  }

  async #copy(text: string, shown: string): Promise<void> {
    if (await copyCode(this.#figure, text)) {
      this.#copied = shown;
      this.#figure.requestUpdate();
    }
  }

  #download(text: string): void {
    const name = `${this.#figure.settings.name.trim()}.${this.#kind}`;
    download(name, new Blob([text], { type: 'text/plain' }));
  }

  draw(table: Table | undefined): unknown {
    const figure = this.#figure;
    const parts = table && this.#parts(table);
    const file = Array.isArray(parts) ? parts : [];
    const shown = abridged(file, ROWS_SHOWN, (n) => figure.say(words.omitted, { n }));
    const whole = () => wholeText(file);
    const usable = file.length > 0 && figure.phase === 'current';
    const choose = (kind: CFile) => {
      this.#kind = kind;
      figure.requestUpdate();
    };
    const kinds = (['c', 'h'] as const).map((kind) => [kind, `.${kind}`] as const);
    return html`<div class="stack listing"><div class="row wrap">${field(figure, 'name')}
      ${segments(figure.say(words.file), kinds, this.#kind, choose)}
      <div class="row actions">
        <button ?disabled=${!usable} @click=${() => this.#copy(whole(), shown)}>${figure.say(
          this.#copied === shown ? figureWords.copied : figureWords.copy,
        )}</button>
        <button ?disabled=${!usable} @click=${() => this.#download(whole())}>${figure.say(words.download)}</button>
      </div></div>${
        typeof parts === 'string'
          ? html`<p class="code bad" role="alert">${parts}</p>`
          : html`<pre class="code dims" part="code" tabindex="0" role="region" aria-label=${figure.say(words.code)}
              translate="no">${figure.phase === 'stale' ? '' : shown}</pre>`
      }</div>`;
  }
}
