// The address bar holds the lab's state.
import type { Figure } from '../../figures/common/figure.ts';
import { type FigureName, readLink } from '../../figures/common/read-link.ts';
import { MOST_LINKED_ROWS } from '../../figures/common/settings.ts';
import { writeLink } from '../../figures/common/write-link.ts';
import { labWords } from '../../text/lab.ts';
import type { Language, Phrase } from '../../text/words.ts';
import { type Held, nameOf, recall, store } from './held.ts';

export interface State {
  figure: FigureName;
  attributes: Record<string, string>;
  held?: Held | undefined;
}

/** The lab shows more of a figure than a post does. These go without saying in its address. */
export function labDefaults(figure: string): Record<string, string> {
  return {
    controls: 'all',
    ...(figure === 'approx' && { panels: 'plot residual network sentence' }),
  };
}

export function stateOf(figure: Figure): State {
  const name = figure.figureName as FigureName;
  const small = figure.snapshot();
  // A long table of numbers is never written to an attribute, so the attributes are all the rest.
  const given = [...figure.attributes].filter((it) => Object.hasOwn(figure.table, it.name));
  const attributes = small ?? Object.fromEntries(given.map((it) => [it.name, it.value]));
  const large = (key: string) => {
    const value = figure.settings[key];
    const held = value && (figure.table[key]?.rows?.(value) ?? 0) > MOST_LINKED_ROWS;
    if (held) {
      delete attributes[key];
    }
    return held ? value : undefined;
  };
  for (const [key, text] of Object.entries(labDefaults(name))) {
    if (attributes[key] === text) {
      delete attributes[key];
    }
  }
  const held = small ? undefined : ({ points: large('points'), network: large('network') } as Held);
  return { figure: name, attributes, held };
}

export function hashOf({ figure, attributes, held }: State, lang: Language): string {
  return `#${writeLink(figure, { ...attributes, lang, ...(held && { held: nameOf(held) }) })}`;
}

/** The lesson, on the reader's own formula. */
export function lessonLink(figure: Figure, lang: Language): string | undefined {
  const { f, domain } = figure.snapshot() ?? {};
  return f && domain && !figure.fault
    ? `learn.html#${writeLink('approx', { f, domain, lang })}`
    : undefined;
}

/** As `hashOf`, for an address that the page is about to take. */
export function addressOf(figure: Figure, lang: Language): string {
  const state = stateOf(figure);
  if (state.held) {
    store(state.held);
  }
  return hashOf(state, lang);
}

export async function readAddress(): Promise<State & { problems: Phrase[] }> {
  const [marker = '', name] = /&held=(\w+)/.exec(location.hash) ?? [];
  const { figure, attributes, faults } = readLink(location.hash.replace(marker, ''));
  delete attributes.lang;
  const problems: Phrase[] = faults.map((it) => ({
    en: it.messageIn('en'),
    ko: it.messageIn('ko'),
  }));
  const held = name ? await recall(name) : undefined;
  if (name && !held) {
    problems.push(labWords.notHeld);
  }
  return { figure, attributes, held, problems };
}

/** Browsers refuse a flood of history changes, so after a burst they are spaced out. */
const [SPACING_MS, BURST_MS] = [400, 10_000];
let paidUntil = -Infinity;
let later: ReturnType<typeof setTimeout> | undefined;

export function cancelRewrite(): void {
  clearTimeout(later);
}

export function rewriteAddress(hash: () => string, atOnce = false): void {
  cancelRewrite();
  const wait = Math.max(paidUntil, performance.now() - BURST_MS) + SPACING_MS - performance.now();
  if (wait > 0 && !atOnce) {
    later = setTimeout(() => rewriteAddress(hash, true), wait);
  } else {
    paidUntil = performance.now() + Math.min(wait, 0);
    history.replaceState(null, '', hash());
  }
}
