// Where the data starts, and which rows name it. Titles and export details are passed over, but a
// row that might be data never is: it stays in the table, to be read or refused.
import { isDamagedNumber, isMissing, isNumber, isNumberLike } from './cells.ts';
import { isBlank, isComment, isContent, type Row, refuseWidth, type Separator } from './rows.ts';

/** What the rows of data look like. */
interface Body {
  text: string;
  separator: Separator;
  width: number;
  /** The width without the empty columns that a separator at the end of each row makes. */
  filled: number;
  /** Whether the first column goes up by one at the end of the sample. */
  counts: boolean;
  /** The columns that mostly hold numbers. */
  numeric: number[];
}

const inNumeric = (cells: string[], body: Body) => body.numeric.map((index) => cells[index] ?? '');

function numericColumns(rows: Row[], width: number): number[] {
  const withNumbers = (least: number) =>
    rows.filter(({ cells }) => cells.length === width && cells.filter(isNumber).length >= least);
  const typical = withNumbers(2).length > 0 ? withNumbers(2) : withNumbers(1);
  return Array.from({ length: width }, (_, index) => index).filter((index) => {
    const filled = typical.map(({ cells }) => cells[index] ?? '').filter((c) => !isMissing(c));
    return filled.length > 0 && 2 * filled.filter(isNumber).length >= filled.length;
  });
}

function describeBody(text: string, separator: Separator, rows: Row[], width: number): Body {
  const whole = rows.filter(({ cells }) => cells.length === width);
  const filled = 1 + Math.max(0, ...whole.map(({ cells }) => cells.findLastIndex(Boolean)));
  const [before, last] = whole.slice(-2).map(({ cells }) => cells[0]);
  const counts = last === String(Number(before) + 1);
  return { text, separator, width, filled, counts, numeric: numericColumns(rows, width) };
}

/** pandas calls unnamed columns 0, 1, 2, … and leaves the name of its index out. */
function isCountingHeader(cells: string[], { width, separator }: Body): boolean {
  const names = cells[0] === '' || separator !== ' ' ? cells.slice(1) : cells;
  const indexed = separator === ' ' ? cells.length === width - 1 : cells[0] === '';
  return indexed && names.length > 0 && names.every((name, index) => name === String(index));
}

function isData({ cells }: Row, body: Body): boolean {
  const values = inNumeric(cells, body);
  const readable = values.every((cell) => isNumber(cell) || isMissing(cell));
  return cells.length === body.width && readable && values.some(isNumber);
}

/**
 * R and pandas give the column of row names no name. A title may be as short, and so may a
 * header over decimal commas, so there must be a second sign.
 */
function lacksIndexName({ cells, line }: Row, { text, separator, filled, counts }: Body): boolean {
  if (cells.length !== filled - 1) {
    return false;
  }
  const typed = text.split(/\r\n?|\n/, line)[line - 1] ?? '';
  const marked = separator === ' ' ? /^\ufeff?[" ]/ : /^\ufeff?"/;
  return marked.test(typed) || (counts && separator !== ',' && cells.length > 1);
}

function isHeader(row: Row, body: Body): boolean {
  const { cells } = row;
  const values = inNumeric(cells, body);
  if (values.every(isMissing) && values.some(Boolean)) {
    return false;
  }
  if (lacksIndexName(row, body)) {
    return !cells.some(isNumber) || isCountingHeader(cells, body);
  }
  if (cells.length < body.filled || /^sep=/i.test(cells[0] ?? '')) {
    return false;
  }
  if (cells.length > body.width && (body.separator === ' ' || body.width === 1)) {
    return false;
  }
  if (values.every(isDamagedNumber)) {
    return isCountingHeader(cells, body);
  }
  if (!values.some(isNumber)) {
    return values.some(Boolean);
  }
  // Series named by a year or a count: `x,2020,2021`.
  const [first = '', ...rest] = cells;
  const named = body.numeric[0] === 0 && !isMissing(first) && !/[\d#]/.test(first);
  const series = named && rest.length > 1 && rest.every((name) => /^\d+$/.test(name));
  return series || isCountingHeader(cells, body);
}

/** Whether a row above the first good one could be damaged data, or a header that does not fit. */
function isSuspect({ cells }: Row, body: Body, adjacent: boolean): boolean {
  const [first = ''] = cells;
  if (isNumber(first) || cells.every(isMissing)) {
    return adjacent || cells.length > 1;
  }
  if (!adjacent) {
    return false;
  }
  if (cells.length === body.width) {
    return cells.some(isNumberLike);
  }
  return isNumberLike(first) && cells.length > 1 && body.separator !== ' ';
}

/** NumPy and gnuplot put the names in a comment: `# x y`. */
function namesInComment(row: Row | undefined, body: Body): string[] | undefined {
  if (!row || !isComment(row.cells) || row.cells.some(isNumber)) {
    return undefined;
  }
  const [first = '', ...rest] = row.cells;
  const name = first.replace(/^(?:#+|%+|\/\/|```.*)\s*/, '');
  const names = name ? [name, ...rest] : rest.length < body.width ? [first, ...rest] : rest;
  return names.length === body.width && !first.startsWith('`') ? names : undefined;
}

/** The rows of names, top first, and the line at which data starts. */
export function findHeader(
  text: string,
  separator: Separator,
  rows: Row[],
  width: number,
): { names: string[][]; start: number } {
  const content = rows.filter(isContent);
  const body = describeBody(text, separator, content, width);
  const good = content.findIndex(
    (row, index) => isData(row, body) && !(index === 0 && isCountingHeader(row.cells, body)),
  );
  let start = content[good]?.line ?? content[0]?.line ?? 1;
  const above = content.slice(0, Math.max(good, 0)).reverse();

  const comment = namesInComment(
    rows.findLast(({ line, cells }) => line < start && !isBlank(cells)),
    body,
  );
  for (const [index, row] of above.entries()) {
    if (!isHeader(row, body)) {
      continue;
    }
    const upper = above[index + 1];
    const stacked = upper?.line === row.line - 1 && isHeader(upper, body);
    if (comment && index > 0) {
      break;
    }
    // Under the name of a lone column, "about 5" is a damaged value and not a unit.
    if (stacked && body.width === 1 && /\s[-+]?[\d.,]+$/.test(row.cells[0] ?? '')) {
      continue;
    }
    // Names over units, or groups over names.
    const both = stacked && body.numeric.every((column) => column === 0 || upper.cells[column]);
    const names = (both ? [upper, row] : [row]).map(({ cells }) =>
      cells.length < body.filled ? ['', ...cells] : cells,
    );
    return { names, start: row.line + 1 };
  }

  for (const row of above) {
    const adjacent = row.line + 1 === start;
    const tooFew = row.cells.length > 1 && row.cells.length < body.filled;
    if (adjacent && tooFew && body.separator !== ' ' && !row.cells.some(isNumber)) {
      refuseWidth(content[good] ?? row, row.cells.length);
    }
    if (isSuspect(row, body, adjacent && !comment)) {
      start = row.line;
    }
  }
  return { names: comment ? [comment] : [], start };
}
