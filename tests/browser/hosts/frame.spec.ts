// embed.html, in someone else's iframe.
import { resultOf, settled } from '../approx/reading.ts';
import { accessibilityViolations } from '../support/fixtures.ts';
import { expect, expectWorking, test } from './host.ts';

const overflowOf = (frame) =>
  frame
    .locator('html')
    .evaluate((it) => [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight]);

test('it works in a sandbox, and fits the frame as that changes', async ({ page, visit, site }) => {
  await visit(`<iframe sandbox="allow-scripts" width="640" height="448"
    src="${site}embed.html#f=2x&domain=0,1&neurons=4"></iframe>`);
  const frame = page.frameLocator('iframe');
  await expectWorking(frame.locator('uat-approx'));
  const plotHeights = [];
  for (const [width, height] of [
    [640, 260],
    [320, 448],
    [900, 800],
  ]) {
    await page.locator('iframe').evaluate((it, size) => Object.assign(it, size), { width, height });
    await expect.poll(() => frame.locator('html').evaluate(() => innerHeight)).toBe(height);
    await expect.poll(() => overflowOf(frame)).toEqual([0, 0]);
    plotHeights.push(await frame.locator('uat-plot').evaluate((it) => it.clientHeight));
  }
  expect(plotHeights[0]).toBeGreaterThan(80);
  expect(plotHeights[2]).toBeGreaterThan(550);
});

test('a hand-typed link means what it says, and a new one is followed', async ({ page }) => {
  await page.goto('embed.html#f=x+1&domain=0,1&epsilon=0.25&neurons=9');
  const figure = page.locator('uat-approx');
  await settled(figure);
  await expect(figure.locator('[part=formula]')).toHaveValue('x+1');
  expect((await resultOf(figure)).neurons).toBe(4);
  await page.goto('embed.html#figure=xor&lang=ko&theme=dark');
  await settled(page.locator('uat-xor'));
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(20, 24, 30)');
  await expect(page.locator('[part=sentence]')).toContainText(/[가-힣]/);
  expect(await accessibilityViolations(page)).toEqual([]);
});

test('a damaged link says what is wrong, as text', async ({ page }) => {
  const problem = page.locator('body > [role=alert]');
  await page.goto('embed.html#neurons=8&f=x%5&onclick=1');
  await expect(problem).toContainText('“f” is cut short');
  await expect(problem).toContainText('“onclick”');
  await expect(page.locator('uat-approx')).not.toHaveAttribute('onclick');
  await page.goto('embed.html#figure=%3Cb%3Ebold');
  await expect(problem).toContainText('a figure named “<b>bold”');
  await page.goto('embed.html#neurons=1e99');
  await expect(page.locator('uat-approx').getByRole('alert')).toContainText('20,000,000');
  await expect(problem).toBeHidden();
});
