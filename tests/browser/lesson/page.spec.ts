import { accessibilityViolations, expect, test } from '../support/fixtures.ts';
import { ready, sentence } from './support.ts';

const figures = 'main figure > [lab-url]';

async function wakeAll(page) {
  for (const figure of await page.locator(figures).all()) {
    await figure.scrollIntoViewIfNeeded();
    await ready(figure);
  }
}

for (const [width, lang] of [
  [360, 'ko'],
  [360, 'en'],
  [1280, 'en'],
] as const) {
  test(`no axe violation or sideways scroll at ${width} px in ${lang}`, async ({ page }) => {
    test.slow();
    await page.setViewportSize({ width, height: 800 });
    await page.goto(`learn.html#lang=${lang}`);
    await wakeAll(page);
    for (const colorScheme of ['light', 'dark'] as const) {
      await page.emulateMedia({ colorScheme });
      const shaded = page.locator(`${figures} .figure.dark`);
      const count = colorScheme === 'dark' ? await page.locator(figures).count() : 0;
      await expect(shaded).toHaveCount(count);
      expect(await accessibilityViolations(page)).toEqual([]);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}

test('the reader’s function follows them, and travels in the address', async ({ page }) => {
  await page.goto('learn.html');
  const formula = page.locator('#figure-1 [part=formula]');
  const proof = page.locator('uat-proof').first();
  await formula.fill('3x +');
  await expect(page.locator('#figure-1 uat-approx')).toHaveAttribute('state', 'error');
  await formula.fill('3x');
  await expect(page.locator('uat-challenge')).toHaveAttribute('f', '3x');
  await expect(page.locator('uat-approx[f="sqrt(x)"]')).toHaveCount(1);
  await expect(page.getByRole('link', { name: 'Build' })).toHaveAttribute('href', /&f=3x&/);

  await page.reload();
  await proof.scrollIntoViewIfNeeded();
  await expect(sentence(proof)).toContainText('L = 3');
  await page.getByRole('button', { name: 'Back to the example' }).first().click();
  await proof.scrollIntoViewIfNeeded();
  await expect(sentence(proof)).toContainText('L = 1.78');
  expect(page.url()).not.toContain('f=');
});

test('every button of the lesson leads to a result', async ({ page }) => {
  test.slow();
  await page.goto('learn.html');
  const buttons = await page.locator('[data-set]').all();
  expect(buttons.length).toBeGreaterThan(10);
  for (const button of buttons) {
    await button.click();
    await expect(button).toHaveAttribute('aria-pressed', 'true');
    await ready(button.locator('../..').locator('[lab-url]'));
  }
});

test('every figure has its own Share button', async ({ page }) => {
  await page.goto('learn.html');
  const share = { name: 'Share', exact: true };
  await expect(page.getByRole('button', share)).toHaveCount(await page.locator(figures).count());
  await page.locator('figure:has(uat-xor)').getByRole('button', share).click();
  await expect(page.getByRole('dialog').getByRole('textbox').first()).toHaveValue(/figure=xor/);
});

test.describe('in a Korean browser', () => {
  test.use({ locale: 'ko-KR' });

  test('the language follows the browser, switches, and travels in links', async ({ page }) => {
    await page.goto('learn.html#theorem');
    await expect(page.getByRole('heading', { name: '정리와 증명' })).toBeInViewport();
    await expect(sentence(page.locator('uat-proof').first())).toContainText('기울기');
    await page.getByRole('button', { name: 'English' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^How a neural/);
    await expect(page).toHaveURL(/#theorem&lang=en$/);
    await page.goto('learn.html#limits&lang=ko');
    await expect(page.getByRole('heading', { name: '말하지 않는 것' })).toBeInViewport();
  });
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('both languages can be read, with equations and pictures', async ({ page }) => {
    await page.goto('learn.html');
    const title = page.getByRole('heading', { level: 1 });
    await expect(title).toHaveText(/^How a neural/);
    await expect(page.locator('#theorem .equation math').first()).toBeVisible();
    await expect(page.locator('#figure-1 .still')).toBeVisible();
    await expect(page.getByRole('button')).toHaveCount(0);
    await page.getByRole('link', { name: '한국어' }).click();
    await expect(title).toHaveText(/^신경망은/);
    await page.getByRole('link', { name: '정리와 증명' }).click();
    await expect(page.getByRole('heading', { name: '정리와 증명' })).toBeInViewport();
    await page.getByRole('link', { name: 'English' }).click();
    await expect(title).toHaveText(/^How a neural/);
  });
});
