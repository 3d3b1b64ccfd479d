// Text formats are written as a stream of parts, so that a page can show the first of them at once
// and build a large file without freezing.
import { refuse } from '../../text/fault.ts';

export type Parts = Generator<string, void, void>;

/** At 90 characters a row, the most that one JavaScript string is sure to hold. */
const MOST_ROWS = 5_000_000;
const ROWS_PER_PART = 4096;

export function checkFitsText(rows: number): void {
  if (rows > MOST_ROWS) {
    refuse('limit', 'export-too-large', { rows, most: MOST_ROWS });
  }
}

/**
 * The shortest decimal that reads back as the same double. A whole number gets a point, because C
 * and Python would read it as an integer, which may overflow and has no −0.
 */
export function literal(value: number): string {
  if (value === 0) {
    return Object.is(value, -0) ? '-0.0' : '0.0';
  }
  return Number.isInteger(value) && Math.abs(value) < 1e21 ? `${value}.0` : `${value}`;
}

/** `row(0)` to `row(count − 1)`, with `between` between them. */
export function* joined(count: number, between: string, row: (index: number) => string): Parts {
  for (let first = 0; first < count; first += ROWS_PER_PART) {
    const rows = first > 0 ? [''] : [];
    for (let i = first; i < Math.min(first + ROWS_PER_PART, count); i++) {
      rows.push(row(i));
    }
    yield rows.join(between);
  }
}

/** The numbers at one index of each column. */
export function across(columns: ArrayLike<number>[], between: string): (index: number) => string {
  return (index) => {
    let row = literal(columns[0][index]);
    for (let k = 1; k < columns.length; k++) {
      row += between + literal(columns[k][index]);
    }
    return row;
  };
}
