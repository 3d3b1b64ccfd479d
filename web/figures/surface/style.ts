import { css } from 'lit';
import { buildStyle } from '../common/build-style.ts';

/** The width from which the side has room beside the plots. */
const WIDE_EM = 58;

export const surfaceStyle = css`
  ${buildStyle(WIDE_EM)}
  .columns { --side: clamp(17em, 24%, 20.5em); }
  .stage, .views { display: flex; flex: 1 1 auto; flex-direction: column; gap: 0.45em; min-width: 0; }
  .main, .card { gap: 0; }
  .maps { display: flex; gap: 0.6em; }
  .methods > .note { min-height: 2.8em; }
  .switches { min-height: 26px; }
  .hint { display: grid; place-content: center; min-height: 2.3em; text-align: center; line-height: 1.15; }
  @container (width > 38em) {
    .views { flex-direction: row; min-height: 0; }
    .main { flex: 5 1 0; }
    .maps { flex: 2 1 0; flex-direction: column; justify-content: center; min-width: 0; }
    .maps .small-map { flex: 1 1 auto; }
    .main + .maps .plot.map { height: 9em; }
  }
  @container (width > ${WIDE_EM}em) {
    .columns .layers-diagram { height: 14em; min-height: 9em; }
  }
`;
