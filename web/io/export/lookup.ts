// The knots of a step or ReLU network as a lookup table, which costs a search and not a sum.
import { asChoice, asObject } from '../../core/arguments.ts';
import type { Knots } from '../../core/knots.ts';
import { refuse } from '../../text/fault.ts';
import { asFiniteList } from '../checks.ts';
import { type About, aboutLines, comment } from './about.ts';
import { across, checkFitsText, literal, type Parts, rows } from './text.ts';

export function asKnots(value: unknown): Knots {
  const given = asObject('knots', value);
  const kind = asChoice('kind', given.kind, ['steps', 'lines']);
  checkFitsText((given.x as ArrayLike<number> | undefined)?.length ?? 0);
  const x = asFiniteList('x', given.x);
  const y = asFiniteList('y', given.y);
  if (x.length < 2 || x.length !== y.length || x.some((at, i) => i > 0 && at <= x[i - 1])) {
    refuse('invalid', 'export-knots');
  }
  return { kind, x, y };
}

/** The size of the two arrays of doubles. */
export function lookupBytes({ x, y }: Knots): number {
  return 8 * (x.length + y.length);
}

export function* writeLookupCsv({ x, y }: Knots): Parts {
  const row = across([x, y], ',');
  yield 'x,y\n';
  yield rows(x.length, '', (i) => `${row(i)}\n`);
}

function* array(name: string, values: Float64Array): Parts {
  yield `static const double ${name}[${values.length}] = {`;
  yield rows(values.length, ',', (i) => (i % 4 ? ' ' : '\n    ') + literal(values[i]));
  yield '\n};\n';
}

const BETWEEN_KNOTS = {
  steps: { rule: 'y holds from one knot up to the next', code: 'return knot_y[lo];' },
  lines: {
    rule: 'y runs straight from one knot to the next',
    code: `double t = (x - knot_x[lo]) / (knot_x[hi] - knot_x[lo]);
    return knot_y[lo] + t * (knot_y[hi] - knot_y[lo]);`,
  },
};

export function* writeLookupC(knots: Knots, about: About): Parts {
  const { rule, code } = BETWEEN_KNOTS[knots.kind];
  const lines = aboutLines(
    [
      `A network N as a lookup table of ${knots.x.length} knots in ${lookupBytes(knots)} bytes, from uat-lab:`,
      `${rule}, and x is clamped to the domain.`,
    ],
    about,
  );
  lines.push("The table holds the network's values rounded to doubles, which adds rounding too.");
  yield `${comment('//', lines)}\n\n`;
  yield* array('knot_x', knots.x);
  yield* array('knot_y', knots.y);
  yield `
double network(double x) {
    long lo = 0, hi = ${knots.x.length - 1};
    if (x != x) return x; // NaN
    if (x <= knot_x[lo]) return knot_y[lo];
    if (x >= knot_x[hi]) return knot_y[hi];
    while (hi - lo > 1) { // knot_x[lo] <= x < knot_x[hi]
        long middle = lo + (hi - lo) / 2;
        if (knot_x[middle] <= x) {
            lo = middle;
        } else {
            hi = middle;
        }
    }
    ${code}
}
`;
}
