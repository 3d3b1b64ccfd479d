// Takes the README's picture from the built site: `node web/build/screenshot.mjs`.
import { chromium } from '@playwright/test';
import { findChromium } from './browsers.mjs';
import { serve } from './serve.mjs';

const ripple = 'f=sinc(7*sqrt(x^2+y^2))&domain=-1,1;-1,1';
const views = [
  'figure=approx&highlight=9',
  `figure=surface&${ripple}&neurons=440`,
  'figure=train&f=sin(3x)*exp(-x^2/4)&domain=-3,3&layers=6 6&activation=tanh&steps=2000&step=last',
  'figure=table&f=sin(2*pi*x)&domain=0,1&input=q15&output=q15&epsilon=0.00014&name=sine',
];
const viewport = { width: 1060, height: 790 };

const server = await serve('dist/site');
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const pictures = [];
  for (const view of views) {
    const page = await browser.newPage({ viewport, locale: 'en' });
    await page.goto(`${server.url}index.html#${view}`);
    await page.waitForSelector('[state=ready]');
    await page.waitForLoadState('networkidle');
    pictures.push((await page.screenshot()).toString('base64'));
    await page.close();
  }
  const page = await browser.newPage();
  await page.setContent(`
    <main style="display:inline-grid;grid:auto-flow/auto auto;gap:4px;padding:4px;background:#c3c9d1">
      ${pictures.map((picture) => `<img src="data:image/png;base64,${picture}">`).join('')}
    </main>`);
  await page.locator('main').screenshot({ path: 'docs/lab.png' });
} finally {
  await browser.close();
  server.close();
}
