// Controls for settings. Each shows only if the figure offers it, and changes the setting itself.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { arrows } from '../../chart/gestures.ts';
import { clamp, fractionOf, valueAt } from '../../chart/spec.ts';
import { figureWords as words } from '../../text/figure.ts';
import { formatNumber } from '../../text/numbers.ts';
import type { Phrase } from '../../text/words.ts';
import type { Figure } from './figure.ts';

const inputOf = (event: Event) => event.target as HTMLInputElement;
const labelOf = (figure: Figure, name: string) =>
  figure.say(figure.table[name]?.label ?? words.more);

export interface TextBox {
  value: string;
  label: string;
  onText(text: string): void;
  classes?: string;
  part?: string;
  placeholder?: string;
  invalid?: boolean;
}

/** `value` must follow `onText` letter for letter: rewriting a box would break an IME's syllable. */
export function textBox(box: TextBox): unknown {
  const typed = (event: Event) => box.onText(inputOf(event).value);
  return html`<input class=${box.classes ?? 'box'} part=${box.part ?? nothing} .value=${live(box.value)}
    aria-label=${box.label} aria-invalid=${!!box.invalid} placeholder=${box.placeholder ?? nothing}
    autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" @input=${typed}>`;
}

/** A box for a setting's exact value. Left empty, an optional setting is automatic. */
export function box(
  figure: Figure,
  name: string,
  label = labelOf(figure, name),
  automatic = '',
): unknown {
  const optional = figure.table[name]?.initial === undefined && !figure.table[name]?.wins;
  return textBox({
    value: figure.getAttribute(name) ?? `${figure.settings[name] ?? ''}`,
    label,
    placeholder: optional ? automatic || figure.say(words.auto) : '',
    invalid: figure.fault?.detail.values.name === name,
    onText: (text) =>
      optional && !text ? figure.change({ [name]: undefined }) : figure.enter(name, text),
  });
}

/** A box with its name before it. */
export function field(figure: Figure, name: string, label = labelOf(figure, name)): unknown {
  return figure.offers(name)
    ? html`<label class="field"><span>${label}</span>${box(figure, name, label)}</label>`
    : nothing;
}

/** How a slider's travel, from 0 to 1, stands for values. */
export interface Scale {
  travel(value: number): number;
  value(travel: number): number;
  /** Where an arrow key leads; `way` is 1 or −1. */
  next(value: number, way: number): number;
}

export function linearScale(min: number, max: number, step: number): Scale {
  const snap = (value: number) =>
    clamp(Number((Math.round(value / step) * step).toPrecision(12)), min, max);
  return {
    travel: (value) => (value - min) / (max - min),
    value: (travel) => snap(min + travel * (max - min)),
    next: (value, way) => snap(value + way * step),
  };
}

/** Two digits at every size. `left` may exceed `right`. */
export function logScale(left: number, right: number): Scale {
  const axis = { range: [left, right], log: true } as const;
  const value = (travel: number) => Number(valueAt(axis, clamp(travel, 0, 1)).toPrecision(2));
  return {
    travel: (at) => fractionOf(axis, at),
    value,
    next: (at, way) => value(fractionOf(axis, at) + (way * 0.2) / Math.abs(Math.log(right / left))),
  };
}

/** Allowed errors, from about the height of the target down by so many powers of ten. */
export function errorScale(height: number, decades: number): Scale {
  const loosest = 10 ** Math.round(Math.log10(height || 1));
  return logScale(loosest, loosest / 10 ** decades);
}

/** Only these values, in rising order. The travel ends at the first that reaches `reach`. */
export function stopsScale(stops: readonly number[], reach: number): Scale {
  const [first = 1, last = first] = [stops[0], stops.at(-1)];
  const axis = { range: [first, stops.find((stop) => stop >= reach) ?? last], log: true } as const;
  const travel = (value: number) => fractionOf(axis, value);
  return {
    travel,
    value: (to) =>
      stops.reduce((a, b) => (Math.abs(travel(b) - to) < Math.abs(travel(a) - to) ? b : a)),
    next: (value, way) =>
      way > 0
        ? (stops.find((stop) => stop > value) ?? last)
        : (stops.findLast((stop) => stop < value) ?? first),
  };
}

/** Half the travel reaches 50 neurons and the rest `most`. An arrow key adds a cell. */
export function neuronScale(perCell = 1, most = 1e6): Scale {
  const far = { range: [50, most], log: true } as const;
  const cells = (neurons: number) => Math.max(1, Math.round(neurons / perCell)) * perCell;
  return {
    travel: (n) => (n <= 50 ? (n - 1) / 98 : 0.5 + fractionOf(far, n) / 2),
    value: (travel) =>
      cells(travel <= 0.5 ? 1 + 98 * travel : Number(valueAt(far, 2 * travel - 1).toPrecision(2))),
    next: (n, way) => cells(n - (n % perCell) + way * perCell),
  };
}

/** The part of a slider that is dragged, tied to no setting. */
export function sliderTrack(
  label: string,
  value: number,
  scale: Scale,
  set: (value: number) => void,
): unknown {
  const press = (event: KeyboardEvent) => {
    const way = arrows[event.key];
    if (way && !event.altKey && !Number.isNaN(value)) {
      event.preventDefault();
      set(scale.next(value, way[0] + way[1]));
    }
  };
  return html`<input type="range" max="1000" .value=${live(`${Math.round(1000 * clamp(scale.travel(value) || 0, 0, 1))}`)}
      aria-label=${label} aria-valuetext=${formatNumber(value)} @keydown=${press}
      @input=${(event: Event) => set(scale.value(inputOf(event).valueAsNumber / 1000))}>`;
}

interface SliderOptions {
  /** Shown in place of its name. */
  title?: unknown;
  /** Places the thumb while an optional setting is unset. */
  automatic?: number;
  offered?: boolean;
}

/** A slider with a box for exact values. */
export function slider(
  figure: Figure,
  name: string,
  scale: Scale,
  { title, automatic = NaN, offered = figure.offers(name) }: SliderOptions = {},
): unknown {
  if (!offered) {
    return nothing;
  }
  const value = Number(figure.settings[name] ?? automatic);
  const label = labelOf(figure, name);
  const set = (next: number) => {
    const allowed = figure.table[name]?.read(`${next}`) !== undefined;
    if (allowed && (next !== value || figure.fault)) {
      figure.change({ [name]: next });
    }
  };
  return html`<div class="slider">${title ?? html`<span>${label}</span>`}
    ${sliderTrack(label, value, scale, set)}
    ${box(figure, name, figure.say(words.exact, { name: label }), Number.isNaN(automatic) ? '' : formatNumber(automatic, 4))}</div>`;
}

/** Radio buttons in a row, tied to no setting. `label` must differ between groups in one figure. */
export function segments<Option>(
  label: string,
  options: readonly (readonly [Option, unknown])[],
  chosen: Option | undefined,
  onChoose: (option: Option) => void,
  classes = '',
): unknown {
  return html`<div class="segments ${classes}" role="radiogroup" aria-label=${label}>${options.map(
    ([option, content]) => html`<label><input type="radio" name=${label}
      .checked=${live(option === chosen)} @change=${() => onChoose(option)}>${content}</label>`,
  )}</div>`;
}

/** A setting's options, each with its name. */
export function choices(figure: Figure, name: string, names: Record<string, Phrase>): unknown {
  const label = labelOf(figure, name);
  const options = Object.entries(names).map(([key, phrase]) => [key, figure.say(phrase)] as const);
  const choose = (option: unknown) => figure.change({ [name]: option });
  return figure.offers(name)
    ? html`<div class="field"><span>${label}</span>${segments(label, options, figure.settings[name], choose)}</div>`
    : nothing;
}

export function checkbox(label: string, on: boolean, onToggle: (on: boolean) => void): unknown {
  return html`<label class="check"><input type="checkbox" .checked=${live(on)}
    @change=${(event: Event) => onToggle(inputOf(event).checked)}>${label}</label>`;
}

export function button(content: unknown, onPress: () => void, classes = ''): unknown {
  return html`<button class=${classes} @click=${onPress}>${content}</button>`;
}

/** Brings back what the reader had made of a setting, while that is set aside. */
export function wayBack(figure: Figure, name: string, label: string): unknown {
  const changes = figure.setAside[name];
  return changes && !figure.has(name) ? button(label, () => figure.change(changes)) : nothing;
}

/** What the first screen does without. */
export function more(figure: Figure, content: unknown): unknown {
  return html`<details><summary>${figure.say(words.more)}</summary><div class="stack">${content}</div></details>`;
}

/** Names the marks of a plot. Each entry is a text and the classes of its swatch, such as `target`. */
export function legend(entries: readonly (readonly [string, string])[]): unknown {
  return html`<div class="legend">${entries.map(
    ([text, classes]) => html`<span><i class=${classes}></i>${text}</span>`,
  )}</div>`;
}

/** The result in words, spoken once the figure is at rest. An outdated claim is not shown. */
export function sentence(figure: Figure, content: unknown): unknown {
  return figure.shows('sentence')
    ? html`<p class="sentence" part="sentence" role="status"
        aria-busy=${figure.loading}>${figure.phase === 'stale' ? '' : content}</p>`
    : nothing;
}
