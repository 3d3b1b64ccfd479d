// One line of progress on standard error, if that is a terminal.
import { writeSync } from 'node:fs';
import { type Lab, load } from '../core/index.ts';
import { finish } from '../core/scope.ts';
import { figureWords } from '../text/figure.ts';
import { explain, printable, tell } from './terminal.ts';

/** How long work goes on before progress shows, and between one line of it and the next. */
const PROGRESS_MS = 200;
const CLEAR_LINE = '\r\x1b[K';

let shownAt = performance.now();
let isShowing = false;

function show(doing: () => string, fraction: number): void {
  if (process.stderr.isTTY && performance.now() - shownAt > PROGRESS_MS) {
    [shownAt, isShowing] = [performance.now(), true];
    const percent = fraction > 0 ? ` ${Math.floor(100 * fraction)}%` : '';
    const line = printable(`${(shownAt / 1000).toFixed(1)} s  ${doing()}${percent}`);
    writeSync(process.stderr.fd, CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
  }
}

function clearingAfter<Result>(work: () => Result): Result {
  try {
    return work();
  } finally {
    if (isShowing) {
      isShowing = false;
      writeSync(process.stderr.fd, CLEAR_LINE);
    }
  }
}

/** Runs steps that yield the fraction done. */
export function withProgress<Result>(
  doing: string,
  steps: Generator<number, Result, void>,
): Result {
  return clearingAfter(() => finish(steps, (fraction) => show(() => doing, fraction)));
}

/** Runs work on the library. */
export async function withLab<Result>(work: (lab: Lab) => Result): Promise<Result> {
  const lab = await load({
    onProgress: ({ stage, fraction }) =>
      show(
        () => (stage ? explain({ key: stage, values: {} }) : tell(figureWords.working)),
        fraction,
      ),
  });
  return clearingAfter(() => work(lab));
}
