// embed.html: the one figure that the address names, fitted to its frame.
import type { Figure } from '../../figures/common/figure.ts';
import { readLink } from '../../figures/common/read-link.ts';
import { languageOf } from '../../text/words.ts';
import { setAll } from '../state/state.ts';

/** Ever smaller figures: the text in pixels, and the plot in ems. Plots stretch over what is left. */
const SIZES = [
  [15, 21],
  [15, 17],
  [15, 14],
  [15], // as high as the figure makes it, which is what Share measured
  [14, 14],
  [13, 13],
  [13, 11],
  [12, 11],
  [12, 9],
  [11, 9],
  [11, 6],
];

const root = document.documentElement;
const main = document.querySelector('main') as HTMLElement;
const problem = document.querySelector('.problem') as HTMLElement;

/** The largest size at which all of it shows. A frame too low even for the smallest scrolls. */
function fit(): void {
  for (const [text, plot] of SIZES) {
    main.style.setProperty('--uat-font-size', `${text}px`);
    main.style.setProperty('--uat-plot-height', plot ? `${plot}em` : null);
    if (root.scrollHeight <= root.clientHeight) {
      return;
    }
  }
}

function show(): void {
  const { figure: name, attributes, faults } = readLink(location.hash);
  const language = languageOf(attributes.lang ?? navigator.language);
  root.lang = language;
  root.dataset.theme = attributes.theme ?? 'auto';
  problem.textContent = faults.map((fault) => fault.messageIn(language)).join(' ');
  problem.hidden = faults.length === 0;

  const figure = document.createElement(`uat-${name}`) as Figure;
  setAll(figure, attributes);
  main.replaceChildren(figure);
  void figure.updateComplete.then(fit);
  figure.addEventListener('uat-result', () => void figure.updateComplete.then(fit));
}

addEventListener('hashchange', show);
addEventListener('resize', fit);
show();
