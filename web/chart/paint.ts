/** Paints the marks that are not Chart.js series. */
import type { ChartArea } from 'chart.js';
import {
  type Axis,
  clamp,
  fractionOf,
  type Ink,
  type Mark,
  type Numbers,
  type PlotSpec,
} from './spec.ts';

export interface Look {
  colour(ink: Ink): string;
  font: { family: string; size: number };
  /** Lines thicken with the text, so that a projector needs one setting. */
  scale: number;
}

export function lookOf(element: Element): Look {
  const style = getComputedStyle(element);
  const size = Number.parseFloat(style.fontSize);
  return {
    colour: (ink) => style.getPropertyValue(`--${ink}`),
    font: { family: style.fontFamily, size },
    scale: Math.max(1, size / 12.5),
  };
}

export const behind: readonly Mark['kind'][] = ['shade', 'band', 'bars', 'strand'];
export const inFront: readonly Mark['kind'][] = ['rule', 'dots', 'label'];

export function opacityOf({ kind, alpha }: Mark): number {
  return alpha ?? (kind === 'shade' || kind === 'band' || kind === 'bars' ? 0.16 : 1);
}

export function widthOf({ kind, width }: Mark, { scale }: Look): number {
  return (width ?? (kind === 'line' ? 2 : 1)) * scale;
}

/** Where a value lies on the canvas. One that is astronomically far away is brought nearer. */
export function pixelOf(area: ChartArea, along: 'x' | 'y', axis: Axis, value: number): number {
  const fraction = clamp(fractionOf(axis, value), -1e3, 1e3);
  return along === 'x' ? area.left + area.width * fraction : area.bottom - area.height * fraction;
}

function clipTo(pen: CanvasRenderingContext2D, area: ChartArea): void {
  pen.beginPath();
  pen.rect(area.left, area.top, area.width, area.height);
  pen.clip();
}

export function paint(
  pen: CanvasRenderingContext2D,
  area: ChartArea,
  spec: PlotSpec,
  mark: Mark,
  look: Look,
): void {
  const { colour, font, scale } = look;
  const { left, right, top, bottom } = area;
  const px = (x = NaN) => pixelOf(area, 'x', spec.x, x);
  const py = (y = NaN) => pixelOf(area, 'y', spec.y, y);
  const trace = (x: Numbers, y: Numbers) => {
    for (let i = 0; i < x.length; i++) {
      pen[Number.isNaN(py(y[i - 1])) ? 'moveTo' : 'lineTo'](px(x[i]), py(y[i]));
    }
  };
  const box = (x0: number, x1: number, y0: number, y1: number) =>
    pen.rect(x0, y0, x1 - x0, y1 - y0);

  pen.save();
  if (mark.kind !== 'dots' && mark.kind !== 'label') {
    clipTo(pen, area);
  }
  pen.beginPath();
  pen.fillStyle = pen.strokeStyle = colour(mark.ink);
  pen.globalAlpha = opacityOf(mark);
  pen.lineWidth = widthOf(mark, look);
  pen.lineJoin = 'round';
  pen.setLineDash(mark.dashed ? [4 * scale, 4 * scale] : []);

  switch (mark.kind) {
    case 'shade': {
      const [x, y] = [mark.x ?? spec.x.range, mark.y ?? spec.y.range];
      box(px(x[0]), px(x[1]), py(y[0]), py(y[1]));
      pen.fill();
      break;
    }
    case 'band':
      for (let start = 0, end = 0; start < mark.x.length; start = ++end) {
        for (; !Number.isNaN(py(mark.lo[end]) + py(mark.hi[end])); end++) {
          pen[end > start ? 'lineTo' : 'moveTo'](px(mark.x[end]), py(mark.hi[end]));
        }
        for (let i = end - 1; i >= start; i--) {
          pen.lineTo(px(mark.x[i]), py(mark.lo[i]));
        }
      }
      pen.fill();
      break;
    case 'bars':
      for (let i = 0; i < mark.y.length; i++) {
        box(px(mark.left[i]), px(mark.right[i]), spec.y.log ? bottom : py(0), py(mark.y[i]));
      }
      pen.fill();
      if (mark.width) {
        pen.globalAlpha = 0.7;
        pen.stroke();
      }
      break;
    case 'strand':
      trace(mark.x, mark.y);
      pen.stroke();
      break;
    case 'rule': {
      const { x, y } = mark;
      trace(x === undefined ? spec.x.range : [x, x], y === undefined ? spec.y.range : [y, y]);
      pen.stroke();
      break;
    }
    case 'dots': {
      const radius = (mark.width ?? 3) * scale;
      pen.lineWidth = 1.75 * scale;
      for (let i = 0; i < mark.x.length; i++) {
        const [x, y] = [px(mark.x[i]), py(mark.y[i])];
        if (x > left - 1 && x < right + 1 && y > top - 1 && y < bottom + 1) {
          pen.beginPath();
          pen.arc(x, y, radius, 0, 7);
          pen[mark.hollow ? 'stroke' : 'fill']();
        }
      }
      break;
    }
    case 'label': {
      pen.font = `${font.size}px ${font.family}`;
      pen.textAlign = 'center';
      pen.textBaseline = 'middle';
      const half = pen.measureText(mark.text).width / 2 + 7 * scale;
      const { side = 'above' } = mark;
      const across = side === 'left' ? -half : side === 'right' ? half : 0;
      const down = side === 'above' ? -font.size : side === 'below' ? font.size : 0;
      const x = clamp(px(mark.x) + across, left + half, right - half);
      const y = clamp(py(mark.y) + down, top + font.size * 0.7, bottom - font.size * 0.7);
      pen.strokeStyle = colour('paper');
      pen.lineWidth = 4 * scale;
      pen.strokeText(mark.text, x, y);
      pen.fillText(mark.text, x, y);
    }
  }
  pen.restore();
}
