// What a script adds to the lesson: the header, the figures' buttons, and the address.
import { html, render } from 'lit/html.js';
import type { Figure } from '../../figures/common/figure.ts';
import { readLink } from '../../figures/common/read-link.ts';
import { writeLink } from '../../figures/common/write-link.ts';
import { pageWords as words } from '../../text/learn/page.ts';
import { header } from '../shell/header.ts';
import { applyPreferences, language } from '../shell/preferences.ts';
import { loadTool } from '../shell/tools.ts';
import { type Attributes, hasAttributes, setAttributes, targetIn, Yours } from './yours.ts';

const all = (selector: string, within: ParentNode = document) => [
  ...within.querySelectorAll<HTMLElement>(selector),
];
const figureIn = (frame: Element) => frame.querySelector('[lab-url]') as Figure;
const settingsOf = (button: HTMLElement): Attributes => JSON.parse(button.dataset.set ?? '{}');

/** An address may begin with a place, as in `#theorem&lang=ko&f=x`. */
const linkedPlace = () => /^#([\w-]+)(&|$)/.exec(location.hash)?.[1];

export class Lesson {
  readonly #frames = all('main figure');
  readonly #masthead = document.querySelector('.masthead') as HTMLElement;
  readonly #yours = new Yours(all('[data-yours]').map(figureIn), () => this.#changed());
  /** The figure whose Share button could not load its dialog. */
  #unshared: Figure | undefined;

  start(): void {
    this.#masthead.replaceChildren();
    for (const frame of this.#frames) {
      const figure = figureIn(frame);
      figure.addEventListener('uat-change', () => this.#renderTools(frame));
      for (const button of all('[data-set]', frame)) {
        button.addEventListener('click', () => {
          setAttributes(figure, settingsOf(button));
          this.#renderTools(frame);
        });
      }
    }
    addEventListener('hashchange', () => this.#follow(true));
    const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    this.#follow(visit?.type === 'navigate');
    this.#markSections();
  }

  #follow(scroll: boolean): void {
    if (/[#&]lang=/.test(location.hash)) {
      applyPreferences();
    }
    const place = linkedPlace();
    const linked = targetIn(readLink(location.hash.replace(/\bfigure=\w*/, '')).attributes);
    if (linked.f || linked.points) {
      this.#yours.show(linked);
    } else {
      this.#changed();
    }
    if (scroll && place) {
      document.getElementById(place)?.scrollIntoView();
    }
  }

  /** The link to a view of the lab, on the reader's function. */
  #link(figure: string): string {
    return writeLink(figure, { ...this.#yours.target, lang: language() });
  }

  #changed(): void {
    const lang = language();
    const place = linkedPlace();
    const state = this.#link('').replace('figure=&', '');
    history.replaceState(null, '', `#${place ? `${place}&` : ''}${state}`);
    document.title = words.title[lang];
    const href = (view: string) =>
      view === 'learn' ? `#${state}` : `index.html#${this.#link(view)}`;
    render(header({ current: 'learn', href, onSwitch: () => this.#changed() }), this.#masthead);
    for (const link of all('main a[href^="index.html"]')) {
      link.setAttribute('href', href('approx'));
    }
    for (const frame of this.#frames) {
      this.#renderTools(frame);
    }
  }

  async #share(figure: Figure): Promise<void> {
    const tool = await loadTool('share').catch(() => undefined);
    this.#unshared = tool ? undefined : figure;
    this.#changed();
    tool?.open({ figure, language: language() });
  }

  #renderTools(frame: HTMLElement): void {
    const lang = language();
    const figure = figureIn(frame);
    for (const button of all('[data-set]', frame)) {
      button.ariaPressed = `${hasAttributes(figure, settingsOf(button))}`;
    }
    const forget = html`<button class="quiet" @click=${() => this.#yours.show(undefined)}>${words.forget[lang]}</button>`;
    const problem = html`<span class="problem" role="alert">${words.noTool[lang]}</span>`;
    render(
      html`${this.#unshared === figure ? problem : ''}${this.#yours.shownBy(figure) ? forget : ''}
        <button @click=${() => this.#share(figure)}>${words.share[lang]}</button>`,
      frame.querySelector('.tools') as HTMLElement,
    );
  }

  /** The contents mark the section that crosses the middle of the window. */
  #markSections(): void {
    const mark = (entries: IntersectionObserverEntry[]) => {
      for (const { target, isIntersecting } of entries) {
        for (const link of all(`.contents [href^="#${target.id}&"]`)) {
          link.ariaCurrent = isIntersecting ? 'location' : null;
        }
      }
    };
    const observer = new IntersectionObserver(mark, { rootMargin: '-50% 0px' });
    for (const section of all('main section')) {
      observer.observe(section);
    }
  }
}
