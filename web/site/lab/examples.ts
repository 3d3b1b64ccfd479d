// The Examples menu, which also leads to drawing a curve and opening a file.
import { html } from 'lit/html.js';
import { labWords as words } from '../../text/lab.ts';
import type { Language, Phrase } from '../../text/words.ts';

/** Attributes of <uat-approx>. */
export type Example = { f: string; domain: string } & Record<string, string>;

const wavy = { f: 'sin(x) + 0.3*cos(3*x)', domain: '0, 2*pi' };
const bumps = { domain: '0, 2*pi', method: 'sigmoid-bumps', overlay: 'rectangles' };

const basics: [Phrase, Example][] = [
  [words.usual, { ...wavy, neurons: '20' }],
  [
    words.five,
    { f: '0.3 + x^2 - 0.25*sin(6*x)', domain: '0, 1', neurons: '5', overlay: 'rectangles' },
  ],
  [words.sine, { f: 'sin(x)', ...bumps, neurons: '24' }],
  [words.twoWaves, { f: 'sin(x) + cos(3*x)', ...bumps, method: 'relu-bumps', neurons: '120' }],
  [
    words.classic,
    { ...wavy, method: 'sigmoid-bumps', neurons: '40', sharpness: '80', edges: 'inside' },
  ],
  [words.chirp, { f: 'sin(1/x)', domain: '0.05, 1', method: 'fewest-relus', epsilon: '0.05' }],
];

const surprises: [Phrase, Example][] = [
  [words.million, { f: 'sin(x)', domain: '0, 1', epsilon: '1e-6' }],
  [words.few, { ...wavy, method: 'fitted-sigmoids', epsilon: '1e-6' }],
  [
    words.spike,
    { f: 'x + exp(-(50000*(x - 0.6183))^2)', domain: '0, 1', method: 'relu-lines', neurons: '100' },
  ],
  [words.root, { f: 'sqrt(x)', domain: '0, 1', epsilon: '0.05' }],
  [words.jump, { f: 'sign(x) + x/2', domain: '-1, 1', method: 'sigmoid-bumps', neurons: '60' }],
  [words.pole, { f: 'tan(x)', domain: '0, pi', neurons: '20' }],
];

interface Choices {
  example(example: Example): void;
  draw(): void;
  open(): void;
}

export function closeMenu(refocus = false): void {
  const menu = document.querySelector<HTMLDetailsElement>('.examples[open]');
  if (menu) {
    menu.open = false;
  }
  if (refocus) {
    menu?.querySelector('summary')?.focus();
  }
}

export function examplesMenu(language: Language, on: Choices): unknown {
  const item = (name: Phrase, action: () => void, formula?: string) => {
    const choose = () => {
      closeMenu(true);
      action();
    };
    return html`<button @click=${choose}>${name[language]}${formula && html`<code>${formula}</code>`}</button>`;
  };
  const group = (name: Phrase, examples: typeof basics) =>
    html`<div><h2>${name[language]}</h2>${examples.map(([title, example]) =>
      item(title, () => on.example(example), example.f),
    )}</div>`;
  return html`<details class="examples" slot="tools"><summary>${words.examples[language]}</summary>
    <div class="menu">${group(words.basics, basics)}${group(words.surprises, surprises)}
      <div class="own">${item(words.draw, on.draw)}${item(words.open, on.open)}</div></div></details>`;
}
