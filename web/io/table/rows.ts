// Text to rows of cells, a slice at a time, so that a large file never exists as cells all at once.
import Papa from 'papaparse';
import { refuse } from '../../text/fault.ts';

/** In order of preference. A space stands for any run of spaces and tabs. */
export const separators = ['\t', ';', ',', '|', ' '] as const;
export type Separator = (typeof separators)[number];

export interface Row {
  /** Where the row starts in the file, counting from 1. */
  line: number;
  cells: string[];
}

export interface Slice {
  rows: Row[];
  /** How much of the text has been read. */
  end: number;
  /** The line of a quotation mark that never closes. Nothing from there on can be trusted. */
  brokenAt?: number;
}

const SLICE_LENGTH = 32_768;
/** As many as a spreadsheet has. */
const MOST_COLUMNS = 16_384;
const COMMENT = /^\s*(?:#|%|\/\/|```)/;
const COMMENT_LINES = /^[ \t]*(?:#|%|\/\/).*$/gm;
const SPREADSHEET_ERROR = /^\s*#(?:N\/A|NV|\S+[!?])\s*$/;
const RULE = /^\s*(?:[:+]?[-=]{3}|:-|-+:)[-=:+\s]*$/;

export function isComment(cells: string[]): boolean {
  const first = cells[0] ?? '';
  if (!COMMENT.test(first) || SPREADSHEET_ERROR.test(first)) {
    return false;
  }
  // A spreadsheet shows ##### for a number in too narrow a column.
  return !(/^#{4,}$/.test(first) && /^-?\d/.test(cells[1] ?? ''));
}

/** An empty row, or a line drawn under a header. */
export function isBlank(cells: string[]): boolean {
  return cells.every((cell) => cell.trim() === '' || RULE.test(cell));
}

export function isContent({ cells }: Row): boolean {
  return !isBlank(cells) && !isComment(cells);
}

function lineEndAfter(text: string, index: number): number {
  const lineEnd = /\r\n?|\n/g;
  lineEnd.lastIndex = index;
  return lineEnd.test(text) ? lineEnd.lastIndex : text.length;
}

/** Paired quotes in a comment are prose, and must not open a cell. */
function unquoted(comment: string): string {
  const parts = comment.split('"');
  return parts.length % 2 === 1 ? parts.join('') : comment;
}

function tidied(text: string, separator: Separator): string {
  let tidy = text.replace(/\r\n?/g, '\n');
  if (tidy.includes('"')) {
    // `""` is how pandas writes a missing value in a table of one column.
    tidy = tidy.replace(COMMENT_LINES, unquoted).replace(/^""$/gm, 'NA');
    // Papa Parse sees a quote only right after the separator.
    if (separator === ',' || separator === ';') {
      tidy = tidy.replace(/([,;]) +"(?=[^",;])/g, '$1"');
    }
  }
  if (separator !== ' ') {
    return tidy;
  }
  return tidy.replace(/[ \t]{2,}|\t/g, ' ').replace(/^ | $|(?<=\d) # .*$/gm, '');
}

/** Every line of the text, blank ones too. */
export function* slices(text: string, separator: Separator): Generator<Slice, void, void> {
  let line = 1;
  let length = SLICE_LENGTH;
  for (let start = 0; start < text.length; ) {
    const end = lineEndAfter(text, start + length);
    const part = tidied(text.slice(start, end), separator);
    const { data, errors } = Papa.parse<string[]>(part, {
      delimiter: separator,
      newline: '\n',
      fastMode: false,
    });
    const [error] = errors;
    if (error?.code === 'MissingQuotes' && end < text.length) {
      length *= 4; // The slice may have ended inside a quoted cell.
      continue;
    }
    if (error) {
      data.length = error.row ?? 0;
    } else if (part.endsWith('\n')) {
      data.pop();
    }
    const quoted = part.includes('"');
    const rows = data.map((cells) => {
      const row = { line: line++, cells };
      if (quoted) {
        for (const cell of cells) {
          line += lineEndsIn(cell);
        }
      }
      return row;
    });
    if (error) {
      return yield { rows, end, brokenAt: line };
    }
    yield { rows, end };
    start = end;
    length = SLICE_LENGTH;
  }
}

export function lineEndsIn(text: string, lineEnd = '\n'): number {
  let count = 0;
  for (let at = text.indexOf(lineEnd); at >= 0; at = text.indexOf(lineEnd, at + 1)) {
    count++;
  }
  return count;
}

/** The top of the file, from which its layout is judged: some hundred rows that hold digits. */
export function head(text: string, separator: Separator): Omit<Slice, 'end'> {
  const rows: Row[] = [];
  let cellsLeft = 4000;
  let rowsLeft = 400;
  for (const slice of slices(text, separator)) {
    for (const { line, cells } of slice.rows) {
      if (cells.length > MOST_COLUMNS) {
        refuse('limit', 'table-too-wide', {
          line: String(line),
          cells: cells.length,
          most: MOST_COLUMNS,
        });
      }
      rows.push({ line, cells: cells.map((cell) => cell.trim()) });
      if (!isComment(cells) && cells.some((cell) => /\d/.test(cell))) {
        rowsLeft--;
        cellsLeft -= Math.min(cells.length, 400);
      }
      if (rowsLeft <= 0 || cellsLeft <= 0 || rows.length >= 20_000) {
        return { rows };
      }
    }
    if (slice.brokenAt) {
      return { rows, brokenAt: slice.brokenAt };
    }
  }
  return { rows };
}

export function refuseBrokenQuote(line: number): never {
  return refuse('invalid', 'table-quote', { line: String(line) });
}

export function refuseWidth({ line, cells }: Row, expected: number): never {
  return refuse('invalid', 'table-width', { line: String(line), cells: cells.length, expected });
}
