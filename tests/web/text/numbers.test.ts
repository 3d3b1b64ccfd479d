import { expect, test } from 'vitest';
import { formatExact, formatLower, formatNumber, formatUpper } from '../../../web/text/numbers.ts';

const read = (text) => Number(text.replace('−', '-').replaceAll(',', ''));

test.each([
  [0, '0'],
  [-0, '0'],
  [1119, '1,119'],
  [11183963, '11,183,963'],
  [-1234.56789, '−1,234.57'],
  [0.00012345678, '0.000123457'],
  [1.5e-7, '1.5e-7'],
  [2e21, '2e21'],
  [-Infinity, '−∞'],
  [Number.NaN, 'NaN'],
])('%d is written %s', (value, text) => expect(formatNumber(value)).toBe(text));

test.each([
  [0.5431, '0.543', '0.544'],
  [0.01, '0.01', '0.01'],
  [0.010000000000000002, '0.01', '0.0101'],
  [0.99999, '0.999', '1'],
  [1234, '1,230', '1,240'],
  [-0.5431, '−0.544', '−0.543'],
  [0, '0', '0'],
  [Infinity, '∞', '∞'],
  [Number.MAX_VALUE, '1.79e308', '1.7976931348623157e308'],
])('%d lies between %s and %s', (value, lower, upper) => {
  expect([formatLower(value), formatUpper(value)]).toEqual([lower, upper]);
});

test('a printed bound is still a bound, and within a last digit', () => {
  for (let i = 1; i < 5000; i++) {
    const value = Math.sin(i * i) * 10 ** ((i % 601) - 300);
    const [lower, upper] = [read(formatLower(value)), read(formatUpper(value))];
    expect(lower <= value && value <= upper && upper - lower < 0.0101 * Math.abs(value)).toBe(true);
    expect(read(formatExact(value))).toBe(value);
  }
});
