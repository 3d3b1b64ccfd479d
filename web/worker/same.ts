function sameNumbers(a: ArrayLike<unknown>, b: ArrayLike<unknown>): boolean {
  if (a.length !== b.length) {
    return false;
  }
  for (let i = 0; i < a.length; i++) {
    if (a[i] !== b[i]) {
      return false;
    }
  }
  return true;
}

/**
 * Whether two targets, or two networks, have equal contents. Identity would not do: an array that
 * was changed in place would be given the proof of its old values.
 */
export function sameContents(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) {
    return a === b;
  }
  if ('length' in a && 'length' in b) {
    return sameNumbers(a as ArrayLike<unknown>, b as ArrayLike<unknown>);
  }
  const names = Object.keys({ ...a, ...b });
  return names.every((name) => sameContents(Reflect.get(a, name), Reflect.get(b, name)));
}
