import { load } from '../../../dist/index.js';
import { plotted, retype, settled } from '../approx/reading.ts';
import { accessibilityViolations, expect, test } from '../support/fixtures.ts';

const lab = await load();
const wave = { f: 'sin(x) + 0.3*cos(3*x)', domain: [0, '2*pi'] };
const rowOf = (figure, name) => figure.locator('tbody', { hasText: name });

/** Where a point of the plot is on the page. */
async function placeOf(figure, neurons, error) {
  const { x, y } = await plotted(figure);
  const box = await figure.locator('uat-plot .area').boundingBox();
  const along = ([lo, hi], value) => Math.log(value / lo) / Math.log(hi / lo);
  return [box.x + box.width * along(x, neurons), box.y + box.height * (1 - along(y, error))];
}

test('every method has a curve of proven errors, and a count for ε', async ({ page, mount }) => {
  await mount('<uat-rates lab-url="index.html"></uat-rates>');
  const figure = page.locator('uat-rates');
  await settled(figure);
  const { series } = await plotted(figure);
  expect(Object.keys(series)).toHaveLength(8);
  for (const [method, points] of Object.entries(series)) {
    const { error } = lab.approximate(wave, { method, neurons: 20 });
    expect(points).toContainEqual({ x: 20, y: error.upper });
  }
  await expect(rowOf(figure, 'Equal steps')).toContainText('1,119');
  await expect(rowOf(figure, 'Fewest steps')).toContainText('241');
  await expect(figure.getByRole('status')).toContainText('The theorem asks for 1,119.');
  expect(await accessibilityViolations(page)).toEqual([]);

  await retype(figure.getByLabel('Allowed error, exact value'), '0.1');
  await settled(figure);
  await expect(rowOf(figure, 'Equal steps').locator('td').first()).toHaveText('112');
  expect((await plotted(figure)).series).toEqual(series);
});

test('a method that cannot serve says why, in the language of the page', async ({
  page,
  mount,
}) => {
  await mount(`<uat-rates lang="ko" f="floor(x)" domain="0, 2.5"
    methods="staircase fewest-steps fewest-relus"></uat-rates>`);
  const figure = page.locator('uat-rates');
  await settled(figure);
  await expect(figure.locator('tbody')).toHaveCount(3);
  await expect(rowOf(figure, '같은 간격 계단')).toContainText('립시츠');
  await expect(rowOf(figure, '최소 조각 꺾은선')).toContainText('x = 1');
  await expect(rowOf(figure, '최소 조각 계단').locator('td').first()).toHaveText('3');
});

test('zero error is drawn at the foot of the plot', async ({ page, mount }) => {
  await mount('<uat-rates f="0" domain="0, 1"></uat-rates>');
  const figure = page.locator('uat-rates');
  await settled(figure);
  const { series, y } = await plotted(figure);
  for (const points of Object.values(series)) {
    expect(new Set(points.map((point) => point.y)).size).toBe(1);
    expect(points[0].y / y[0]).toBeGreaterThan(1);
    expect(points[0].y / y[0]).toBeLessThan(10);
  }
});

test('an undefined target offers a domain that works', async ({ page, mount }) => {
  await mount('<uat-rates f="sqrt(x)" domain="-1, 4" methods="fewest-relus"></uat-rates>');
  const figure = page.locator('uat-rates');
  await settled(figure, 'error');
  await figure.getByRole('button', { name: 'Use [0, 4]' }).click();
  await settled(figure);
  expect((await plotted(figure)).series['fewest-relus'].length).toBeGreaterThan(10);
});

test('in the lab, a click on a point opens that network in Build', async ({ page }) => {
  await page.goto('index.html#figure=rates&f=x%5E2&domain=0,1&methods=relu-lines,fewest-steps');
  const figure = page.locator('uat-rates');
  await settled(figure);
  await page.mouse.click(...(await placeOf(figure, 100, 1 / 200)));
  const build = page.locator('uat-approx');
  await expect(build).toHaveAttribute('method', 'fewest-steps');
  await expect(build).toHaveAttribute('neurons', '100');
  await expect(build).toHaveAttribute('f', 'x^2');
});

test('in a post, a count opens in the lab that is linked', async ({ page, mount }) => {
  await mount('<uat-rates methods="fewest-relus" lab-url="index.html"></uat-rates>');
  const figure = page.locator('uat-rates');
  await settled(figure);
  const opening = page.context().waitForEvent('page');
  await figure.getByRole('button', { name: '19', exact: true }).press('Enter');
  const build = (await opening).locator('uat-approx');
  await settled(build);
  await expect(build.getByRole('status')).toContainText('19 ReLU neurons');
});

test('a surface is set beside a slice through it, and takes the square of the neurons', async ({
  page,
  mount,
}) => {
  await mount('<uat-rates f="x + y" domain="0, 1; 0, 1" epsilon="0.011"></uat-rates>');
  const figure = page.locator('uat-rates');
  await settled(figure);
  const { series } = await plotted(figure);
  const slope = (points) => Math.log10(points.at(-1).y / points.find(({ x }) => x === 1000).y);
  expect(slope(series.staircase)).toBeCloseTo(-1, 1);
  expect(slope(series.towers)).toBeCloseTo(-0.5, 1);
  await expect(figure.locator('tbody')).toHaveCount(5);
  await expect(figure).toContainText('the slice y = 0.5');
  await expect(figure.getByRole('status')).toContainText(
    'One input takes 91 steps; two take 8,463 neurons in towers.',
  );
});

test('the bar of a long comparison never runs backwards', async ({ page, mount }) => {
  await mount('<uat-rates f="x*y" domain="0, 1; 0, 1" methods="towers tents"></uat-rates>');
  const figure = page.locator('uat-rates');
  await expect(figure).toHaveAttribute('state', 'ready');
  const fractions = await figure.evaluate(async (it) => {
    const seen = [];
    const run = it.channel.run.bind(it.channel);
    // Each method reports as if it had nearly finished one trial, and then begun the next.
    it.channel.run = (task, request, options) =>
      run(task, request, {
        onPartial(partial) {
          for (const fraction of [0.9, 0.1]) {
            options.onProgress({ stage: 'building', fraction });
            seen.push(it.progress.fraction);
          }
          options.onPartial(partial);
        },
      });
    it.epsilon = 0.02;
    await new Promise((resolve) => it.addEventListener('uat-result', resolve));
    return seen;
  });
  expect(fractions).toEqual([0, 0, 0.5, 0.5]);
});
