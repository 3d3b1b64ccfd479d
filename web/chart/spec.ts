/** What a figure says about a plot. Everything is in the units of the axes, never in pixels. */

export type Range = readonly [number, number];
export type Numbers = ArrayLike<number>;

/** A colour of the theme; each is the CSS custom property of the same name. */
export type Ink =
  | 'target'
  | 'network'
  | 'text'
  | 'muted'
  | 'rule'
  | 'grid'
  | 'paper'
  | 'bad'
  | 'good'
  | 'violet'
  | 'teal'
  | 'rose';

export interface Pen {
  ink: Ink;
  alpha?: number;
  /** Stroke width or dot radius, in pixels at the usual text size. */
  width?: number;
  dashed?: boolean;
}

export interface Curve {
  x: Numbers;
  /** NaN lifts the pen. */
  y: Numbers;
}

/** Layers, from the back: shades, bands, bars and strands; lines; rules, dots and labels. */
export type Mark = Pen &
  (
    | ({ kind: 'line'; name?: string } & Curve) // a series: x ascends
    | ({ kind: 'strand' } & Curve) // a cheap line behind the series, in any direction
    | ({ kind: 'dots'; hollow?: boolean } & Curve)
    | { kind: 'band'; x: Numbers; lo: Numbers; hi: Numbers }
    | { kind: 'bars'; left: Numbers; right: Numbers; y: Numbers } // from zero or the axis' foot
    | { kind: 'shade'; x?: Range; y?: Range }
    | { kind: 'rule'; x?: number; y?: number }
    | { kind: 'label'; x: number; y: number; text: string; side?: Side } // kept inside the plot
  );

export type Side = 'above' | 'below' | 'left' | 'right';

export interface Axis {
  range: Range;
  log?: boolean;
  /** Ticks at multiples of π, while the range is wide enough for them. */
  pi?: boolean;
  /** Ticks at whole numbers only. */
  whole?: boolean;
  title?: string;
  /** Grid lines without numbers. */
  bare?: boolean;
}

/** A point that the reader moves by pointer, finger or arrow keys. */
export interface Handle {
  x: number;
  y: number;
  moves: 'x' | 'y' | 'xy';
  label: string;
  /** The position in words, for a screen reader. */
  text: string;
  /** Called with a position inside the plot. */
  onMove(x: number, y: number): void;
  onRelease?(): void;
}

export interface PlotSpec {
  x: Axis;
  y: Axis;
  marks: readonly (Mark | false | undefined)[];
  /** What the picture shows, for those who cannot see it. */
  description: string;
  handles?: readonly Handle[];
  /** Allows zoom and pan along x. `onView` gets undefined when everything shows again. */
  zoom?: { limits: Range; onView(view: Range | undefined): void; buttons?: boolean };
  /** The values at x in words. With it, the plot has a cursor for pointer and keyboard. */
  readout?(x: number): string;
  /** The only places where the keyboard cursor stops, ascending. */
  stops?: readonly number[];
  /** The cursor moved, or left. */
  onPoint?(x: number | undefined): void;
  /** A click or tap; or Enter at the cursor, which has no y. */
  onPick?(x: number, y: number | undefined): void;
  /** The width in pixels, at first and whenever it changes. */
  onWidth?(pixels: number): void;
}

/** How far along an axis a value lies, from 0 to 1. */
export function fractionOf({ range: [lo, hi], log }: Axis, value: number): number {
  return log ? Math.log(value / lo) / Math.log(hi / lo) : (value - lo) / (hi - lo);
}

export function valueAt({ range: [lo, hi], log }: Axis, fraction: number): number {
  return log ? lo * (hi / lo) ** fraction : lo + fraction * (hi - lo);
}

export function clamp(value: number, lo: number, hi: number): number {
  return Math.min(Math.max(value, lo), hi);
}

/** An axis range that holds every finite value with some air, and is never empty. */
export function padded(lists: readonly Numbers[], air = 0.08): Range {
  let [lo, hi] = [Infinity, -Infinity];
  for (const list of lists) {
    for (let i = 0; i < list.length; i++) {
      const value = list[i] as number;
      if (Number.isFinite(value)) {
        lo = Math.min(lo, value);
        hi = Math.max(hi, value);
      }
    }
  }
  if (lo > hi) {
    return [-1, 1];
  }
  const size = Math.max(-lo, hi);
  const margin = hi > lo ? Math.max(hi * air - lo * air, size * 1e-14) : size / 2 || 1;
  return [Math.max(lo - margin, -8e307), Math.min(hi + margin, 8e307)];
}
