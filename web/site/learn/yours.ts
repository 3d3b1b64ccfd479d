// The reader's own function, which the figures marked `data-yours` show together.
import type { Figure } from '../../figures/common/figure.ts';
import { targetSettings } from '../../figures/common/target.ts';

export type Attributes = Record<string, string>;

const targetNames = ['f', 'domain', 'points'];
/** What makes no sense once the target has changed. */
const boundToTarget = ['view', 'x', 'knots'];
/** The other figures wait until typing has paused for this long. */
const PAUSE_MS = 500;

export function targetIn(attributes: Attributes = {}): Attributes {
  return Object.fromEntries(Object.entries(attributes).filter(([it]) => targetNames.includes(it)));
}

/** An empty value removes its attribute. */
export function setAttributes(figure: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value) {
      figure.setAttribute(name, value);
    } else {
      figure.removeAttribute(name);
    }
  }
}

export function hasAttributes(figure: Element, attributes: Attributes): boolean {
  return Object.entries(attributes).every(([name, it]) => (figure.getAttribute(name) ?? '') === it);
}

function isTheExample({ f, domain }: Attributes = {}): boolean {
  const usual = targetSettings();
  return f === usual.f.initial && (!domain || domain === usual.domain.write(usual.domain.initial));
}

export class Yours {
  target: Attributes | undefined;
  /** Each figure, with the target that the lesson gave it. */
  readonly #examples = new Map<Figure, Attributes>();
  readonly #onChange: () => void;
  #typedIn: Figure | undefined;
  #waiting: ReturnType<typeof setTimeout> | undefined;

  constructor(figures: readonly Figure[], onChange: () => void) {
    this.#onChange = onChange;
    for (const figure of figures) {
      const given = targetNames.map((name) => [name, figure.getAttribute(name) ?? '']);
      this.#examples.set(figure, Object.fromEntries(given));
      figure.addEventListener('uat-change', (event) => {
        if ((event as CustomEvent<string[]>).detail.some((name) => targetNames.includes(name))) {
          clearTimeout(this.#waiting);
          this.#typedIn = figure;
        }
      });
      // Only a function that has worked travels, so a half-typed one disturbs no other figure.
      figure.addEventListener('uat-result', () => {
        if (this.#typedIn === figure) {
          this.#typedIn = undefined;
          const target = targetIn(figure.snapshot());
          this.#waiting = setTimeout(() => this.show(target, figure), PAUSE_MS);
        }
      });
    }
  }

  /** Undefined brings back the lesson's examples. */
  show(target: Attributes | undefined, source?: Figure): void {
    clearTimeout(this.#waiting);
    this.target = isTheExample(target) ? undefined : target;
    this.#typedIn = undefined;
    for (const [figure, example] of this.#examples) {
      const wanted = this.target ?? example;
      if (figure !== source && !hasAttributes(figure, wanted)) {
        const cleared = [...targetNames, ...boundToTarget].map((name) => [name, '']);
        setAttributes(figure, { ...Object.fromEntries(cleared), ...wanted });
      }
    }
    this.#onChange();
  }

  shownBy(figure: Figure): boolean {
    return !!this.target && this.#examples.has(figure) && hasAttributes(figure, this.target);
  }
}
