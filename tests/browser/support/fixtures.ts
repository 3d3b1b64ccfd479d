// Import `test` and `expect` from here. Relative addresses lead into dist/site, and a test fails
// if its pages throw or log an error.
import { fileURLToPath } from 'node:url';
import { test as base, expect, type Page } from '@playwright/test';
import axe from 'axe-core';
import { serve } from '../../../web/build/serve.mjs';

export { expect };

export const siteFolder = fileURLToPath(new URL('../../../dist/site', import.meta.url));

interface Fixtures {
  /** Errors so far. A test that provokes one checks it and takes it out. */
  pageErrors: string[];
  /** Opens a blank post that loads uat-lab.js and holds this HTML. */
  mount: (body: string) => Promise<void>;
}

export const test = base.extend<Fixtures, { site: string }>({
  site: [
    async ({ browserName: _ }, use) => {
      const server = await serve(siteFolder);
      await use(server.url);
      server.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site),
  pageErrors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      context.on('weberror', (event) => errors.push(String(event.error().stack)));
      context.on('console', (message) => {
        if (message.type() === 'error' && !message.location().url.endsWith('/favicon.ico')) {
          errors.push(message.text());
        }
      });
      await use(errors);
      expect(errors, 'errors in the page').toEqual([]);
    },
    { auto: true },
  ],
  mount: ({ page, site }, use) =>
    use(async (body) => {
      const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width">
        <title>Post</title><script src="uat-lab.js"></script>`;
      const html = `<!doctype html><html lang="en"><head>${head}</head><body><main>${body}</main>`;
      const address = `${site}post.html`;
      await page.route(address, (route) => route.fulfill({ contentType: 'text/html', body: html }));
      await page.goto(address);
    }),
});

/** What axe finds against WCAG 2.2 AA, one line for each element at fault. */
export async function accessibilityViolations(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  const { violations } = await page.evaluate<axe.AxeResults>(
    `axe.run(${JSON.stringify({ runOnly })})`,
  );
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}
