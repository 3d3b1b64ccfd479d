import { type Axis, clamp, fractionOf } from './spec.ts';

export interface Tick {
  value: number;
  label: string;
}

const minus = (text: string) => text.replace('-', '−');

function powerOfTen(exponent: number): string {
  return `10${String(exponent).replace(/./g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)] ?? '⁻')}`;
}

/** `value` with just the digits that tell it from a neighbour `step` away. */
function label(value: number, step: number, size: number): string {
  const last = Math.floor(Math.log10(step) + 1e-9);
  if (value === 0) {
    return '0';
  }
  // Far from zero, as with timestamps, an exponent would save no digits.
  if (size >= 2e-3 && (size < 1e6 || (step < 1e4 && size < 1e16))) {
    return minus(value.toFixed(Math.max(0, -last)));
  }
  const digits = Math.floor(Math.log10(Math.abs(value)) + 1e-9) - last;
  return value.toExponential(Math.max(0, digits)).replace(/^-/, '−').replace('+', '');
}

function multiples(step: number, [lo, hi]: Axis['range']): number[] {
  const first = Math.ceil(lo / step - 1e-9);
  const count = Math.min(Math.floor(hi / step + 1e-9) - first + 1, 40);
  return Array.from({ length: count }, (_, i) => first + i);
}

/** The least of 1, 2, 5, 10, 20, … that is at least `rough`. */
function roundStep(rough: number): number {
  const unit = 10 ** Math.floor(Math.log10(rough));
  return unit * ([1, 2, 5].find((factor) => factor * unit >= rough) ?? 10);
}

function piTicks(axis: Axis, rough: number): Tick[] {
  const halves = rough > Math.PI ? 1 : 2 ** Math.floor(Math.log2(Math.PI / rough));
  const stride = rough > Math.PI ? roundStep(rough / Math.PI) : 1;
  return multiples((Math.PI * stride) / halves, axis.range).map((k) => {
    let [top, bottom] = [k * stride, halves];
    while (bottom > 1 && top % 2 === 0) {
      top /= 2;
      bottom /= 2;
    }
    const text = `${top}π`.replace(/^(-?)1π/, '$1π') + (bottom > 1 ? `/${bottom}` : '');
    return { value: (Math.PI * top) / bottom, label: top ? minus(text) : '0' };
  });
}

function logTicks({ range: [lo, hi] }: Axis, count: number): Tick[] {
  const range = [Math.log10(lo), Math.log10(hi)] as const;
  const stride = Math.ceil((range[1] - range[0]) / count);
  return multiples(stride, range).map((k) => {
    const exponent = k * stride;
    const value = Number(`1e${exponent}`);
    return { value, label: exponent > -3 && exponent < 4 ? `${value}` : powerOfTen(exponent) };
  });
}

/** About `count` ticks at round values. */
export function ticks(axis: Axis, count: number): Tick[] {
  const [lo, hi] = axis.range;
  const size = Math.max(-lo, hi);
  if (axis.log && hi / lo >= 10) {
    return logTicks(axis, count);
  }
  const rough = Math.max((hi - lo) / count, size * 1e-15, axis.whole ? 1 : 1e-300);
  if (axis.pi && rough > Math.PI / 16 && size < 1e4) {
    return piTicks(axis, rough);
  }
  const step = roundStep(rough);
  return multiples(step, axis.range).map((k) => ({
    value: k * step,
    label: label(k * step, step, size),
  }));
}

/** Ticks for an axis as wide as `digits` digits, whose labels neither touch nor stick out. */
export function ticksAcross(axis: Axis, digits: number): Tick[] {
  const longest = Math.max(5, ...ticks(axis, digits / 9).map((tick) => tick.label.length));
  const fitting = (gap: number) =>
    ticks(axis, clamp(digits / (longest + gap), 2, 12)).filter((tick) => {
      const along = fractionOf(axis, tick.value) * digits;
      return Math.min(along + 5, digits - along + 2.5) >= tick.label.length / 2;
    });
  const found = fitting(4);
  return found.length > 1 ? found : fitting(1);
}

/** Ticks for an axis as high as `lines` lines of text. One tick alone would give no scale. */
export function ticksUp(axis: Axis, lines: number): Tick[] {
  const found = ticks(axis, Math.max(3, lines / 3.4));
  return found.length > 1 ? found : ticks(axis, 5);
}
