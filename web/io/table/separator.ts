// Which character separates the columns: the one that gives the most rows of numbers of one width.
import { refuse } from '../../text/fault.ts';
import { excerpt, isDate, isMissing, isNumber, isNumberLike } from './cells.ts';
import { head, isComment, isContent, type Row, type Separator, separators } from './rows.ts';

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

/** The width of the table in these rows, and how convincing a table it is. */
export function shapeOf(rows: Row[], separator: Separator): { width: number; score: number } {
  const scores = new Map<number, number>();
  let best = { width: 1, score: 0 };
  for (const { cells } of rows) {
    const numbers = cells.filter((cell) => isNumber(cell) || isDate(cell)).length;
    if (numbers === 0 || isComment(cells) || cells.some((cell) => isTorn(cell, separator))) {
      continue;
    }
    const score = (scores.get(cells.length) ?? 0) + (numbers > 1 ? 1 : 0.4);
    scores.set(cells.length, score);
    if (score >= best.score) {
      best = { width: cells.length, score };
    }
  }
  return best;
}

/**
 * `1,5` is two numbers or one. It is two, unless every row could be one number and something hints
 * at that: a header of one cell, a row with no comma, or the leading zero of `1,05`.
 */
function checkCommas(rows: Row[]): void {
  const filled = rows.filter(isContent);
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

export function findSeparator(text: string): Separator {
  // Excel's own hint.
  const [, declared] = /^\ufeff?"?sep=(.)"?[\r\n]/i.exec(text) ?? [];
  const hint = separators.find((separator) => separator === declared);
  if (hint) {
    return hint;
  }

  let best: { separator: Separator; score: number; rows: Row[] } | undefined;
  for (const separator of separators) {
    // A stray quote must not make the true separator lose to one that hides the fault.
    const top = head(text, separator);
    const { rows } = top.brokenAt
      ? head(text.slice(0, 32_768).replaceAll('"', ''), separator)
      : top;
    const { score } = shapeOf(rows, separator);
    // A title such as "Run 4" is too little to prefer spaces to tabs.
    if (score > (best ? best.score + 0.5 : 0)) {
      best = { separator, score, rows };
    }
  }
  if (best?.separator === ',') {
    checkCommas(best.rows);
  }
  return (
    best?.separator ??
    separators.find((separator) => text.slice(0, 4096).includes(separator)) ??
    ','
  );
}
