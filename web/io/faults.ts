// The refusals of this entry point. They are worded here so that the embedded script, which reads
// no files, does not carry them.
import { UatError } from '../text/error.ts';
import { Refusal } from '../text/fault.ts';
import { fileFaults } from '../text/faults/files.ts';
import { faults } from '../text/faults/index.ts';

const phrases = { ...faults, ...fileFaults };

/** A refusal as the UatError that callers see. Anything else is returned as it is. */
export function worded(error: unknown): unknown {
  return error instanceof Refusal ? new UatError(error.fault, phrases) : error;
}

export function withWords<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw worded(error);
  }
}
