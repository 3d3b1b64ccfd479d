// A text format is fixed text around runs of rows that are not yet written. So a page can preview
// any file at once, and build a large one without freezing.
import { refuse } from '../../text/fault.ts';

/** `row(0)` to `row(count − 1)`, with `between` between them. */
export interface Rows {
  count: number;
  between: string;
  row(index: number): string;
}

export type Part = string | Rows;
export type Parts = Generator<Part, void, void>;

/** At 90 characters a row, the most that one JavaScript string is sure to hold. */
const MOST_ROWS = 5_000_000;
const ROWS_PER_CHUNK = 2048;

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

export function rows(count: number, between: string, row: Rows['row']): Rows {
  return { count, between, row };
}

/** `count` items, with `perRow` of them in each line. */
export function packed(
  count: number,
  perRow: number,
  [start, between, end]: [string, string, string],
  item: (index: number) => string,
): Rows {
  return rows(Math.ceil(count / perRow), '', (row) => {
    let text = start + item(row * perRow);
    for (let k = row * perRow + 1; k < Math.min((row + 1) * perRow, count); k++) {
      text += between + item(k);
    }
    return text + end;
  });
}

function written({ between, row }: Rows, first: number, end: number): string {
  const texts = first > 0 ? [''] : [];
  for (let i = first; i < end; i++) {
    texts.push(row(i));
  }
  return texts.join(between);
}

/** The whole text, a few milliseconds' worth at a time. */
function* chunks(parts: Iterable<Part>): Generator<string, void, void> {
  for (const part of parts) {
    if (typeof part === 'string') {
      yield part;
      continue;
    }
    for (let first = 0; first < part.count; first += ROWS_PER_CHUNK) {
      yield written(part, first, Math.min(first + ROWS_PER_CHUNK, part.count));
    }
  }
}

export const wholeText = (parts: Iterable<Part>) => [...chunks(parts)].join('');

/** Hands the text to `take` a chunk at a time, and yields the fraction written. */
export function* writing(
  parts: Part[],
  take: (chunk: string) => void,
): Generator<number, void, void> {
  const length = roughLength(parts);
  let done = 0;
  for (const chunk of chunks(parts)) {
    take(chunk);
    done += chunk.length;
    yield Math.min(done / length, 1);
  }
}

/** The text with each long run of rows cut to `most`. `gap` words how many were left out. */
export function abridged(parts: Part[], most: number, gap: (count: number) => string): string {
  const shortened = (part: Rows) =>
    part.count <= 2 * most
      ? written(part, 0, part.count)
      : `${written(part, 0, most)} ${gap(part.count - most)}${part.row(0).endsWith('\n') ? '\n' : ''}`;
  return parts.map((part) => (typeof part === 'string' ? part : shortened(part))).join('');
}

/** About how many characters the text has, from a hundred rows of each run. */
export function roughLength(parts: Part[]): number {
  const length = ({ count, between, row }: Rows) => {
    const taken = Array.from({ length: Math.min(count, 100) }, (_, i) =>
      row(Math.floor((i * count) / Math.min(count, 100))),
    );
    return count && (taken.join(between).length * count) / taken.length;
  };
  return parts.reduce(
    (sum, part) => sum + (typeof part === 'string' ? part.length : length(part)),
    0,
  );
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
