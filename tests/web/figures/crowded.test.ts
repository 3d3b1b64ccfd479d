import { expect, test } from 'vitest';
import { paintCrowded } from '../../../web/chart/crowded.ts';

const area = { left: 0, right: 400, top: 0, bottom: 200, width: 400, height: 200 };
const spec = { x: { range: [0, 400] }, y: { range: [-100, 100] } };
const look = { colour: () => 'red', scale: 1 };

/** The top and bottom of what is painted, by the column; or undefined if it is left to be stroked. */
function painted(mark) {
  const columns = new Map();
  const pen = {
    save() {},
    restore() {},
    getTransform: () => ({ a: 1 }),
    fillRect: (x, top, _width, height) => columns.set(x, [top, top + height]),
  };
  return paintCrowded(pen, area, spec, { ink: 'network', ...mark }, look) ? columns : undefined;
}

const x = Float64Array.from({ length: 4001 }, (_, i) => i / 10);
const zigzag = (height) => x.map((at, i) => (i % 2 ? 1 : -1) * height(at));

test('a line of many points is stroked, unless it swings', () => {
  expect(painted({ kind: 'line', x, y: x.map((at) => 90 * Math.sin(at / 10)) })).toBeUndefined();
});

test('a crowded line fills its envelope, widened by the pen and cut off at the plot', () => {
  const y = zigzag((at) => (at < 200 ? 20 : 1e300));
  const columns = painted({ kind: 'line', width: 4, x, y });
  expect(columns.get(100)).toEqual([78, 122]);
  expect(columns.get(300)).toEqual([0, 200]);
});

test('a single spike shows, and so does a stretch where the line is missing', () => {
  const y = zigzag((at) => (at === 50.1 ? 40 : Math.abs(at - 300) < 10 ? NaN : 20));
  const columns = painted({ kind: 'strand', width: 2, x, y });
  expect(columns.get(50)).toEqual([59, 121]);
  expect(columns.has(300)).toBe(false);
});

test('a crowded band runs from the lowest of one edge to the highest of the other', () => {
  const band = { kind: 'band', x, lo: x.map(() => -50), hi: zigzag(() => 30) };
  expect(painted(band).get(200)).toEqual([70, 150]);
});
