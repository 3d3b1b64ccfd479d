import { expect, test } from '../support/fixtures.ts';
import { numberAfter, ready, sentence } from './support.ts';

const square = 'f="x^2" domain="0, 4" neurons="4"';

test('XOR is exact with ReLUs, and collapses without them', async ({ page, mount }) => {
  await mount('<uat-xor></uat-xor>');
  const figure = page.locator('uat-xor');
  await expect(sentence(figure)).toContainText('All four rows are right');
  await expect(figure.locator('.hit')).toHaveCount(4);
  await figure.getByLabel('none').check();
  await expect(figure.locator('.one')).toContainText('y = 0·x₁ + 0·x₂ + 0');
  await expect(figure.locator('.miss')).toHaveCount(2);

  const weight = figure.getByLabel('y: weight of h₂');
  await weight.clear();
  await weight.pressSequentially('-0.05', { delay: 40 });
  await expect(figure).toHaveAttribute('weights', '1, -1, 0, -1, 1, 0, 1, -0.05, 0');
  await expect(figure.locator('.one')).toContainText('y = 1.05·x₁ − 1.05·x₂ + 0');
});

test('a rectangle shows each neuron apart', async ({ page, mount }) => {
  await mount('<uat-bump></uat-bump>');
  const figure = page.locator('uat-bump');
  await expect(figure.locator('.part')).toHaveText([/w = 8.*b = 8.*a = 1/, /b = −8.*a = −1/]);
  await figure.getByLabel('ReLU').check();
  await expect(figure.locator('.part')).toHaveCount(4);
  await figure.getByLabel('Neuron', { exact: true }).check();
  await expect(figure.locator('.part')).toHaveCount(1);
});

test('the gradient vanishes as a sigmoid sharpens', async ({ page, mount }) => {
  await mount('<uat-bump shape="neuron" sharpness="2"></uat-bump>');
  const figure = page.locator('uat-bump');
  expect(await numberAfter(figure, 'slope is')).toBe(0.21);
  await figure.getByLabel('Sharpness, exact value').fill('40');
  await expect(sentence(figure)).toContainText('1.7e-16');
});

test('crossed edges are refused by name', async ({ page, mount }) => {
  await mount('<uat-bump left="3" right="2"></uat-bump>');
  await expect(page.getByRole('alert')).toContainText('left edge is at 3');
});

test('PageDown walks through the proof, with the numbers of x²', async ({ page, mount }) => {
  await mount(`<uat-proof ${square} x="3.5"></uat-proof>`);
  const figure = page.locator('uat-proof');
  expect(await numberAfter(figure, 'L =')).toBeCloseTo(8, 1);
  await figure.locator('[part=formula]').focus();
  const next = async (text: RegExp) => {
    await page.keyboard.press('PageDown');
    await expect(sentence(figure)).toHaveText(text);
  };
  await next(/4 cells of width h = 1\. .* L·h = 8/);
  await next(/3 of 4\. .* x = 2 .* height, 3\./);
  await figure.getByRole('button', { name: 'Add a neuron' }).click();
  await expect(sentence(figure)).toHaveText(/4 of 4\. .* x = 3 .* height, 5\./);
  await figure.locator('[part=formula]').focus();
  await next(/at least (5|4\.99);/);
  await next(/4 neurons are on/);
  await expect(figure.locator('.working')).toHaveText(
    'N(x) = 0 + [1 − 0] + [4 − 1] + [9 − 4] = 9 = f(t₃)',
  );
  await next(/4 neurons no gap exceeds/);
  await expect(figure.locator('.terms b')).toHaveText(['3.25', '3.25', '0', '0']);
  await page.keyboard.press('PageUp');
  await expect(figure).toHaveAttribute('stage', 'sum');
});

test('the network answers an epsilon with the theorem’s count', async ({ page, mount }) => {
  await mount('<uat-proof epsilon="0.01" stage="bound"></uat-proof>');
  await expect(sentence(page.locator('uat-proof'))).toContainText(
    /1,119 neurons .* L·h = 0\.01 ≤ ε/,
  );
});

test('the bound on show holds for the rounded network too', async ({ page, mount }) => {
  await mount(`<uat-proof f="sin(x)" domain="1e15, 1e15+8" stage="bound"></uat-proof>
    <uat-proof f="3x" domain="0, 1" neurons="3" stage="bound"></uat-proof>`);
  const [far, straight] = await page.locator('uat-proof').all();
  expect(await numberAfter(far, 'L·h =')).toBeCloseTo(0.5, 2);
  await expect(sentence(straight)).toHaveText(/^In exact .* L·h = 1\. .* 1, up to rounding,/);
});

test('the proof claims nothing for a function with no steepest slope', async ({ page, mount }) => {
  await mount('<uat-proof f="sqrt(x)" domain="0, 1" epsilon="0.1" controls="epsilon"></uat-proof>');
  const figure = page.locator('uat-proof');
  await expect(figure.getByRole('alert')).toContainText('vertical');
  await figure.getByRole('button', { name: 'Use 5 neurons' }).click();
  await ready(figure);
  await expect(sentence(figure)).toContainText('this proof does not apply');
  await figure.getByRole('radio', { name: 'Allowed error' }).click();
  await expect(figure).toHaveAttribute('epsilon');
});

for (const width of [360, 1280]) {
  test(`the proof keeps its height through the stages at ${width} px`, async ({ page, mount }) => {
    await page.setViewportSize({ width, height: 900 });
    await mount('<uat-proof></uat-proof>');
    const figure = page.locator('uat-proof');
    const heights = [];
    for (const tab of await figure.locator('.stages input').all()) {
      await tab.check();
      await ready(figure);
      heights.push((await figure.boundingBox()).height);
    }
    expect(heights).toHaveLength(6);
    expect(Math.max(...heights) - Math.min(...heights)).toBeLessThan(2);
  });
}
