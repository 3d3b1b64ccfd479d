import { expect, test } from '../support/fixtures.ts';
import { ready, ways } from './support.ts';

test.use({ hasTouch: true });

const steps = '<uat-challenge f="x" domain="0, 4" knots="0 1; 2 3"></uat-challenge>';
const lines = '<uat-challenge f="x" domain="0, 4" activation="relu" knots="0 0; 2 2; 4 4">';
const bump = '<uat-bump></uat-bump>';

// The markup, a handle, its direction, and the place in an attribute of the number that it sets.
const handles = [
  [bump, 'Left edge', 'x', 'left', 0, -1],
  [bump, 'Right edge', 'x', 'right', 0, 1],
  [bump, 'Height', 'y', 'height', 0, 1],
  ['<uat-proof x="2"></uat-proof>', 'Point x', 'x', 'x', 0, 2],
  [steps, 'Edge of step 2', 'x', 'knots', 2, 2],
  [steps, 'Height of step 1', 'y', 'knots', 1, 1],
  [lines, 'Knot 2', 'x', 'knots', 2, 2],
  [lines, 'Knot 2', 'y', 'knots', 3, 2],
] as const;

for (const [way, move] of Object.entries(ways)) {
  test(`every handle moves by ${way}`, async ({ page, mount }) => {
    for (const [markup, label, axis, attribute, place, before] of handles) {
      await mount(markup);
      const figure = page.locator('main > *');
      await ready(figure);
      const handle = figure.locator(`.handle[aria-label="${label}"]`);
      await move(page, handle, axis === 'x' ? 45 : 0, axis === 'y' ? 30 : 0);
      const value = async () =>
        Number((await figure.getAttribute(attribute))?.split(/;? /)[place] ?? before);
      await expect.poll(value, `${label} along ${axis}`).toBeGreaterThan(before + 0.1);
      expect(await value()).toBeLessThan(before + 1);
      await ready(figure);
    }
  });
}

test('a knot stops short of its neighbour, and an edge of the other edge', async ({
  page,
  mount,
}) => {
  await mount(`<uat-challenge f="x" domain="0, 4" knots="0 1; 1 2; 2 3"></uat-challenge>${bump}`);
  const [challenge, rectangle] = [page.locator('uat-challenge'), page.locator('uat-bump')];
  await ways.mouse(page, challenge.getByLabel('Edge of step 2'), 700, 0);
  await expect(challenge).toHaveAttribute('knots', '0 1; 1.98 2; 2 3');
  await ready(challenge);
  await ways.mouse(page, rectangle.locator('.handle').first(), 700, 0);
  await expect(rectangle).toHaveAttribute('left', '0.94');
  await ready(rectangle);
});
