import { expect, test } from 'vitest';
import { padded } from '../../../web/chart/spec.ts';
import { ticks, ticksAcross } from '../../../web/chart/ticks.ts';
import { zoomed } from '../../../web/chart/zoom.ts';

const labels = (axis, count) =>
  ticks(axis, count)
    .map((tick) => tick.label)
    .join(' ');

test.each([
  [{ range: [0, 2 * Math.PI], pi: true }, 5, '0 π/2 π 3π/2 2π'],
  [{ range: [-3 * Math.PI, 3 * Math.PI], pi: true }, 4, '−2π 0 2π'],
  [{ range: [-0.35, 0.35] }, 4, '−0.2 0 0.2'],
  [{ range: [-1.2e-6, 2.2e-6] }, 4, '−1e-6 0 1e-6 2e-6'],
  [{ range: [1, 1e6], log: true }, 3, '1 100 10⁴ 10⁶'],
  [{ range: [0, 2], whole: true }, 9, '0 1 2'],
  [{ range: [0.4999989, 0.5000011], pi: true }, 3, '0.499999 0.500000 0.500001'],
])('ticks of %j', (axis, count, expected) => {
  expect(labels(axis, count)).toBe(expected);
});

test('at every zoom, ticks differ and lie in the range', () => {
  for (const limits of [
    [0, 1],
    [-7, 1e9],
    [1e15, 1.5e15],
    [1e-200, 3e-200],
    [-1e300, 1e300],
  ]) {
    let range = limits;
    for (let depth = 0; depth < 40; depth++) {
      range = zoomed(range, limits, 1 / 3, 0.37, 0);
      const found = ticksAcross({ range }, 100);
      expect(range[0]).toBeLessThan(range[1]);
      expect(found.length).toBeGreaterThan(0);
      expect(new Set(found.map((tick) => tick.label)).size).toBe(found.length);
    }
  }
});

test('zoom keeps its pivot, stops at the limits, and ends when all shows', () => {
  expect(zoomed([0, 8], [0, 8], 0.5, 0.25, 0)).toEqual([1, 5]);
  expect(zoomed([1, 5], [0, 8], 1, 0, 9)).toEqual([4, 8]);
  expect(zoomed([1, 5], [0, 8], 2, 0.5, 0)).toBeUndefined();
});

test('a range is never empty', () => {
  expect(padded([[0, 0]])).toEqual([-1, 1]);
  expect(padded([[4, Number.NaN]])).toEqual([2, 6]);
  expect(padded([[]])).toEqual([-1, 1]);
});

test('timestamps are written in full, and a narrow plot still has two of them', () => {
  const found = ticksAcross({ range: [1.7e9, 1.7e9 + 90] }, 55);
  expect(found.length).toBeGreaterThan(1);
  expect(found.map((tick) => tick.label)).toEqual(found.map((tick) => `${tick.value}`));
});
