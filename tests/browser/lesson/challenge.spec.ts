import { expect, test } from '../support/fixtures.ts';
import { numberAfter, ready, sentence, ways } from './support.ts';

const line = 'f="x" domain="0, 4"';

test('the score is the proven error, and par the optimum', async ({ page, mount }) => {
  await mount(`<uat-challenge ${line} pieces="2"></uat-challenge>
    <uat-challenge f="x^2" domain="0, 1" activation="relu" pieces="2"></uat-challenge>`);
  const [steps, lines] = await page.locator('uat-challenge').all();
  expect(await numberAfter(steps, 'pieces:')).toBeCloseTo(2, 1);
  expect(await numberAfter(steps, 'Par:')).toBeCloseTo(1, 1);
  await expect(sentence(steps)).not.toContainText('10%');
  await steps.evaluate((it) => it.setAttribute('knots', '0 1; 2 3'));
  await expect(sentence(steps)).toContainText('Within 10% of par');
  expect(await numberAfter(lines, 'pieces:')).toBeCloseTo(1 / 16, 3);
  expect(await numberAfter(lines, 'Par:')).toBeCloseTo(1 / 32, 3);
});

test('a goal is reached only by a proven error within it', async ({ page, mount }) => {
  await mount(`<uat-challenge ${line} knots="0 1; 2 3" goal="0.999"></uat-challenge>`);
  const figure = page.locator('uat-challenge');
  await expect(sentence(figure)).toContainText('Goal: 0.999');
  await expect(sentence(figure)).not.toContainText('reached');
  await figure.evaluate((it) => it.setAttribute('goal', '1.01'));
  await expect(sentence(figure)).toContainText('Goal reached');
});

test('a challenge goes to a student and back, as links', async ({ page, context }) => {
  test.slow();
  const opened = async (address: string) => {
    const tab = await context.newPage();
    await tab.goto(address);
    return [tab, tab.locator('.stage > uat-challenge')] as const;
  };
  await page.goto('index.html#figure=challenge&f=x%5E2&domain=0,1&pieces=3');
  await page.getByLabel('Hide par').check();
  await expect(page).toHaveURL(/par=hidden/);
  await expect(page.getByLabel('Hide par')).toBeVisible();

  const [student, task] = await opened(page.url());
  const first = await numberAfter(task, 'pieces:');
  await expect(task.locator('.legend')).toContainText('f(x) = x');
  await expect(sentence(task)).not.toContainText('Par');
  await expect(task.locator('input')).toHaveCount(0);
  await ways.mouse(student, task.getByLabel('Height of step 3'), 0, 60);
  const knots = await task.getAttribute('knots');
  const score = await numberAfter(task, 'pieces:');
  expect(score).toBeLessThan(first);
  await expect.poll(() => decodeURIComponent(student.url())).toContain(knots);
  expect(student.url()).not.toContain(`${score}`);

  const [, marked] = await opened(student.url());
  expect(await numberAfter(marked, 'pieces:')).toBe(score);
  await expect(marked).toHaveAttribute('knots', knots);
  const [, edited] = await opened(student.url().replace(/knots=0%200/, 'knots=0%205'));
  expect(await numberAfter(edited, 'pieces:')).toBeCloseTo(5, 1);
});

test('a solution with extra pieces gets no score', async ({ page, mount }) => {
  await mount(`<uat-challenge ${line} pieces="2" knots="0 1; 1 2; 2 3"></uat-challenge>`);
  const figure = page.locator('uat-challenge');
  await expect(figure.getByRole('alert')).toContainText('has 3 knots, and the challenge takes 2');
  await expect(sentence(figure)).toHaveText('');
  await figure.getByRole('alert').getByRole('button').click();
  expect(await numberAfter(figure, 'with 2 pieces:')).toBeCloseTo(2, 1);
});

test('a slip in the formula keeps the solution, and a new formula drops it', async ({
  page,
  mount,
}) => {
  await mount(`<uat-challenge ${line} knots="0 1; 2 3"></uat-challenge>`);
  const figure = page.locator('uat-challenge');
  const formula = figure.locator('[part=formula]');
  await ready(figure);
  await formula.fill('x +');
  await expect(figure).toHaveAttribute('state', 'error');
  await formula.fill('x');
  expect(await numberAfter(figure, 'pieces:')).toBeCloseTo(1, 1);
  await formula.fill('2x');
  await expect(figure).not.toHaveAttribute('knots');
  expect(await numberAfter(figure, 'pieces:')).toBeCloseTo(4, 1);
  expect(await numberAfter(figure, 'Par:')).toBeCloseTo(2, 1);
});
