// The header of the lab and the lesson. Render it into <header class="masthead">.
import { html } from 'lit/html.js';
import { siteWords as words } from '../../text/site.ts';
import { isDark, language, switchLanguage, switchTheme } from './preferences.ts';

export const views = ['approx', 'rates', 'train', 'learn'] as const;
export type View = (typeof views)[number];

export interface Header {
  current: string;
  /** The language or the theme was switched: render again. */
  onSwitch(): void;
  /** Where a view's link leads, if not to its defaults. */
  href?(view: View): string | undefined;
  onVisit?(view: View, event: MouseEvent): void;
  /** More buttons, at the right. */
  actions?: unknown;
}

export function header({ current, onSwitch, href, onVisit, actions }: Header): unknown {
  const lang = language();
  const usual = (view: View) =>
    view === 'learn' ? `learn.html#lang=${lang}` : `index.html#figure=${view}&lang=${lang}`;
  const switching = (action: () => void) => () => {
    action();
    onSwitch();
  };
  return html`<a class="brand" href="index.html"><svg viewBox="0 0 24 18" aria-hidden="true">
      <path d="M1 16C9 16 9 2 23 2" stroke="#3b86d8" stroke-width="2.6"></path>
      <path d="M1 16.5h7v-5h5v-6h5V2.5h5" stroke="#ee7a1f" stroke-width="1.6"></path></svg>uat-lab</a>
    <nav aria-label=${words.views[lang]}>${views.map(
      (
        view,
      ) => html`<a href=${href?.(view) ?? usual(view)} .ariaCurrent=${view === current ? 'page' : null}
        @click=${(event: MouseEvent) => onVisit?.(view, event)}>${words[view][lang]}</a>`,
    )}</nav>
    <div class="actions">
      <button class="quiet" lang=${lang === 'en' ? 'ko' : 'en'}
        @click=${switching(switchLanguage)}>${words.otherLanguage[lang]}</button>
      <button class="quiet" aria-label=${words.dark[lang]} title=${words.dark[lang]}
        aria-pressed=${isDark()} @click=${switching(switchTheme)}><svg class="icon" viewBox="0 0 16 16"
        aria-hidden="true"><circle cx="8" cy="8" r="6.5" fill="none" stroke="currentColor"
        stroke-width="1.4"></circle><path d="M8 1.5a6.5 6.5 0 0 0 0 13z" fill="currentColor"></path></svg></button>
      ${actions}</div>`;
}
