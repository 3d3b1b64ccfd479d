// Words and digits agree with the picture, and what a reader made is not lost.
import { retype, settled } from '../approx/reading.ts';
import { test as base, expect } from '../support/fixtures.ts';

const test = base.extend({
  /** Mounts one figure, and waits for it to reach a state. */
  open: ({ page, mount }, use) =>
    use(async (name, attributes = '', state = 'ready') => {
      await mount(`<uat-${name} ${attributes}></uat-${name}>`);
      const figure = page.locator(`uat-${name}`);
      await settled(figure, state);
      return figure;
    }),
});
const sentence = (figure) => figure.locator('[part=sentence]');
const press = (figure, name) => figure.getByRole('button', { name }).click();

test('Compare gives the error of 20 lines, though 12 have none', async ({ open }) => {
  const figure = await open('rates', 'f="abs(x)" domain="-1, 2" methods="relu-lines"');
  await expect(figure.locator('tbody td').nth(1)).toHaveText('0.067');
});

test('Compare keeps old counts under their own error, dimmed, and can be cancelled', async ({
  open,
}) => {
  const figure = await open('rates', 'methods="staircase fewest-steps"');
  await figure.evaluate((it) => {
    it.channel.run = () => new Promise(() => {});
    it.setAttribute('epsilon', '1e-11');
  });
  await expect(figure.locator('table')).toHaveCSS('opacity', '0.35');
  await expect(figure.locator('thead')).toContainText('Neurons for error 0.01');
  await expect(sentence(figure)).toHaveText('');
  await expect(figure.getByRole('progressbar')).toBeVisible();
  await press(figure, 'Cancel');
  await expect(figure.getByRole('alert')).toContainText('Stopped');
  await expect(sentence(figure)).toHaveText('');
});

test('Compare names no winner before every method has answered', async ({ open }) => {
  const figure = await open('rates', 'methods="staircase fewest-steps"');
  await figure.evaluate((it) => {
    it.channel.run = (_task, _request, { onPartial }) =>
      new Promise(() => onPartial({ method: 'staircase', outcome: { neurons: 112, error: 0.1 } }));
    it.setAttribute('epsilon', '0.1');
  });
  await expect(figure.locator('tbody td:first-of-type')).toHaveText(['112', '…']);
  await expect(sentence(figure)).toHaveText('');
});

test('the terms of the sum are true where the heights differ greatly', async ({ open }) => {
  const figure = await open('proof', 'f="exp(x)" domain="0, 10" stage="sum"');
  await expect(figure.locator('.working')).toHaveText(
    'N(x) = 1 + [1.65 − 1] + ⋯ + [54.6 − 33.1] + [90 − 54.6] = 90 = f(t₉)',
  );
});

test('an output of XOR that is just off shows how', async ({ open, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const figure = await open('xor', 'weights="1.0001, -1, 0, -1, 1, 0, 1, 1, 0"');
  await expect(figure.locator('td.miss')).toHaveText(['1.0001 ✗', '0.0001 ✗']);
  await figure.getByLabel('y: bias').fill('-0.123456789');
  await settled(figure);
  const spills = (boxes) => boxes.filter((it) => it.scrollWidth > it.clientWidth).length;
  expect(await figure.locator('input.box, .figure').evaluateAll(spills)).toBe(0);
});

for (const [attributes, said] of [
  ['', /make one rectangle/],
  ['activation="relu"', /make one rectangle/],
  ['sharpness="1"', /overlap, so their sum reaches only 0\.462 of the height 1/],
  ['sharpness="3" height="-2"', /too soft for a rectangle/],
  ['activation="relu" ramp="2"', /too soft for a rectangle/],
  ['activation="relu" ramp="4"', /reaches only 0\.5 of/],
  ['height="0"', /nothing is added/],
]) {
  test(`a bump with ${attributes || 'its defaults'} is named for what it is`, async ({ open }) => {
    await expect(sentence(await open('bump', attributes))).toContainText(said);
  });
}

test('points come back after a formula was typed', async ({ open }) => {
  const figure = await open('approx', 'points="0 0; 1 1; 2 0"');
  await press(figure, 'Type a formula');
  await retype(figure.locator('[part=formula]'), 'x^2');
  await press(figure, 'Back to my points');
  await expect(figure).toHaveAttribute('points', '0 0; 1 1; 2 0');
  await expect(sentence(figure)).toContainText('the line through the 3 points');
});

test('a solution comes back after Start again, and after a new formula', async ({ open }) => {
  const figure = await open('challenge', 'f="x" domain="0, 4" knots="0 1; 2 3"');
  const solved = await sentence(figure).textContent();
  await press(figure, 'Start again');
  await expect(sentence(figure)).not.toHaveText(solved);
  await press(figure, 'Back to my solution');
  await expect(sentence(figure)).toHaveText(solved);
  await figure.locator('[part=formula]').fill('2x');
  await press(figure, 'Back to my solution');
  await expect(sentence(figure)).toHaveText(solved);
  await expect(figure).toHaveAttribute('f', 'x');
});

test('an L does not outlast its formula', async ({ open }) => {
  const figure = await open('approx', 'f="x" domain="0, 1" epsilon="0.125" lipschitz="10"');
  await expect(sentence(figure)).toContainText('80 step neurons');
  await figure.locator('[part=formula]').fill('2x');
  await expect(sentence(figure)).toContainText('16 step neurons');
});

test('messages use the words on the controls, and fractions are numbers', async ({ open }) => {
  const figure = await open('approx', 'epsilon="none"', 'error');
  await expect(figure.getByRole('alert')).toContainText('“Allowed error” cannot be “none”');
  await figure.getByLabel('Allowed error, exact value').fill('1/100');
  await expect(sentence(figure)).toContainText('1,119 step neurons');
  const bumps = await open('approx', 'method="relu-bumps" neurons="2"', 'error');
  await expect(bumps.getByRole('alert')).toContainText('“ReLU bumps” needs');
});

for (const attributes of [
  'f="sqrt(x)" domain="-1, 4" epsilon="0.01"',
  'f="floor(x)" domain="0, 2.5" epsilon="0.01"',
  'f="floor(3x)" domain="0, 2.5" epsilon="0.01"',
  'epsilon="1e-15"',
  'method="sigmoid-bumps" sharpness="1" epsilon="0.01"',
  'f="x^2" epsilon="0.01" lipschitz="1"',
]) {
  test(`every mend that is offered for ${attributes} works`, async ({ open }) => {
    for (const which of ['first', 'last']) {
      const figure = await open('approx', attributes, 'error');
      await figure.getByRole('alert').getByRole('button')[which]().click();
      await settled(figure);
    }
  });
}

test('figures in a group share a target, but never a half-typed one', async ({ page, mount }) => {
  await mount(`<uat-proof group="a"></uat-proof>
    <uat-approx group="a" f="x^2" domain="0, 1"></uat-approx><uat-approx group="b"></uat-approx>`);
  const proof = page.locator('uat-proof');
  const [approx, other] = await page.locator('uat-approx').all();
  await expect(proof).toHaveAttribute('f', 'x^2');
  await proof.locator('[part=formula]').fill('x^3 +');
  await settled(proof, 'error');
  await page.waitForTimeout(600);
  await expect(approx).toHaveAttribute('f', 'x^2');
  await proof.locator('[part=formula]').fill('x^3 + 1');
  await expect(approx).toHaveAttribute('f', 'x^3 + 1');

  await approx.evaluate((it) => Object.assign(it, { target: { x: [0, 1], y: [2, 3] } }));
  await expect(proof).toHaveAttribute('points', '0 2; 1 3');
  await expect(other).not.toHaveAttribute('points');
  await other.evaluate((it) => it.setAttribute('group', 'a'));
  await expect(other).toHaveAttribute('points', '0 2; 1 3');
});

test('a figure that leaves its group by the property follows it no longer', async ({
  page,
  mount,
}) => {
  await mount('<uat-approx group="a" f="x"></uat-approx>'.repeat(3));
  const [first, second, third] = await page.locator('uat-approx').all();
  await second.evaluate((figure) => Reflect.set(figure, 'group', undefined));
  await first.locator('[part=formula]').fill('x^3');
  await expect(third).toHaveAttribute('f', 'x^3');
  await expect(second).toHaveAttribute('f', 'x');
});

test('of two changes in a group, the later one wins', async ({ page, mount }) => {
  await mount('<uat-approx group="g"></uat-approx><uat-approx group="g"></uat-approx>');
  const [first, second] = await page.locator('uat-approx').all();
  await settled(first);
  await page.evaluate(async () => {
    const [a, b] = document.querySelectorAll('uat-approx');
    a.setAttribute('f', '3x');
    await new Promise((resolve) => setTimeout(resolve, 100));
    b.setAttribute('f', 'x^2');
  });
  await expect(first).toHaveAttribute('f', 'x^2');
  await expect(second).toHaveAttribute('f', 'x^2');
});
