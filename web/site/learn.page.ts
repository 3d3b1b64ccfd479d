// learn.html. It holds both languages, so that either can be read without JavaScript.
import { type Lab, load } from '../core/index.ts';
import type { Block, FigureBlock, Section } from '../text/learn/blocks.ts';
import { opening, sources, frameWords as words } from '../text/learn/frame.ts';
import { sections } from '../text/learn/index.ts';
import { pageWords } from '../text/learn/page.ts';
import { siteWords } from '../text/site.ts';
import { type Language, languages, type Values } from '../text/words.ts';
import { drawings, still } from './learn/drawings.ts';
import { factsFrom } from './learn/facts.ts';
import { attributesOf, both, escaped, inEach, inline, math } from './learn/markup.ts';

/** The address of a place in one language, which is also the id of its heading. */
const place = (id: string, language: Language) => escaped(`${id}&lang=${language}`);

function title(section: Section, language: Language): string {
  const further = section.further ? ` <small>${words.further[language]}</small>` : '';
  const number = `<span class="number">${sections.indexOf(section) + 1}</span>`;
  return `${number} <span>${inline(language, section.title)}${further}</span>`;
}

function contents(language: Language): string {
  const links = sections.map(
    (it) => `<li><a href="#${place(it.id, language)}">${title(it, language)}</a></li>`,
  );
  return `<nav aria-label="${words.contents[language]}"><ol>${links.join('')}</ol></nav>`;
}

class Writer {
  readonly #lab: Lab;
  readonly #facts: Values;
  #figures = 0;

  constructor(lab: Lab) {
    this.#lab = lab;
    this.#facts = factsFrom(lab);
  }

  #figure(block: FigureBlock): string {
    const { figure, attributes, caption, yours, tries = [] } = block;
    const n = ++this.#figures;
    const buttons = tries.map(
      (it) => `<button data-set="${escaped(JSON.stringify(it.set))}">${both('span', it)}</button>`,
    );
    const choices = `<div class="tries">${both('span', words.try)}${buttons.join('')}</div>`;
    const number = (language: Language) => `<b>${inline(language, words.figure, { n })}.</b>`;
    return `<figure id="figure-${n}"${yours ? ' data-yours' : ''}>${tries.length ? choices : ''}
      <uat-${figure}${attributesOf({ ...attributes, 'lab-url': 'index.html' })}>
      ${still(this.#lab, block)}${both('p', words.still, {}, 'note')}</uat-${figure}>
      <figcaption>${inEach('p', (it) => `${number(it)} ${inline(it, caption, this.#facts)}`)}
      <div class="tools"></div></figcaption></figure>`;
  }

  #block(block: Block): string {
    if ('figure' in block) {
      return this.#figure(block);
    }
    if ('math' in block) {
      return `<div class="equation">${block.math.map(math).join('')}</div>`;
    }
    if ('drawing' in block) {
      return drawings[block.drawing](this.#lab);
    }
    if ('question' in block) {
      const asked = (it: Language) =>
        `<b>${words.check[it]}</b> ${inline(it, block.question, this.#facts)}`;
      return `<details><summary>${inEach('span', asked)}</summary>
        ${both('p', block.answer, this.#facts)}</details>`;
    }
    return block.as === 'heading' ? both('h3', block) : both('p', block, this.#facts, block.as);
  }

  blocks(blocks: readonly Block[]): string {
    return blocks.map((block) => this.#block(block)).join('\n');
  }

  section(section: Section): string {
    const headings = languages.map(
      (it) =>
        `<h2 id="${place(section.id, it)}" lang="${it}" class="${it}">${title(section, it)}</h2>`,
    );
    return `<section id="${section.id}">${headings.join('')}${this.blocks(section.blocks)}</section>`;
  }
}

export default async function page(): Promise<string> {
  const writer = new Writer(await load());
  const other = (it: Language) => (it === 'en' ? 'ko' : 'en');
  const switches = (it: Language) =>
    `<a href="#lang=${other(it)}" lang="${other(it)}">${siteWords.otherLanguage[it]}</a>`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${pageWords.title.en}</title>
<meta name="description" content="${words.subtitle.en}">
<link rel="icon" href="icon.svg">
<link rel="stylesheet" href="learn.css">
<script src="learn.js"></script>
<script defer src="uat-lab.js"></script>
</head>
<body id="lang=ko">
<header class="masthead"><a class="brand" href="index.html">uat-lab</a>
${inEach('div', switches, 'actions')}</header>
<main>
${both('h1', pageWords.title)}${both('p', words.subtitle, {}, 'subtitle')}
${writer.blocks(opening)}
${inEach('div', contents, 'contents')}
${sections.map((section) => writer.section(section)).join('\n')}
<footer>${both('h2', words.sources)}${writer.blocks(sources)}</footer>
</main>
</body>
</html>
`;
}
