// Reads two columns of a table, pausing after each slice so that a page can stay live.
import { refuse } from '../../text/fault.ts';
import { type DecimalMark, isNumber } from './cells.ts';
import { ColumnReader } from './column-reader.ts';
import { type Choice, chooseColumns } from './columns.ts';
import type { Layout } from './layout.ts';
import {
  isBlank,
  isContent,
  lineEndsIn,
  type Row,
  refuseBrokenQuote,
  refuseWidth,
  type Separator,
  slices,
} from './rows.ts';

export interface ReadOptions extends Choice {
  /** Found from the text by default. */
  separator?: Separator | undefined;
  /** Found from the numbers by default. */
  decimal?: DecimalMark | undefined;
}

export interface Points {
  /** In the order of the file. */
  x: Float64Array;
  y: Float64Array;
  /** Rows left out because x or y was empty or NA. */
  skipped: number;
  /** The name of every column; empty where it has none. */
  columns: string[];
  /** The columns that were read, counting from 0. `null` is the row number. */
  xColumn: number | null;
  yColumn: number;
}

export const MOST_ROWS = 1_000_000;

/** A header shows which cells a short row lacks. Without one, or between spaces, nothing does. */
function checkWidth(row: Row, { columns, hasHeader, separator }: Layout): void {
  const fits =
    row.cells.length < columns.length
      ? (hasHeader && separator !== ' ') || columns[row.cells.length]?.kind === 'empty'
      : isBlank(row.cells.slice(columns.length));
  if (!fits) {
    refuseWidth(row, columns.length);
  }
}

/** Yields the fraction read so far. */
export function* readingPoints(
  text: string,
  layout: Layout,
  options: ReadOptions,
): Generator<number, Points, void> {
  const { columns, sample, separator } = layout;
  // Ragged rows would make the columns themselves doubtful, so they are reported first.
  for (const row of sample) {
    if (row.cells.every(isNumber)) {
      checkWidth(row, layout);
    }
  }
  const chosen = chooseColumns(columns, sample, options);
  const returns = lineEndsIn(text, '\r');
  const feeds = lineEndsIn(text);
  const capacity = Math.min(returns + feeds + 1, MOST_ROWS);
  const xs = chosen.x && new ColumnReader(chosen.x, capacity, options.decimal);
  const ys = new ColumnReader(chosen.y, capacity, options.decimal);
  const rowNumbers = new Float64Array(xs ? 0 : capacity);

  let count = 0;
  let skipped = 0;
  for (const { rows, end, brokenAt } of slices(text, separator)) {
    for (const row of rows) {
      if (row.line < sample[0].line || !isContent(row)) {
        continue;
      }
      const x = xs?.read(row);
      const y = ys.read(row);
      if (row.cells.length !== columns.length) {
        checkWidth(row, layout);
      }
      if (!y || (xs && !x)) {
        skipped++;
        continue;
      }
      if (count === MOST_ROWS) {
        const left = Math.max(returns, feeds) - row.line + Number(!/[\r\n]/.test(text.slice(-1)));
        refuse('limit', 'table-too-long', { rows: count + 1 + Math.max(left, 0), most: MOST_ROWS });
      }
      if (x) {
        xs?.store(count, x, row);
      } else {
        rowNumbers[count] = count + skipped + 1;
      }
      ys.store(count++, y, row);
    }
    if (brokenAt) {
      refuseBrokenQuote(brokenAt);
    }
    yield end / text.length;
  }
  if (count < 2) {
    refuse('invalid', 'table-too-short', { rows: count, skipped });
  }

  return {
    x: xs?.finish(count, ys.mark, separator) ?? rowNumbers.slice(0, count),
    y: ys.finish(count, xs?.mark, separator),
    skipped,
    columns: columns.map(({ names }) => names.join(' ')),
    xColumn: chosen.x?.index ?? null,
    yColumn: chosen.y.index,
  };
}
