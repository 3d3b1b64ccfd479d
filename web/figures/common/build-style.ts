// What Build looks like, for a curve and for a surface alike.
import { type CSSResult, css } from 'lit';

/** From `wideEm` on, the side stands beside the plots. `tiles` are `segments` with a drawing each. */
export const buildStyle = (wideEm: number): CSSResult => css`
  .columns, .main, .side, .card { display: flex; flex-direction: column; gap: 0.45em; min-width: 0; }
  .columns, .main, .card { flex: 1 1 auto; }
  .card { padding: 0.6em; border: 1px solid var(--rule); border-radius: 10px; }
  .sentence .note { font-size: 0.84em; }
  .methods > .note { margin-top: 0.5em; }
  .switches { font-size: 0.93em; }
  .tiles { flex-wrap: nowrap; }
  .tiles label { flex: 1; padding: 0.45em 0 0.25em; font-size: 0.93em; }
  .tiles svg {
    display: block; width: 3.3em; margin: 0 auto 0.15em;
    fill: none; stroke: currentColor; stroke-width: 1.7; stroke-linejoin: round;
  }
  .tiles :checked + svg { stroke: var(--network); }
  @container (width < 40em) { .sentence { min-height: 4.2em; } }
  @container (width < 30em) { .sentence { min-height: 5.6em; } }
  @container (width > ${wideEm}em) {
    .columns {
      display: grid; grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) var(--side);
      gap: 0.5em 1.4em; min-height: 0;
    }
    .columns .sentence { grid-area: 2 / span 2; padding-right: 9em; font-size: 1.15em; min-height: 2.55em; }
    .columns .sentence .note { display: block; font-size: 0.78em; line-height: inherit; }
    .card { min-height: 0; }
    .columns:has(.sentence) + .foot { margin-top: -2.45em; }
  }
`;
