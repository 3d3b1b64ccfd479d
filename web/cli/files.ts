// Reading and writing files.
import { randomUUID } from 'node:crypto';
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fsyncSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { MOST_MEGABYTES } from '../io/checks.ts';
import { type Parts, writing } from '../io/export/text.ts';
import { cliWords as words } from '../text/cli.ts';
import { Refusal, refuse } from '../text/fault.ts';
import { withProgress } from './progress.ts';
import { tell } from './terminal.ts';

function refusingAs<Result>(key: string, path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) {
      throw error;
    }
    return refuse('invalid', key, { path, reason: (error as NodeJS.ErrnoException).code ?? '' });
  }
}

/** `-` is standard input. */
export function readBytes(path: string): Uint8Array {
  return refusingAs('cli-unreadable', path, () => {
    const check = (size: number) =>
      size > MOST_MEGABYTES * 1e6 &&
      refuse('limit', 'cli-too-large', { path, most: MOST_MEGABYTES });
    // The size of a pipe is known only once it has been read.
    check(path === '-' ? 0 : statSync(path).size);
    const bytes = readFileSync(path === '-' ? 0 : path);
    check(bytes.length);
    return bytes;
  });
}

/** Refuses before any long work, if a file could not be written afterwards. */
export function checkWritable(path: string): void {
  refusingAs('cli-unwritable', path, () =>
    accessSync(existsSync(path) ? path : dirname(path), constants.W_OK),
  );
}

type Content = Parts | Uint8Array;

/** A text is never held whole. */
function writeNew(draft: string, path: string, content: Content, mode: number | undefined): void {
  const file = openSync(draft, 'wx', mode);
  try {
    const take = (chunk: string | Uint8Array) => writeFileSync(file, chunk);
    if (content instanceof Uint8Array) {
      take(content);
    } else {
      withProgress(tell(words.writing, { path }), writing([...content], take));
    }
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** Each file is written beside its place and then renamed, so it is whole or as it was before. */
export function writeWhole(files: [path: string, content: Content][]): void {
  const drafts = files.map(([path, content]) => {
    const place = existsSync(path) ? realpathSync(path) : path;
    const old = statSync(place, { throwIfNoEntry: false });
    if (old && !old.isFile()) {
      refuse('invalid', 'cli-unwritable', { path, reason: 'not a regular file' });
    }
    return {
      path,
      place,
      content,
      mode: old?.mode,
      draft: join(dirname(place), `.uat-lab-${randomUUID()}`),
    };
  });
  try {
    for (const { path, draft, content, mode } of drafts) {
      refusingAs('cli-unwritable', path, () => writeNew(draft, path, content, mode));
    }
    for (const { path, draft, place } of drafts) {
      refusingAs('cli-unwritable', path, () => renameSync(draft, place));
    }
  } finally {
    for (const { draft } of drafts) {
      rmSync(draft, { force: true });
    }
  }
}
