import { css } from 'lit';
import { buildStyle } from '../common/build-style.ts';

/** The width from which the side has room beside the plots. */
const WIDE_EM = 52;

export const approxStyle = css`
  ${buildStyle(WIDE_EM)}
  .columns { --side: clamp(18em, 26%, 20.5em); }
  .legend { padding-left: 3.4em; margin: 0.15em 0 -0.4em; }
  .plot { flex-grow: 4; }
  .gap { height: 7em; flex: 1 1 auto; min-height: 4.5em; }
  .methods { position: relative; min-height: 8.1em; }
  .methods > .note { min-height: 1.4em; }
  .methods .stack, summary, .card .segments { font-size: 0.93em; }
  .switches { gap: 0 1.2em; flex-wrap: wrap; }
  .caption { text-align: center; min-height: 3.15em; font-size: 0.93em; }
  .caption b { font-weight: 500; color: var(--violet); white-space: nowrap; margin: 0 0.3em; }
  .diagram { flex: 1 1 auto; width: 100%; height: 19em; min-height: 9em; fill: none; stroke: var(--rule); }
  .diagram circle { fill: var(--paper); stroke: var(--network); stroke-width: 1.3; }
  .diagram text {
    fill: var(--muted); stroke: none; font-size: 13px; text-anchor: middle; dominant-baseline: central;
  }
  .diagram rect { stroke: none; pointer-events: all; cursor: pointer; }
  .out { stroke: var(--network); opacity: 0.7; }
  .minus { stroke-dasharray: 4 3; }
  .glyph { stroke: var(--text); stroke-width: 1.4; }
  .on circle { fill: color-mix(in srgb, var(--network) 60%, var(--paper)); }
  .end circle { stroke: var(--muted); }
  .sum circle { stroke: var(--network); stroke-width: 2; }
  .end text { fill: var(--text); font-size: 16px; }
  g.lit path, g.lit circle { stroke: var(--violet); stroke-width: 2; opacity: 1; }
  g.lit circle { fill: var(--paper); }
  .weights { flex: 1 1 auto; height: 18.8em; overflow: auto; }
  .weights .listed { text-align: left; }
  .listed span { margin-right: 0.7em; }
  .weight {
    field-sizing: content; min-width: 24px; min-height: 24px; padding: 0 0.15em; text-align: right; background: none;
    border: 0; border-radius: 4px; text-decoration: underline dotted var(--muted); text-underline-offset: 0.25em;
    cursor: ew-resize; touch-action: pan-y;
  }
  .weight:hover { background: var(--wash); }
  .weight:focus { cursor: text; }
  .weight[aria-invalid='true'] { outline-color: var(--bad); }
  td:has(.weight) { padding-block: 0; }
  .editable rect { cursor: ew-resize; }
  .editable { touch-action: pan-y; user-select: none; -webkit-user-select: none; }
  .layers-diagram + .caption { height: 3.5em; min-height: 0; flex: none; overflow: auto; }
  .edit-bar { min-height: max(32px, 2.15em); gap: 0.3em 0.5em; }
  .edit-bar span { flex: 1 1 7em; }
  .size { justify-content: end; }
  .size .slider { flex: 1 1 28em; min-width: 0; }
  .code {
    flex: 1 1 auto; height: 16em; margin: 0; padding: 0.6em; overflow: auto;
    background: var(--wash); border-radius: 6px;
  }
  pre.code { font: 0.8em / 1.55 ui-monospace, Menlo, Consolas, monospace; contain: size; }
  .stale .weights, .stale .code { color: var(--muted); }
  .empty { opacity: 0.35; }
  .weights td, .weights th { padding-inline: 0.2em; white-space: nowrap; }
  tr.lit { color: var(--violet); background: var(--wash); }
  [aria-disabled='true'] { opacity: 0.4; }
  .low { margin-bottom: -0.45em; }
  .low .status { margin: 0; }
  .low .notice { top: auto; bottom: 2.2em; left: 50%; translate: -50%; }
  @container (width < 30em) { .gap { height: 5.5em; } }
  @container (width > 32em) { .plot { --zoom-top: -1.9em; } }
  @container (width > ${WIDE_EM}em) {
    .diagram, .weights, .code, .layers-diagram { height: 9em; min-height: 6em; }
  }
`;
