// The lab in Chromium: how soon it draws, and how it answers a drag from 1 to a million neurons.
import { chromium } from '@playwright/test';
import { findChromium } from '../../web/build/browsers.mjs';
import { serve } from '../../web/build/serve.mjs';
import { record } from './support/harness.mjs';
import { LONG_TASK_MS, longestTask } from './support/page.mjs';

const STEPS = 30;

/** Runs in the page. A result is on screen once the frame that follows it has been painted. */
function watch() {
  const seen = { first: 0, waits: [], longest: 0, inputs: new Map() };
  Object.assign(window, { seen });
  const painted = (then) => requestAnimationFrame(() => setTimeout(() => then(performance.now())));
  addEventListener('uat-change', ({ target, timeStamp }) => {
    seen.inputs.set(Number(target.getAttribute('neurons')), timeStamp);
  });
  addEventListener('uat-result', ({ detail: { neurons } }) =>
    painted((now) => {
      seen.first ||= now;
      if (seen.inputs.has(neurons)) {
        seen.waits.push({ neurons, ms: now - seen.inputs.get(neurons) });
      }
    }),
  );
}

async function visit(browser, url, rate) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate });
  await page.addInitScript(watch);
  await page.goto(`${url}index.html#neurons=1`);
  await page.waitForFunction('seen.first');
  const { x, y, width, height } = await page.getByRole('slider', { name: 'Neurons' }).boundingBox();
  const ready = () => page.waitForSelector('uat-approx[state=ready]');
  const drag = async (pause) => {
    await page.mouse.move(x + 2, y + height / 2);
    await page.mouse.down();
    for (let step = 1; step <= STEPS; step++) {
      await page.mouse.move(x + (width * step) / STEPS, y + height / 2);
      await pause();
    }
    await page.mouse.up();
    await page.waitForSelector('uat-approx[state=ready][neurons="1000000"]');
  };
  const tasks = await longestTask(browser, page, () => drag(() => page.waitForTimeout(16)));
  await page.evaluate('seen.waits.length = 0');
  await drag(ready);
  await page.waitForFunction('seen.waits.at(-1).neurons === 1e6');
  const { first, waits } = await page.evaluate('({ first: seen.first, waits: seen.waits })');
  await page.close();
  const small = waits.filter(({ neurons }) => neurons <= 10_000).map(({ ms }) => ms);
  const median = small.sort((a, b) => a - b)[small.length >> 1];
  return { first, ...tasks, median, million: waits.at(-1).ms };
}

/** Lines that swing thousands of times across their plot. */
const crowded = [
  ['100,000 steps on a fast wave', 'f=sin(3000x)&domain=0,6', 'neurons', '100000'],
  ['a sawtooth of 12 layers', 'figure=depth&scene=sawtooth', 'layers', '12'],
  ['x² by 12 layers', 'figure=depth&scene=square', 'layers', '12'],
];

async function busiestOnChange(browser, address, attribute) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(address);
  const figure = await page.waitForSelector('[state=ready]');
  const { busiest } = await longestTask(browser, page, async () => {
    await figure.evaluate((it, [name, value]) => it.setAttribute(name, value), attribute);
    await page.waitForSelector('[state=ready]');
    await page.evaluate(() => new Promise((then) => requestAnimationFrame(() => setTimeout(then))));
  });
  await page.close();
  return busiest;
}

const server = await serve('dist/site');
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  for (const rate of [1, 4]) {
    const runs = [];
    for (let run = 0; run < 2; run++) {
      runs.push(await visit(browser, server.url, rate));
    }
    const best = (key) => Math.min(...runs.map((run) => run[key]));
    const note = rate > 1 ? `, page's CPU slowed ${rate}×` : '';
    record({ name: `cold load to first figure${note}`, ours: best('first') });
    record({ name: `input to paint, median up to 10,000 neurons${note}`, ours: best('median') });
    record({ name: `input to paint, 1,000,000 neurons${note}`, ours: best('million') });
    record({ name: `most CPU time in one task while dragging${note}`, ours: best('busiest') });
    record({
      name: `longest task while dragging 1 → 1,000,000${note}`,
      ours: best('longest'),
      peer: 'a long task',
      theirs: LONG_TASK_MS,
      target: 1,
    });
  }
  for (const [name, hash, ...attribute] of crowded) {
    record({
      name: `most CPU time in one task, ${name}`,
      ours: await busiestOnChange(browser, `${server.url}index.html#${hash}`, attribute),
      peer: 'a long task',
      theirs: LONG_TASK_MS,
      target: 1,
    });
  }
} finally {
  await browser.close();
  server.close();
}
