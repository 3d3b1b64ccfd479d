// Checks of type and shape on what callers pass. Ranges of values are checked by the core.
import { refuse } from '../text/fault.ts';

/** A short, literal picture of any value, for a message. */
function shown(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.slice(0, 40));
  }
  if (typeof value === 'bigint') {
    return `${value}n`;
  }
  if (typeof value === 'function') {
    return 'function';
  }
  if (Array.isArray(value)) {
    return `Array(${value.length})`;
  }
  if (typeof value === 'object' && value) {
    return value.constructor?.name ?? 'Object';
  }
  return String(value);
}

/** Refuses the argument `name` with the fault `key`, which says what was expected. */
export function wrong(key: string, name: string, value: unknown): never {
  return refuse('invalid', key, { name, value: shown(value) });
}

export function asObject(name: string, value: unknown): Record<string, unknown> {
  if (typeof value !== 'object' || !value || Array.isArray(value)) {
    wrong('not-object', name, value);
  }
  return value as Record<string, unknown>;
}

export function asNumber(name: string, value: unknown): number {
  return typeof value === 'number' && !Number.isNaN(value)
    ? value
    : wrong('not-number', name, value);
}

export function asText(name: string, value: unknown): string {
  return typeof value === 'string' ? value : wrong('not-text', name, value);
}

export function asChoice<const Choice extends string>(
  name: string,
  value: unknown,
  choices: readonly Choice[],
): Choice {
  return (
    choices.find((choice) => choice === value) ??
    refuse('invalid', 'not-choice', { name, value: shown(value), choices: choices.join(', ') })
  );
}

/** Any list of at most `most` numbers, as doubles. A Float64Array is not copied. */
export function asDoubles(name: string, value: unknown, most = 2 ** 28): Float64Array {
  const list = value as ArrayLike<unknown> | null;
  if (typeof list !== 'object' || !list || !Number.isInteger(list.length) || list.length < 0) {
    wrong('not-list', name, value);
  }
  if (list.length > most) {
    refuse('limit', 'list-too-long', { name, length: list.length, most });
  }
  if (list instanceof Float64Array) {
    return list;
  }
  const doubles = new Float64Array(list.length);
  for (let i = 0; i < doubles.length; i++) {
    const item = list[i];
    doubles[i] = typeof item === 'number' ? item : wrong('not-number', `${name}[${i}]`, item);
  }
  return doubles;
}

type Checks = Record<string, (name: string, value: unknown) => unknown>;
type Checked<Known extends Checks> = { [Name in keyof Known]?: ReturnType<Known[Name]> };

/** Options, each passed through its check. An unknown name is refused; `undefined` is left out. */
export function asOptions<Known extends Checks>(value: unknown, checks: Known): Checked<Known> {
  const options: Record<string, unknown> = {};
  const known = Object.keys(checks);
  for (const [name, given] of Object.entries(asObject('options', value))) {
    if (!known.includes(name)) {
      refuse('invalid', 'unknown-option-name', { name, known: known.join(', ') });
    }
    if (given !== undefined) {
      options[name] = checks[name]?.(name, given);
    }
  }
  return options as Checked<Known>;
}
