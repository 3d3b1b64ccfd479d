import { html, nothing } from 'lit/html.js';
import type { AnyMethod } from '../../core/types.ts';
import { methods as presented } from '../../figures/common/methods.ts';
import { errorAsRun, sidesOfTarget } from '../../io/export/about.ts';
import { lookupBytes, lookupCount } from '../../io/export/lookup.ts';
import { messageOf } from '../../io/faults.ts';
import { exportWords as words } from '../../text/export.ts';
import { modalWords } from '../../text/modal.ts';
import { formatNumber } from '../../text/numbers.ts';
import type { Channel } from '../../worker/channel.ts';
import { Handover } from '../modal/handover.ts';
import { Modal, select, tabs } from '../modal/modal.ts';
import { networkInWords } from '../modal/network-words.ts';
import { paced } from '../modal/paced.ts';
import type { LabHost } from '../shell/tools.ts';
import {
  type Choice,
  type COptions,
  choicesFor,
  type Draft,
  draft,
  fileName,
  isC,
} from './draft.ts';
import { builtSubject, comparison, type Subject, shownSubject, withRounding } from './subject.ts';

const NAMES = {
  json: 'JSON',
  csv: 'CSV',
  numpy: 'NumPy',
  pytorch: 'PyTorch',
  c: 'C',
  onnx: 'ONNX',
};

/** The dialog opens on the format that was last looked at. */
let lastChoice: Choice = 'json';

function formatSize(bytes: number): string {
  const power = bytes < 1e3 ? 0 : bytes < 1e6 ? 1 : 2;
  return `${formatNumber(bytes / 1000 ** power, 3)}\u00a0${['B', 'kB', 'MB'][power]}`;
}

export class ExportDialog extends Modal {
  readonly #figure: LabHost['figure'];
  readonly #showFigure: LabHost['show'];
  readonly #channel: Channel;
  readonly #handover = new Handover(this);
  #method: AnyMethod | undefined;
  #subject: Subject | undefined;
  #choice = lastChoice;
  #c: COptions = { name: '', file: 'c' };
  #draft: Draft | undefined;
  #problem = '';
  /** The fraction written of a file on its way. */
  #written: number | undefined;
  /** Counts changes, so that work for an earlier choice is dropped. */
  #turn = 0;

  constructor({ figure, language, show }: LabHost) {
    super(language, words.title, 'export');
    this.#figure = figure;
    this.#showFigure = show;
    this.#channel = figure.openChannel();
    this.#method = comparison(figure)?.methods[0];
    void this.#refresh();
  }

  protected override closed(): void {
    this.#turn++;
    this.#channel.close();
  }

  async #findSubject(): Promise<Subject | undefined> {
    const method = this.#method;
    const epsilon = comparison(this.#figure)?.epsilon;
    const subject = await (method && epsilon
      ? builtSubject(this.#channel, this.#figure.target, { method, epsilon })
      : shownSubject(this.#figure));
    return subject && withRounding(this.#channel, subject);
  }

  async #refresh(): Promise<void> {
    const turn = ++this.#turn;
    this.#draft = this.#written = undefined;
    this.#problem = '';
    this.#handover.clear();
    try {
      const subject = this.#subject ?? (await this.#findSubject());
      if (turn !== this.#turn) {
        return;
      }
      this.#subject = subject;
      if (subject && !choicesFor(subject.network).includes(this.#choice)) {
        this.#choice = 'json';
      }
      const gap = (n: number) => this.say(words.left, { n });
      const drafted = subject && (await draft(subject, this.#choice, this.#c, this.#channel, gap));
      if (turn !== this.#turn) {
        return;
      }
      this.#draft = drafted;
      this.#problem = drafted ? '' : this.say(words.nothing);
    } catch (error) {
      if (turn !== this.#turn) {
        return;
      }
      this.#problem = messageOf(error, this.language);
    }
    this.update();
  }

  async #download(drafted: Draft): Promise<void> {
    const turn = this.#turn;
    const file = await paced(drafted.write(), (fraction) => {
      if (turn === this.#turn) {
        this.#written = fraction;
        this.update();
      }
      return turn === this.#turn;
    });
    if (file) {
      this.#written = undefined;
      this.#handover.download(fileName(this.#choice, this.#c), file, drafted.text);
    }
  }

  #summary(): string {
    if (!this.#subject) {
      return this.#problem ? '' : this.say(words.working);
    }
    const { network, error } = this.#subject;
    const who = networkInWords(this, network);
    if (!error) {
      return this.say(words.unchecked, { who });
    }
    const knots = this.#draft?.knots;
    const upper = errorAsRun(knots ? { ...error, rounding: knots.rounding } : error);
    if (Number.isFinite(upper)) {
      return this.say(words.proven, { who, upper });
    }
    return this.say(Number.isFinite(error.upper) ? words.onlyExact : words.unproven, {
      who,
      upper: error.upper,
      lower: error.lower,
    });
  }

  #purpose(): string {
    const knots = this.#draft?.knots;
    const steps = knots?.kind === 'steps';
    const purpose = this.say(
      steps && this.#choice === 'lookupCsv' ? words.lookupSteps : words[this.#choice],
    );
    const size = knots && { n: lookupCount(knots), bytes: lookupBytes(knots) };
    return size
      ? `${purpose} ${this.say(steps ? words.stepsSize : words.knotsSize, size)}`
      : purpose;
  }

  /** The way to a table in integers, offered for a target of one input. */
  #firmware(): unknown {
    const offered = this.#subject && sidesOfTarget(this.#subject.target).length === 1;
    const go = () => {
      this.close();
      this.#showFigure('table');
    };
    return offered
      ? html`<button class="link" @click=${go}>${this.say(words.firmware)}</button>`
      : nothing;
  }

  #cOptions(): unknown {
    const change = (options: Partial<COptions>) => {
      this.#c = { ...this.#c, ...options };
      void this.#refresh();
    };
    const named = ({ target }: Event) =>
      change({ name: (target as HTMLInputElement).value.trim() });
    const files: [COptions['file'], string][] = [
      ['c', this.say(words.source)],
      ['h', this.say(words.header)],
    ];
    return html`<div class="c-options">
      <label class="labelled"><span>${this.say(words.name)}</span>
        <input type="text" placeholder="network" spellcheck="false" autocapitalize="off" .value=${this.#c.name} @input=${named}></label>
      ${select(this.say(words.file), files, this.#c.file, (file) => change({ file }))}</div>`;
  }

  #methods(): unknown {
    const methods = comparison(this.#figure)?.methods;
    const options = methods?.map((name): [AnyMethod, string] => [
      name,
      this.say(presented[name].name),
    ]);
    const choose = (method: AnyMethod | undefined) => {
      this.#method = method;
      this.#subject = undefined;
      void this.#refresh();
    };
    return options ? select(this.say(words.method), options, this.#method, choose) : nothing;
  }

  protected body(): unknown {
    const name = (choice: Choice) =>
      choice === 'lookupC' || choice === 'lookupCsv'
        ? this.say(words[`${choice}Name`])
        : NAMES[choice];
    const choices = choicesFor(this.#subject?.network);
    const choose = (choice: Choice) => {
      lastChoice = this.#choice = choice;
      void this.#refresh();
    };
    return html`${this.#methods()}
      <p class="summary" role="status">${this.#summary()}</p>
      ${tabs(
        this.say(words.format),
        choices.map((choice) => [choice, name(choice)]),
        this.#choice,
        choose,
      )}
      <p class="note purpose">${this.#purpose()} ${this.#firmware()}</p>
      ${isC(this.#choice) ? this.#cOptions() : nothing}
      <div class="preview">${
        this.#problem
          ? html`<p class="problem" role="alert">${this.#problem}</p>`
          : html`<pre tabindex="0" role="region" aria-label=${this.say(words.preview)}
              translate="no">${this.#draft?.preview ?? this.say(words.working)}</pre>`
      }</div>`;
  }

  protected footer(): unknown {
    const drafted = this.#draft;
    const text = drafted?.text;
    const size = drafted ? formatSize(drafted.bytes) : '';
    const busy = this.#written !== undefined;
    const facts = busy
      ? this.say(words.writing, { percent: Math.floor(100 * (this.#written ?? 0)) })
      : drafted &&
        `${fileName(this.#choice, this.#c)} · ${drafted.rough ? this.say(words.about, { size }) : size}`;
    return html`${this.#handover.render()}
      <span class="note facts">${facts}</span>
      <button ?disabled=${text === undefined}
        @click=${() => this.#handover.copy(text ?? '')}>${this.say(modalWords.copy)}</button>
      <button class="primary" ?disabled=${!drafted}
        @click=${() => drafted && !busy && this.#download(drafted)}>${this.say(modalWords.download)}</button>`;
  }
}
