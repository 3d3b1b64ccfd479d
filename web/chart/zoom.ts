import { clamp, type Range } from './spec.ts';

/**
 * `view` stretched by `factor` about the point a fraction `pivot` along it, then moved by `shift`
 * of its new width. It stays inside `limits`, and is undefined once it covers them.
 */
export function zoomed(
  [lo, hi]: Range,
  [least, most]: Range,
  factor: number,
  pivot: number,
  shift: number,
): Range | undefined {
  // Any narrower, and neighbouring pixels would be the same double.
  const narrowest = Math.max(Math.max(-lo, hi) * 1e-12, (most - least) * 1e-14);
  const width = Math.max((hi - lo) * factor, narrowest);
  if (width >= (most - least) * (1 - 1e-9)) {
    return undefined;
  }
  const start = clamp(lo + pivot * (hi - lo - width) + shift * width, least, most - width);
  // Digits finer than a pixel would only lengthen a link.
  const digits = clamp(Math.ceil(Math.log10(Math.max(-start, start + width) / width)) + 5, 1, 17);
  const tidy = (x: number) => clamp(Number(x.toPrecision(digits)), least, most);
  return [tidy(start), tidy(start + width)];
}
