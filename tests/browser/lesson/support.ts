import type { Locator, Page } from '@playwright/test';
import { expect } from '../support/fixtures.ts';

export const ready = (figure: Locator) => expect(figure).toHaveAttribute('state', 'ready');
export const sentence = (figure: Locator) => figure.locator('.sentence');

/** The number that a figure's sentence gives after some words. */
export async function numberAfter(figure: Locator, words: string): Promise<number> {
  await ready(figure);
  const text = await sentence(figure).innerText();
  return Number.parseFloat(text.split(words)[1]);
}

async function centre(locator: Locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Every way to move a handle. Each goes right and up by about as many pixels. */
export const ways = {
  async mouse(page: Page, handle: Locator, right: number, up: number) {
    const { x, y } = await centre(handle);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + right, y - up, { steps: 3 });
    await page.mouse.up();
  },
  async finger(page: Page, handle: Locator, right: number, up: number) {
    const { x, y } = await centre(handle);
    const session = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', [{ x, y }]);
    for (const part of [0.5, 0.8, 1]) {
      await touch('touchMove', [{ x: x + part * right, y: y - part * up }]);
    }
    await touch('touchEnd', []);
  },
  async tap(page: Page, handle: Locator, right: number, up: number) {
    const { x, y } = await centre(handle);
    await page.touchscreen.tap(x + right, y - up);
  },
  async keyboard(_: Page, handle: Locator, right: number) {
    await handle.press(right ? 'Shift+ArrowRight' : 'Shift+ArrowUp');
  },
};
