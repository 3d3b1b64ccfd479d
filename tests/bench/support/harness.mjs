// Timing for the benchmarks. Each call of `compare`, `measure` or `record` adds a row to the table.

/**
 * @typedef {object} Row
 * @property {string} name
 * @property {number} ours Less is better.
 * @property {string} unit
 * @property {string} [peer] What we are compared with.
 * @property {number} [theirs]
 * @property {number} [ratio] theirs / ours
 * @property {number} [target] The least ratio that is good enough.
 */

/** @type {Row[]} */
export const rows = [];

const warmUpMs = 200;
const batchMs = 20;
const budgetMs = 1500;
const fewestRounds = 3;

/**
 * Milliseconds per call, over as many calls as fill the given time.
 * @param {() => unknown} task
 * @param {number} duration
 */
async function timeBatch(task, duration) {
  const start = performance.now();
  let calls = 0;
  do {
    const result = task();
    if (result instanceof Promise) {
      await result;
    }
    calls += 1;
  } while (performance.now() - start < duration);
  return (performance.now() - start) / calls;
}

/**
 * The best time of each task, in milliseconds per call. After a warm-up the tasks take turns, so
 * that a busy spell on the machine slows them alike.
 * @param {...() => unknown} tasks
 */
export async function time(...tasks) {
  for (const task of tasks) {
    await timeBatch(task, warmUpMs);
  }
  const best = tasks.map(() => Number.POSITIVE_INFINITY);
  const deadline = performance.now() + budgetMs;
  for (let round = 0; round < fewestRounds || performance.now() < deadline; round += 1) {
    for (const [index, task] of tasks.entries()) {
      best[index] = Math.min(best[index], await timeBatch(task, batchMs));
    }
  }
  return best;
}

/**
 * Adds figures that were measured some other way: a peer's own clock, an error, a count.
 * @param {Omit<Row, 'ratio' | 'unit'> & { unit?: string }} row
 */
export function record({ unit = 'ms', ...row }) {
  const ratio = row.theirs === undefined ? undefined : row.theirs / row.ours;
  rows.push({ ...row, unit, ratio });
  console.error(`    ${row.name}`);
}

/**
 * Times two ways of doing one job, side by side.
 * @param {{ name: string, ours: () => unknown, peer: string, theirs: () => unknown, target?: number }} race
 */
export async function compare(race) {
  const [ours, theirs] = await time(race.ours, race.theirs);
  record({ ...race, ours, theirs });
}

/**
 * Times a job that has no peer.
 * @param {string} name
 * @param {() => unknown} task
 */
export async function measure(name, task) {
  const [ours] = await time(task);
  record({ name, ours });
}
