// Results go to standard output; refusals to standard error.
import { CommanderError } from 'commander';
import { messageOf } from '../io/faults.ts';
import { describe } from '../text/error.ts';
import { type Detail, type Fault, faultOf } from '../text/fault.ts';
import { cliFaults } from '../text/faults/cli.ts';
import { languageOf, type Phrase, say, type Values } from '../text/words.ts';

const { LC_ALL, LC_MESSAGES, LANG } = process.env;
const language = languageOf((LC_ALL || LC_MESSAGES || LANG)?.replace('_', '-'));

export function tell(phrase: Phrase, values?: Values): string {
  return say(language, phrase, values);
}

/** A doubt or a stage of progress, in words. */
export function explain(detail: Detail): string {
  return describe(language, detail);
}

/** Names from a file must not be able to steer the terminal. */
export const printable = (line: string) => line.replace(/\p{C}/gu, ' ');

/** `facts` with `--json`, and otherwise `lines`. */
export function report(json: boolean | undefined, facts: object, lines: string[]): void {
  console.log(json ? JSON.stringify(facts, null, 2) : lines.map(printable).join('\n'));
}

export function reportRefusal(error: unknown, json: boolean): void {
  const fault = faultOf(error) ?? (error as Partial<Fault>);
  const key = fault.detail?.key;
  let message = error instanceof Error ? error.message : String(error);
  if (fault.detail) {
    message =
      fault.detail.key in cliFaults
        ? describe(language, fault.detail, cliFaults)
        : messageOf(fault, language);
  }
  // The parser has printed its own message.
  if (!(error instanceof CommanderError)) {
    console.error(`uat-lab: ${printable(message)}`);
  }
  if (json) {
    report(true, { refused: { code: key ? fault.code : 'invalid', key, message } }, []);
  }
}
