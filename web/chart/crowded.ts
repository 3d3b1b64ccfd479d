// A line that swings hundreds of times across the plot takes a canvas up to a second to stroke, and
// comes out as a solid mass. So the mass is painted directly, one column of pixels at a time.
import type { ChartArea } from 'chart.js';
import { type Look, opacityOf, pixelOf, widthOf } from './paint.ts';
import { clamp, type Mark, type Numbers, type PlotSpec } from './spec.ts';

/** So many swings are stroked quickly, however thick the pen. */
const FEW_SWINGS = 100;

/** How many times a line runs through its own height. */
function swings(y: Float64Array, { top, bottom }: ChartArea): number {
  const seen = y.filter((it) => !Number.isNaN(it)).map((it) => clamp(it, top, bottom));
  let [travel, least, most] = [0, Infinity, -Infinity];
  for (const [i, height] of seen.entries()) {
    travel += Math.abs(height - (seen[i - 1] ?? height));
    least = Math.min(least, height);
    most = Math.max(most, height);
  }
  return travel / Math.max(1, most - least);
}

/** The least and the greatest y that the lines reach in each column. `x` counts columns. */
function extents(x: Float64Array, lines: readonly Float64Array[], columns: number) {
  const least = new Float64Array(columns).fill(Infinity);
  const most = new Float64Array(columns).fill(-Infinity);
  for (const y of lines) {
    for (let i = 1; i < x.length; i++) {
      const [x0, x1, y0, y1] = [x[i - 1], x[i], y[i - 1], y[i]] as [number, number, number, number];
      const end = Number.isNaN(y0 + y1) ? -1 : Math.min(x1, columns - 1);
      for (let column = Math.max(0, Math.floor(x0)); column <= end; column++) {
        const entry = column > x0 ? y0 + ((y1 - y0) * (column - x0)) / (x1 - x0) : y0;
        const exit = column + 1 < x1 ? y0 + ((y1 - y0) * (column + 1 - x0)) / (x1 - x0) : y1;
        least[column] = Math.min(least[column] as number, entry, exit);
        most[column] = Math.max(most[column] as number, entry, exit);
      }
    }
  }
  return { least, most };
}

/** Paints a line or a band if it is crowded, and says whether it was. */
export function paintCrowded(
  pen: CanvasRenderingContext2D,
  area: ChartArea,
  spec: PlotSpec,
  mark: Mark,
  look: Look,
): boolean {
  if (!(mark.kind === 'line' || mark.kind === 'strand' || mark.kind === 'band')) {
    return false;
  }
  const pixels = (along: 'x' | 'y', values: Numbers) =>
    Float64Array.from(values).map((value) => pixelOf(area, along, spec[along], value));
  const lines = (mark.kind === 'band' ? [mark.lo, mark.hi] : [mark.y]).map((y) => pixels('y', y));
  const width = mark.kind === 'band' ? 0 : widthOf(mark, look);
  const crowd = Math.max(FEW_SWINGS, area.width / 2 / Math.max(1, width));
  if (lines.every((y) => swings(y, area) < crowd)) {
    return false;
  }

  const ratio = pen.getTransform().a;
  const [first, columns] = [Math.round(area.left * ratio), Math.round(area.width * ratio)];
  const x = pixels('x', mark.x).map((pixel) => pixel * ratio - first);
  const { least, most } = extents(x, lines, columns);
  // The pen is round, and reaches into the columns on either side. A reach of under a pixel would
  // leave gaps that beat against the columns, as a pattern that the line does not have.
  const reach = Math.floor(Math.max(1, width / 2) * ratio);
  pen.save();
  pen.fillStyle = look.colour(mark.ink);
  pen.globalAlpha = opacityOf(mark);
  for (let column = 0; column < columns; column++) {
    let [top, bottom] = [Infinity, -Infinity];
    for (let aside = -reach; aside <= reach; aside++) {
      const rise = Math.sqrt(Math.max(0, (width / 2) ** 2 - (aside / ratio) ** 2));
      top = Math.min(top, (least[column + aside] ?? Infinity) - rise);
      bottom = Math.max(bottom, (most[column + aside] ?? -Infinity) + rise);
    }
    top = Math.max(top, area.top);
    bottom = Math.min(bottom, area.bottom);
    if (top < bottom) {
      pen.fillRect((first + column) / ratio, top, 1 / ratio, bottom - top);
    }
  }
  pen.restore();
  return true;
}
