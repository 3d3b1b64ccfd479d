// Reads two columns of a table, pausing after each slice so that a page can stay live.
import { MOST } from '#tables';
import { asText } from '../../core/arguments.ts';
import { refuse } from '../../text/fault.ts';
import { isMissing, isNumber } from './cells.ts';
import { type Column, chooseColumns, kindOf } from './columns.ts';
import { DateReader } from './date-reader.ts';
import { checkNoSummary, LAST_ROWS } from './foot.ts';
import { eachRow, findLayout, type Layout } from './layout.ts';
import { NumberReader } from './number-reader.ts';
import { asReadOptions, type ReadOptions } from './options.ts';
import { isBlank, lineEndsIn, type Row, refuseBrokenQuote, refuseWidth } from './rows.ts';

export interface Points {
  /** In the order of the file. */
  x: Float64Array;
  y: Float64Array;
  /** Rows left out because x or y was empty or NA. */
  skipped: number;
  /** Rows of totals and notes under the data, which were left out too. */
  footRows: number;
  /** The name of every column; empty where it has none. */
  columns: string[];
  /** The columns that were read, counting from 0. `null` is the row number. */
  xColumn: number | null;
  yColumn: number;
  /** When x is in days, the date that is day 0. */
  origin?: string;
}

/** A header shows which cells a short row lacks. Without one, or between spaces, nothing does. */
function checkWidth(row: Row, { columns, hasHeader, shape }: Layout): void {
  const fits =
    row.cells.length < columns.length
      ? (hasHeader && shape.separator !== ' ') || columns[row.cells.length]?.kind === 'empty'
      : isBlank(row.cells.slice(columns.length));
  if (!fits) {
    refuseWidth(row, columns.length);
  }
}

interface Reader<Value> {
  read(row: Row): Value | undefined;
  store(at: number, value: Value, row: Row): void;
}

/** Reads the chosen columns. `watch` sees each row first. */
function* reading(
  text: string,
  layout: Layout,
  options: ReadOptions,
  watch: (row: Row) => void,
): Generator<number, Points, void> {
  const { columns, sample, shape } = layout;
  const chosen = chooseColumns(columns, sample, options);
  const [returns, feeds] = [lineEndsIn(text, '\r'), lineEndsIn(text)];
  const capacity = layout.across ? sample.length : Math.min(returns + feeds + 1, MOST.rows);
  const next = chosen.x && columns[chosen.x.index + 1];
  const dates =
    chosen.x?.kind === 'dates'
      ? new DateReader(chosen.x, next?.kind === 'times' ? next : undefined, capacity, options.dates)
      : null;
  const numbers = chosen.x && !dates ? new NumberReader(chosen.x, capacity, options.decimal) : null;
  const xs: Reader<unknown> | null = dates ?? numbers;
  const ys = new NumberReader(chosen.y, capacity, options.decimal);
  const rowNumbers = new Float64Array(xs ? 0 : capacity);

  const lastRows: Row[] = [];
  let count = 0;
  let skipped = 0;
  const footRows = yield* eachRow(text, layout, (row) => {
    if (row.broken) {
      refuseBrokenQuote(row);
    }
    watch(row);
    const x = xs?.read(row);
    const y = ys.read(row);
    if (row.cells.length !== columns.length) {
      checkWidth(row, layout);
    }
    if (!y || (xs && !x)) {
      skipped++;
      return;
    }
    if (count === MOST.rows) {
      const left = Math.max(returns, feeds) - row.line + Number(!/[\r\n]/.test(text.slice(-1)));
      refuse('limit', 'table-too-long', { rows: count + 1 + Math.max(left, 0), most: MOST.rows });
    }
    if (xs) {
      xs.store(count, x, row);
    } else {
      rowNumbers[count] = count + skipped + 1;
    }
    lastRows[count % LAST_ROWS] = row;
    ys.store(count++, y, row);
  });

  const x =
    dates?.finish(count) ??
    numbers?.finish(count, ys.mark, shape.separator) ??
    rowNumbers.slice(0, count);
  const y = ys.finish(count, numbers?.mark, shape.separator);
  if (numbers && !layout.across) {
    checkNoSummary(
      x,
      y,
      lastRows.sort((a, b) => a.line - b.line),
    );
  }
  return {
    x,
    y,
    skipped,
    footRows,
    columns: columns.map(({ names }) => names.join(' ')),
    xColumn: chosen.x?.index ?? null,
    yColumn: chosen.y.index,
    ...(dates && { origin: dates.origin }),
  };
}

/** Yields the fraction read so far. */
export function* readingPoints(
  text: string,
  layout: Layout,
  options: ReadOptions,
): Generator<number, Points, void> {
  // Ragged rows would make the columns themselves doubtful, so they are reported first.
  for (const row of layout.sample) {
    if (row.cells.every(isNumber)) {
      checkWidth(row, layout);
    }
  }
  // A column that is empty at the top may start later, and so change the choice of x and y.
  const empty = layout.columns.filter(({ kind }) => kind === 'empty');
  const late = new Map<Column, Column['kind']>();
  let points = yield* reading(text, layout, options, ({ cells }) => {
    for (const column of empty) {
      const cell = cells[column.index];
      if (cell && !late.has(column) && !isMissing(cell)) {
        late.set(column, kindOf([cell.trim()]));
      }
    }
  });
  if (late.size > 0) {
    const columns = layout.columns.map((each) => ({ ...each, kind: late.get(each) ?? each.kind }));
    const { x, y } = chooseColumns(columns, layout.sample, options);
    if ((x?.index ?? null) !== points.xColumn || y.index !== points.yColumn) {
      points = yield* reading(text, { ...layout, columns }, options, () => {});
    }
  }
  if (points.x.length < 2) {
    refuse('invalid', 'table-too-short', { rows: points.x.length, skipped: points.skipped });
  }
  return points;
}

/** The same from a text and options that are not yet checked. */
export function readingTable(text: string, options: ReadOptions): Generator<number, Points, void> {
  const checked = asReadOptions(options);
  return readingPoints(text, findLayout(asText('text', text), checked), checked);
}
