// The shape of the data: the separator and the width that give the most rows of numbers, and the
// columns in which those rows have their numbers.
import { refuse } from '../../text/fault.ts';
import { excerpt, isMissing, isNumber, isNumberLike, isValue } from './cells.ts';
import { isDate } from './dates.ts';
import {
  type Head,
  head,
  isBlank,
  isMarked,
  type Row,
  type Separator,
  separators,
} from './rows.ts';

export interface Shape extends Head {
  separator: Separator;
  width: number;
  /** The width without the empty columns that a separator at the end of each row makes. */
  filled: number;
  /** The columns that mostly hold values, each with whether those are numbers and not dates. */
  valued: { index: number; numeric: boolean }[];
  /** Whether the first column holds words. */
  labelled: boolean;
  /** Whether the first column goes up by one. */
  counts: boolean;
}

/** Whether a cell is really several, as `5;1` is when `0,5;1,5` is cut at its commas. */
function isTorn(cell: string, separator: Separator): boolean {
  if (separator === ',' && /^[-+.\d]+\s+[-+.\d]+$/.test(cell)) {
    return true;
  }
  const stronger = separator === ' ' ? /[;|,]/ : /[\t;|]/;
  if (isNumber(cell)) {
    return false;
  }
  if (stronger.test(cell) && cell.split(stronger).some(isNumber)) {
    return true;
  }
  return separator === '\t' && cell.endsWith(',') && isNumber(cell.slice(0, -1));
}

/** How much a row looks like a point. Settings and prose have a single number, or words first. */
function weightOf({ cells }: Row, separator: Separator): number {
  // A date and its time are one value.
  const values = cells.filter(isNumber).length + Number(cells.some(isDate));
  if (values === 0 || cells.some((cell) => isTorn(cell, separator))) {
    return 0;
  }
  return (values > 1 ? 1 : 0.2) * (isValue(cells.find(Boolean) ?? '') ? 1 : 0.5);
}

interface Candidate extends Head {
  separator: Separator;
  width: number;
  score: number;
  /** The weightiest run of rows of that width. */
  typical: Row[];
}

function candidate(top: Head, separator: Separator, rows: Row[]): Candidate {
  const widths = new Map<number, { score: number; typical: Row[]; weight: number }>();
  let best = { width: rows.at(-1)?.cells.length ?? 0, score: 0, typical: [] as Row[] };
  let run = { rows: [] as Row[], weight: 0 };
  for (const row of rows) {
    const width = row.cells.length;
    const weight = weightOf(row, separator);
    if (weight === 0 || width !== run.rows[0]?.cells.length) {
      run = { rows: [], weight: 0 };
    }
    if (weight > 0) {
      const tally = widths.get(width) ?? { score: 0, typical: [], weight: 0 };
      widths.set(width, tally);
      run.rows.push(row);
      run.weight += weight;
      tally.score += weight;
      if (run.weight >= tally.weight) {
        Object.assign(tally, { typical: run.rows, weight: run.weight });
      }
      if (tally.score >= best.score) {
        best = { width, score: tally.score, typical: tally.typical };
      }
    }
  }
  return { ...top, separator, ...best };
}

/** A row that starts like a comment counts only if it could start with a label, as `#ff0000` is. */
function candidateFor(text: string, separator: Separator): Candidate {
  const top = head(text, separator);
  const isLabel = (cell: string) => /^[#%]\S/.test(cell) && !isNumber(cell.slice(1));
  const rows = top.rows.filter(({ cells }) => !isBlank(cells));
  const plain = rows.filter((row) => !isMarked(row) || isLabel(row.cells[0]));
  const found = candidate(top, separator, plain);
  // If every row of numbers is marked, as with #1, #2, …, none is commented out.
  const labelled = ({ cells: [first] }: Row) => !/^[#%/]+$/.test(first);
  return found.score > 0 ? found : candidate(top, separator, rows.filter(labelled));
}

/**
 * `1,5` is two numbers or one. It is two, unless every row could be one number and something hints
 * at that: a header of one cell, a row with no comma, or the leading zero of `1,05`.
 */
function checkCommas(rows: Row[]): void {
  const filled = rows.filter((row) => !isBlank(row.cells) && !isMarked(row));
  const first = filled.findIndex(({ cells }) => isNumberLike(cells[0] ?? ''));
  const data = filled.slice(first).filter(({ cells }) => !cells.every(isMissing));
  const split = data.find(({ cells }) => cells.length > 1);
  const couldBeOne = ({ cells }: Row) => !cells.includes('') && isNumber(cells.join(','));
  if (!split || !data.every(couldBeOne)) {
    return;
  }
  const above = filled.slice(0, first).slice(-2);
  if (above.some(({ cells }) => cells.length > 1)) {
    return;
  }
  const headed = above.some(({ line }) => line + 1 === filled[first]?.line);
  if (headed || data.some(({ cells }) => cells.length === 1 || /^0\d/.test(cells[1] ?? ''))) {
    refuse('invalid', 'table-one-or-two', {
      line: String(split.line),
      text: excerpt(split.cells.join(',')),
    });
  }
}

function bestCandidate(text: string): Candidate {
  // Separators that do not occur all leave the lines whole, so the tab stands for them.
  const tried = separators.filter(
    (separator) =>
      separator === '\t' || text.includes(separator) || (separator === ' ' && text.includes('\t')),
  );
  // A title such as "Run 4" is too little to prefer spaces to tabs.
  const best = tried
    .map((separator) => candidateFor(text, separator))
    .reduce((best, next) => (next.score > (best.score && best.score + 0.15) ? next : best));
  if (best.score === 0) {
    const seen = separators.find((separator) => text.slice(0, 4096).includes(separator));
    return candidateFor(text, seen ?? ',');
  }
  if (best.separator === ',') {
    checkCommas(best.rows);
  }
  return best;
}

export function findShape(text: string, given: Separator | undefined): Shape {
  // Excel's own hint.
  const [, hint] = /^\ufeff?"?sep=(.)"?[\r\n]/i.exec(text) ?? [];
  const known = given ?? separators.find((separator) => separator === hint);
  const { typical, score, ...found } = known ? candidateFor(text, known) : bestCandidate(text);

  const richer = typical.filter(({ cells }) => cells.filter(isValue).length > 1);
  const model = richer.length > 0 ? richer : typical;
  const columns = Array.from({ length: found.width }, (_, index) =>
    model.map(({ cells }) => cells[index]).filter((cell) => !isMissing(cell)),
  );
  const valued = columns.flatMap((cells, index) => {
    const values = cells.filter(isValue);
    const mostly = values.length > 0 && 2 * values.length >= cells.length;
    return mostly ? [{ index, numeric: 2 * values.filter(isNumber).length >= values.length }] : [];
  });
  const [before, last] = typical.slice(-2).map(({ cells }) => cells[0]);
  return {
    ...found,
    filled: 1 + Math.max(0, ...typical.map(({ cells }) => cells.findLastIndex(Boolean))),
    valued,
    labelled: columns[0]?.length > 0 && valued[0]?.index !== 0,
    counts: last === String(Number(before) + 1),
  };
}

/** How many of a row's cells hold the kind of value that their columns do. */
export function valuesIn({ cells }: Row, { valued }: Shape): number {
  return valued.filter(({ index, numeric }) => (numeric ? isNumber : isValue)(cells[index] ?? ''))
    .length;
}

/** A marked row is data where its mark begins a label, as in `#ff0000,1,9`. */
export function isComment(row: Row, shape: Shape): boolean {
  if (!isMarked(row)) {
    return false;
  }
  const bareMark = shape.separator === ' ' && /^[#%/]+$/.test(row.cells[0]);
  return bareMark || !shape.labelled || row.cells.length !== shape.width || !valuesIn(row, shape);
}
