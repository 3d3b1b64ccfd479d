// The output over the plane, as translucent layers: one more wherever it passes another level.
import type { Mark, PlotSpec, Range } from '../../chart/spec.ts';
import type { XorPass } from '../../core/lesson.ts';
import { formatNumber } from '../../text/numbers.ts';

export const side: Range = [-0.25, 1.25];
export const size = 180;
export const corners = [0, 1, 2, 3].map((row) => [row >> 1, row & 1] as const);

const edge = (cell: number) => side[0] + ((side[1] - side[0]) * cell) / size;

/** Where the output is further from zero than `level`, and on the same side. */
function layer(heat: Float64Array, level: number): Mark {
  const [x, lo, hi]: [number[], number[], number[]] = [[], [], []];
  for (let column = 0; column < size; column++) {
    const beyond = (row: number) => row < size && (heat[column * size + row] ?? 0) / level > 1;
    for (let row = 0; row < size; row++) {
      const start = row;
      while (beyond(row)) {
        row++;
      }
      if (row > start) {
        x.push(edge(column), edge(column + 1), NaN);
        lo.push(edge(start), edge(start), NaN);
        hi.push(edge(row), edge(row), NaN);
      }
    }
  }
  return { kind: 'band', x, lo, hi, ink: level > 0 ? 'network' : 'violet', alpha: 0.09 };
}

export function heatMap({ heat, rows }: XorPass): Omit<PlotSpec, 'description'> {
  const levels = Array.from({ length: 30 }, (_, i) => (i - 14.5) / 10);
  const points = corners.flatMap(([x, y], i): Mark[] => [
    { kind: 'dots', x: [x], y: [y], ink: 'target', width: 5, hollow: x === y },
    {
      kind: 'label',
      x,
      y: y ? 1.03 : -0.03,
      text: `y = ${formatNumber(rows[i]?.[2] ?? 0, 3)}`,
      side: y ? 'above' : 'below',
      ink: 'text',
    },
  ]);
  return {
    x: { range: side, whole: true, title: 'x₁' },
    y: { range: side, whole: true, title: 'x₂' },
    marks: [...levels.map((level) => layer(heat, level)), ...points],
  };
}
