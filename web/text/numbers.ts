// Numbers as people read them. English and Korean write them alike.

type Rounding = 'nearest' | 'up' | 'down';

/** Plain between 0.0001 and 10¹⁵, with grouped thousands; otherwise as 1.5e-7, which can be typed back. */
function written(value: number): string {
  const size = Math.abs(value);
  if (Number.isNaN(value)) {
    return 'NaN';
  }
  if (value < 0) {
    return `−${written(size)}`;
  }
  if (size === Infinity) {
    return '∞';
  }
  if (size !== 0 && (size < 1e-4 || size >= 1e15)) {
    return size.toExponential().replace('+', '');
  }
  return String(size).replace(/^\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
}

function rounded(value: number, digits: number, rounding: Rounding): number {
  if (!Number.isFinite(value)) {
    return value;
  }
  if (value < 0 && rounding !== 'nearest') {
    return -rounded(-value, digits, rounding === 'up' ? 'down' : 'up');
  }
  const text = value.toExponential(digits - 1);
  const nearest = Number(text);
  const step = rounding === 'up' ? Number(nearest < value) : -Number(nearest > value);
  if (rounding === 'nearest' || step === 0) {
    return Number.isFinite(nearest) ? nearest : value;
  }
  // Move the last digit in decimal, where it is exact. Just below 1.00 comes 0.999, not 0.99.
  const [mantissa = '', exponent] = text.replace('.', '').split('e');
  const finer = step < 0 && /^10*$/.test(mantissa) ? 1 : 0;
  const moved = Number(mantissa) * 10 ** finer + step;
  return Number(`${moved}e${Number(exponent) - digits + 1 - finer}`);
}

/** To the nearest, keeping every digit of a whole number: 1,119 or 3.14159. */
export function formatNumber(value: number, digits = 6): string {
  return written(Number.isSafeInteger(value) ? value : rounded(value, digits, 'nearest'));
}

/** A place on the x axis. Far from zero, as with timestamps, it keeps three decimals. */
export function formatPlace(x: number, digits = 6): string {
  const whole = Math.abs(x) < 1e16 ? Math.ceil(Math.log10(Math.abs(x))) : 0;
  return formatNumber(x, Math.max(digits, whole + 3));
}

/** With as many more digits as it takes to tell it from the rest of a range far from zero. */
export function formatAmong(
  value: number,
  [lo = 0, hi = 0]: readonly number[],
  digits = 2,
): string {
  const more = Math.ceil(Math.log10(Math.abs(value) / (hi - lo))) || 0;
  return formatNumber(value, Math.min(digits + Math.max(0, more), 17));
}

/** An upper bound, which stays one when printed. */
export function formatUpper(value: number, digits = 3): string {
  return written(rounded(value, digits, 'up'));
}

/** A lower bound, which stays one when printed. */
export function formatLower(value: number, digits = 3): string {
  return written(rounded(value, digits, 'down'));
}

/** Every digit that tells this double from its neighbours. */
export const formatExact = written;
