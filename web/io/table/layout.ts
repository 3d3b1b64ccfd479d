// How a file is laid out, judged from its top.
import { refuse } from '../../text/fault.ts';
import { type Column, describeColumns } from './columns.ts';
import { findHeader } from './header.ts';
import { head, isContent, type Row, refuseBrokenQuote, type Separator } from './rows.ts';
import { findSeparator, shapeOf } from './separator.ts';

export interface Layout {
  separator: Separator;
  columns: Column[];
  hasHeader: boolean;
  /** The first rows of data. There is at least one. */
  sample: [Row, ...Row[]];
}

function checkIsText(text: string): void {
  const top = text.slice(0, 4096);
  // A zip archive (xlsx, ods, numbers), or the compound file of an old xls.
  if (top.startsWith('PK\x03\x04') || top.slice(0, 8).includes('\x1a')) {
    refuse('invalid', top.includes('PNG') ? 'table-binary' : 'table-workbook');
  }
  if (top.includes('\0') || top.startsWith('%PDF')) {
    refuse('invalid', 'table-binary');
  }
  if (/^\s*(?:\{\s*"|\[\s*[[{]|<[?!]|<(?:html|table))/i.test(top)) {
    refuse('invalid', 'table-markup');
  }
}

export function findLayout(text: string, given?: Separator): Layout {
  checkIsText(text);
  const separator = given ?? findSeparator(text);
  const { rows, brokenAt } = head(text, separator);
  if (brokenAt) {
    refuseBrokenQuote(brokenAt);
  }
  const content = rows.filter(isContent);
  const shape = shapeOf(content, separator);
  // With no number anywhere, the last row stands for the data, so that a message can quote a cell.
  const width = shape.score > 0 ? shape.width : (content.at(-1)?.cells.length ?? 0);
  const { names, start } = findHeader(text, separator, rows, width);
  const least = shape.score > 0 ? start : (content[1]?.line ?? Infinity);
  const [first, ...rest] = content.filter(({ line }) => line >= least);
  if (!first) {
    refuse('invalid', 'table-empty');
  }
  const sample: Layout['sample'] = [first, ...rest];
  const quotedFirst = /^\ufeff?"\d+"[^"]*$/.test(text.split(/\r\n?|\n/, first.line).at(-1) ?? '');
  const columns = describeColumns(names, sample, width, quotedFirst);
  return { separator, columns, hasHeader: names.length > 0, sample };
}
