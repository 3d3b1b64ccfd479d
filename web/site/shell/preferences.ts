// The reader's language and theme, which live on <html> and are remembered between visits.
import { type Language, languageOf } from '../../text/words.ts';

const root = document.documentElement;

/** A sandboxed frame or a private window may have no storage; the choice then lasts for the page. */
function stored(key: string, value?: string): string | null {
  try {
    if (value) {
      localStorage.setItem(`uat-lab-${key}`, value);
    }
    return localStorage.getItem(`uat-lab-${key}`);
  } catch {
    return null;
  }
}

export const language = (): Language => languageOf(root.lang);

/** The link's `lang`, else the reader's last choice, else the browser's. */
export function applyPreferences(): void {
  const linked = /[#&]lang=([\w-]+)/.exec(location.hash)?.[1];
  const known = navigator.languages.find((tag) => /^(en|ko)\b/i.test(tag));
  root.lang = languageOf(linked ?? stored('lang') ?? known);
  const theme = stored('theme');
  if (theme) {
    root.dataset.theme = theme;
  }
}

export function switchLanguage(): void {
  root.lang = language() === 'en' ? 'ko' : 'en';
  stored('lang', root.lang);
}

export function isDark(): boolean {
  const { theme } = root.dataset;
  return theme ? theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
}

export function switchTheme(): void {
  root.dataset.theme = isDark() ? 'light' : 'dark';
  stored('theme', root.dataset.theme);
}
