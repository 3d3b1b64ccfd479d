import { afterEach, expect, test, vi } from 'vitest';
import { refuse } from '../../../web/text/fault.ts';
import { rig } from './rig.ts';

function setUp() {
  const log = [];
  class Tally {
    count = 0;
    release = () => log.push(`released ${this.count}`);
  }
  const { state, open } = rig({
    *work(_, { name, steps }) {
      try {
        for (let i = 0; i < steps; i++) {
          yield { stage: 'working', fraction: i / steps };
        }
        return name;
      } finally {
        log.push(name);
      }
    },
    *stream(_, { steps }) {
      for (let i = 0; i < steps; i++) {
        yield { partial: i };
      }
      return 'end';
    },
    tally: (context) => ++context.state(Tally).count,
    echo: (_, request) => request,
    refused: () => refuse('invalid', 'not-target'),
    trap() {
      throw new WebAssembly.RuntimeError('unreachable');
    },
  });
  return { state, open, log };
}

const endless = { name: 'endless', steps: Infinity };
const reported = (channel, request) =>
  new Promise((onProgress) => void channel.run('work', request, { onProgress }));

afterEach(() => vi.useRealTimers());

test('nothing starts before the first request, and all figures share one core', async () => {
  const { state, open } = setUp();
  const [first, second] = [open(), open()];
  first.paused = false;
  second.close();
  expect(state.launches).toBe(0);
  const tallies = [first, first, second].map((channel) => () => channel.run('tally', undefined));
  expect([await tallies[0](), await tallies[1](), await tallies[2]()]).toEqual([1, 2, 1]);
  expect(state.launches).toBe(1);
});

test('a newer request cancels a long one, whose clean-up runs', async () => {
  const { open, log } = setUp();
  const channel = open();
  const onProgress = vi.fn();
  const long = channel.run('work', endless, { onProgress });
  await vi.waitUntil(() => onProgress.mock.calls.length > 0, { timeout: 60_000 });
  expect(onProgress).toHaveBeenCalledWith({ stage: 'working', fraction: 0 });
  expect(await channel.run('work', { name: 'new', steps: 3 })).toBe('new');
  expect(await long).toBeUndefined();
  expect(log).toEqual(['endless', 'new']);
});

test('while requests pour in, results keep coming, in order, and end with the newest', async () => {
  const channel = setUp().open();
  await channel.run('echo', 0);
  const results = [];
  const runs = [];
  for (let name = 1; name <= 100; name++) {
    runs.push(channel.run('work', { name, steps: 40 }).then((got) => got && results.push(got)));
    await new Promise(setImmediate);
  }
  await Promise.all(runs);
  expect(results.length).toBeGreaterThan(5);
  expect(results.length).toBeLessThan(50);
  expect(results).toEqual(results.toSorted((a, b) => a - b));
  expect(results.at(-1)).toBe(100);
});

test('endless work starves neither another figure nor another task', async () => {
  const { open, log } = setUp();
  const [busy, other] = [open(), open()];
  await reported(busy, endless);
  expect(await other.run('work', { name: 'other', steps: 500 })).toBe('other');
  expect(await busy.run('echo', 7)).toBe(7);
  busy.cancel('work');
  await busy.run('echo', 0);
  expect(log).toEqual(['other', 'endless']);
});

test('every partial result arrives', async () => {
  const partials = [];
  const onPartial = (partial) => partials.push(partial);
  expect(await setUp().open().run('stream', { steps: 30 }, { onPartial })).toBe('end');
  expect(partials).toEqual([...Array(30).keys()]);
});

test('a paused figure waits', async () => {
  const { open, log } = setUp();
  const [paused, other] = [open(), open()];
  paused.paused = true;
  const waiting = paused.run('work', { name: 'paused', steps: 1 });
  await other.run('work', { name: 'other', steps: 100 });
  expect(log).toEqual(['other']);
  paused.paused = false;
  expect(await waiting).toBe('paused');
});

test('closing cancels the work and releases the state', async () => {
  const { open, log } = setUp();
  const channel = open();
  await channel.run('tally', undefined);
  await reported(channel, endless);
  channel.close();
  expect(await channel.run('tally', undefined)).toBe(1);
  expect(log).toEqual(['endless', 'released 1']);
});

test('a table is sent again only when its contents change', async () => {
  const { state, open } = setUp();
  const channel = open();
  const [x, y] = [Float64Array.of(0, 1), [2, 3]];
  for (const last of [3, 3, 4, 4]) {
    y[1] = last;
    expect((await channel.run('echo', { target: { x, y } })).target).toEqual({ x, y });
  }
  const runs = state.commands.filter(({ type }) => type === 'run');
  expect(runs.map(({ request }) => Boolean(request.target))).toEqual([true, false, true, false]);
});

test('a refusal is a UatError, and the channel goes on', async () => {
  const channel = setUp().open();
  const invalid = { name: 'UatError', code: 'invalid' };
  await expect(channel.run('refused', undefined)).rejects.toMatchObject(invalid);
  await expect(channel.run('echo', { target: { f: Math.sin } })).rejects.toMatchObject(invalid);
  expect(await channel.run('echo', 1)).toBe(1);
});

test('after a trap its request fails, and the other figures are told to ask again', async () => {
  const { state, open } = setUp();
  const [guiltyRestart, otherRestart] = [vi.fn(), vi.fn()];
  const [guilty, other] = [open({ onRestart: guiltyRestart }), open({ onRestart: otherRestart })];
  const target = { f: 'x', domain: [0, 1] };
  await other.run('echo', { target });
  await expect(guilty.run('trap', undefined)).rejects.toThrow(/restarted.*unreachable/);
  expect([guiltyRestart.mock.calls.length, otherRestart.mock.calls.length]).toEqual([0, 1]);
  expect(await other.run('echo', { target })).toEqual({ target });
  expect(await guilty.run('echo', 1)).toBe(1);
  expect(state.launches).toBe(2);
});

test('a worker that falls silent is replaced in two seconds, but not for ever', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { state, open } = setUp();
  const onRestart = vi.fn();
  const channel = open({ onRestart });
  const silenced = async (milliseconds) => {
    await open().run('echo', 0);
    state.deaf = true;
    const run = channel.run('echo', 1);
    vi.advanceTimersByTime(milliseconds);
    return run;
  };
  expect(await silenced(2000)).toBeUndefined();
  expect(onRestart).toHaveBeenCalledOnce();
  await expect(silenced(20_000)).rejects.toMatchObject({ code: 'unavailable' });
  expect(onRestart).toHaveBeenCalledOnce();
});

test('once a successor has done its work, its own death is noticed as soon', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { state, open } = setUp();
  const onRestart = vi.fn();
  const channel = open({ onRestart });
  for (const deaths of [1, 2, 3]) {
    await channel.run('echo', 0);
    vi.advanceTimersByTime(1000);
    state.deaf = true;
    void channel.run('echo', 1);
    vi.advanceTimersByTime(2000);
    expect(onRestart).toHaveBeenCalledTimes(deaths);
  }
});
