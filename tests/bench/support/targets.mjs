// The page's two default targets, and many others that the code was not designed around.

export const curve = { f: 'sin(x) + 0.3*cos(3*x)', domain: [0, 2 * Math.PI] };
export const surface = {
  f: 'sin(x)*cos(y)',
  domain: [
    [-2, 2],
    [-2, 2],
  ],
};

const harmonics = Array.from({ length: 60 }, (_, k) => `sin(${2 * k + 1}x)/${2 * k + 1}`);

/** A slow wave with noise on it, the same in every run. */
function noisyTable(rows) {
  const x = Float64Array.from({ length: rows }, (_, i) => (10 * i) / rows);
  return { x, y: x.map((t, i) => Math.sin(t) + 0.004 * Math.sin(i * i)) };
}

export const targets = {
  'Runge’s function': { f: '1/(1 + 25x^2)', domain: [-1, 1] },
  'a chirp': { f: 'sin(x^2)', domain: [0, 6] },
  'a damped wave': { f: 'exp(-x/3)*cos(7x)', domain: [0, 9] },
  GELU: { f: 'x*(1 + erf(x/sqrt(2)))/2', domain: [-4, 4] },
  'Planck’s law': { f: 'x^3/(exp(x) - 1)', domain: [0, 15] },
  'a gamma curve': { f: 'if(x < 0.04, x/12.92, ((x + 0.055)/1.055)^2.4)', domain: [0, 1] },
  entropy: { f: '-x*log(x) - (1 - x)*log(1 - x)', domain: [0, 1] },
  'a rectified wave': { f: 'abs(sin(4x)) + max(0, x - 2)/3', domain: [0, 4] },
  'a heart’s upper half': { f: 'abs(x)^(2/3) + sqrt(1 - x^2)', domain: [-1, 1] },
  'a far-off domain': { f: 'atan(x - 100000)', domain: [99_990, 100_010] },
  'a formula of 60 terms': { f: harmonics.join(' + '), domain: [0, 6] },
  'a table of 100,000 rows': noisyTable(100_000),
};

export const methods = [
  'staircase',
  'sigmoid-bumps',
  'relu-bumps',
  'relu-lines',
  'fewest-steps',
  'fewest-relus',
  'deep-lines',
  'fitted-sigmoids',
];

export const FRAME_MS = 1000 / 60;

/**
 * The row for one job: its slowest target against a frame, and the median for scale.
 * @param {string} job
 * @param {Map<string, number>} times Milliseconds by target.
 * @param {boolean} withinFrame Whether the job is of a default size, and so should fit a frame.
 */
export function worstOf(job, times, withinFrame) {
  const sorted = [...times].sort(([, a], [, b]) => b - a);
  const [target, ours] = sorted[0];
  const median = sorted[sorted.length >> 1][1].toPrecision(2);
  const late = sorted.filter(([, ms]) => ms > FRAME_MS).length;
  const summary = `median ${Number(median)} ms${withinFrame ? `, ${late} of ${sorted.length} late` : ''}`;
  const name = `${job}: ${target} (${summary})`;
  return withinFrame
    ? { name, ours, peer: 'a frame', theirs: FRAME_MS, target: 1 }
    : { name, ours };
}
