// What one cell holds.
import { isDate } from './dates.ts';

export const decimalMarks = ['.', ','] as const;
export type DecimalMark = (typeof decimalMarks)[number];

export interface Numeral {
  value: number;
  /** The decimal mark that this spelling implies, if any. */
  mark?: DecimalMark;
  /** Like 1.234 or 1,234: with the other decimal mark it is a thousand times larger. */
  doubtful?: boolean;
}

const WHOLE = /^[+-]?\d+(?:e[+-]?\d+)?$/i;
const DOUBTFUL = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const GROUPED = /^([+-]?[1-9]\d{0,2}([.,'’ \u00a0\u2009\u202f])\d{3}(?:\2\d{3})*)(?:([.,])(\d+))?$/;

function ungrouped(text: string): Numeral | undefined {
  const mark = text.includes('.') ? '.' : text.includes(',') ? ',' : undefined;
  if (!mark) {
    return WHOLE.test(text) ? { value: Number(text) } : undefined;
  }
  // With a point in it, only a decimal is a number to JavaScript.
  const value = Number(mark === '.' ? text : text.replace(/,(?=\d)/, '.'));
  const doubtful = text[text.length - 4] === mark && DOUBTFUL.test(text);
  return Number.isNaN(value) ? undefined : { value, mark, doubtful };
}

function grouped(text: string): Numeral | undefined {
  const [, whole, group, given, fraction = ''] = GROUPED.exec(text) ?? [];
  if (!whole || group === given) {
    return undefined;
  }
  const value = Number(`${whole.replace(/[^-\d]/g, '')}.${fraction}`);
  if (given === '.' || group === ',') {
    return { value, mark: '.' };
  }
  return given === ',' || group === '.' ? { value, mark: ',' } : { value };
}

/** Typographic minus signs, full-width forms and Fortran's exponent. NFKC would make 10² into 102. */
function inAscii(cell: string): string {
  return cell
    .replace(/[−–]/g, '-')
    .replace(/[＋－．０-９]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/D(?=[+-]\d+$)/, 'e');
}

export function numeral(cell: string): Numeral | undefined {
  const text = cell.trim();
  let found = ungrouped(text);
  if (!found) {
    const ascii = inAscii(text);
    found = (ascii === text ? undefined : ungrouped(ascii)) ?? grouped(ascii);
  }
  return found && Number.isFinite(found.value) ? found : undefined;
}

export function isNumber(cell: string): boolean {
  return numeral(cell) !== undefined;
}

export function isMissing(cell: string): boolean {
  return /^(?:|<?NA>?|#?N\/A|#NV|-?NaN|null|None|missing)$/i.test(cell.trim());
}

/** What a point can be made of. */
export function isValue(cell: string): boolean {
  return isNumber(cell) || isDate(cell);
}

const FAILED = /^[-−+]?(?:inf(?:inity)?|∞)$|^#\S+[!?#]$/i;

/** Meant as a number, whether or not it is one: 12 kg, $5, (3.5), 1.2.3, inf, #DIV/0!. */
export function isNumberLike(cell: string): boolean {
  return /^[-−+(<>~\p{Sc}.\s]{0,40}\p{Nd}/u.test(cell) || FAILED.test(cell);
}

/** Too much like a number to be a name, as `2024 sales` could be. */
export function isDamagedNumber(cell: string): boolean {
  return FAILED.test(cell) || (isNumberLike(cell) && !/\p{L}{3}|[가-힣]{2}/u.test(cell));
}

/** A cell as a message quotes it. */
export function excerpt(cell: string): string {
  const text = cell.trim();
  return (text.length > 40 ? `${text.slice(0, 40)}…` : text).replace(/\s+/g, ' ');
}
