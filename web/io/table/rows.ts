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
  /** A quotation mark on this line never closes, so the line is one cell. */
  broken?: boolean;
}

export interface Slice {
  rows: Row[];
  /** The fraction of the text that has been read. */
  done: number;
}

const SLICE_LENGTH = 32_768;
/** What follows a misplaced quotation mark is parsed again, and under a wrong separator each row has one. */
const SLICE_AFTER_ERROR = 32;
/** A quotation mark that is still open after so many characters is taken not to close. */
const LONGEST_CELL = 500_000;
/** As many as a spreadsheet has. */
const MOST_COLUMNS = 16_384;
const COMMENT = /^\s*(?:#|%|\/\/|```)/;
const SPREADSHEET_ERROR = /^\s*#(?:N\/A|NV|\S+[!?])\s*$/;
const BLANK = /^\s*(?:(?:[:+]?[-=]{3}|:-|-+:)[-=:+\s]*)?$/;

/** Starts as a comment does. It may still be data, with a label such as #ff0000. */
export function isMarked({ cells }: Row): boolean {
  const first = cells[0] ?? '';
  if (!COMMENT.test(first) || SPREADSHEET_ERROR.test(first)) {
    return false;
  }
  // A spreadsheet shows ##### for a number in too narrow a column.
  return !(/^#{4,}$/.test(first) && /^-?\d/.test(cells[1] ?? ''));
}

/** An empty row, or a line drawn under a header. */
export function isBlank(cells: string[]): boolean {
  return cells.every((cell) => BLANK.test(cell));
}

function lineEndAfter(text: string, index: number): number {
  const lineEnd = /\r\n?|\n/g;
  lineEnd.lastIndex = index;
  return lineEnd.test(text) ? lineEnd.lastIndex : text.length;
}

function tidied(text: string, separator: Separator): string {
  let tidy = text.replace(/\r\n?/g, '\n');
  if (tidy.includes('"')) {
    // `""` is how pandas writes a missing value in a table of one column.
    tidy = tidy.replace(/^""$/gm, 'NA');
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
    let end = lineEndAfter(text, start + length);
    const part = tidied(text.slice(start, end), separator);
    const { data, errors } = Papa.parse<string[]>(part, {
      delimiter: separator,
      newline: '\n',
      fastMode: false,
    });
    const [error] = errors;
    if (
      error?.code === 'MissingQuotes' &&
      !error.row &&
      end < text.length &&
      length < LONGEST_CELL
    ) {
      length *= 4; // The slice may have ended inside a quoted cell.
      continue;
    }
    if (error) {
      data.length = error.row ?? 0;
    } else if (part.endsWith('\n')) {
      data.pop();
    }
    const firstLine = line;
    // Only if a quoted cell holds a line end are there fewer rows than lines.
    const multiline =
      part.includes('"') && (error || !part.endsWith('\n') || lineEndsIn(part) !== data.length);
    const rows = data.map((cells): Row => {
      const row = { line: line++, cells };
      if (multiline) {
        for (const cell of cells) {
          line += lineEndsIn(cell);
        }
      }
      return row;
    });
    if (error) {
      // The next slice starts at the row in doubt, or after it if this one did.
      if (rows.length === 0) {
        rows.push({ line: line++, cells: part.split('\n', 1), broken: true });
      }
      end = start;
      for (let passed = firstLine; passed < line; passed++) {
        end = lineEndAfter(text, end);
      }
    }
    yield { rows, done: end / text.length };
    start = end;
    length = error ? SLICE_AFTER_ERROR : Math.min(4 * length, SLICE_LENGTH);
  }
}

export function lineEndsIn(text: string, lineEnd = '\n'): number {
  let count = 0;
  for (let at = text.indexOf(lineEnd); at >= 0; at = text.indexOf(lineEnd, at + 1)) {
    count++;
  }
  return count;
}

/** The top of a file, from which its layout is judged. */
export interface Head {
  /** Some hundred rows that hold digits, with their cells trimmed. */
  rows: Row[];
  /** Whether the file ends there. */
  whole: boolean;
}

export function head(text: string, separator: Separator): Head {
  const rows: Row[] = [];
  let budget = 4000;
  for (const slice of slices(text, separator)) {
    for (const row of slice.rows) {
      const { line, cells } = row;
      if (budget <= 0 || rows.length >= 20_000) {
        return { rows, whole: false };
      }
      if (cells.length > MOST_COLUMNS) {
        refuse('limit', 'table-too-wide', {
          line: String(line),
          cells: cells.length,
          most: MOST_COLUMNS,
        });
      }
      rows.push({ ...row, cells: cells.map((cell) => cell.trim()) });
      if (row.broken) {
        budget -= 100;
      } else if (!isMarked(row) && cells.some((cell) => /\d/.test(cell))) {
        budget -= Math.min(Math.max(cells.length, 10), 200);
      }
    }
  }
  return { rows, whole: true };
}

export function refuseBrokenQuote({ line }: Row): never {
  return refuse('invalid', 'table-quote', { line: String(line) });
}

export function refuseWidth({ line, cells }: Row, expected: number): never {
  return refuse('invalid', 'table-width', { line: String(line), cells: cells.length, expected });
}
