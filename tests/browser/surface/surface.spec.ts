import { load } from '../../../dist/index.js';
import { retype, settled } from '../approx/reading.ts';
import { accessibilityViolations, expect, test } from '../support/fixtures.ts';

const lab = await load();
const square = (lo, hi) => [
  [lo, hi],
  [lo, hi],
];
const eggBox = { f: 'sin(x)*cos(y)', domain: square(-2, 2) };
const everything = 'controls="all" panels="all"';

/** How much of a view's canvas is warm, as the network is, or cool, as the target is. */
const inks = (view) =>
  view.evaluate(({ shadowRoot }) => {
    const canvas = shadowRoot.querySelector('canvas');
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const found = { warm: 0, cool: 0 };
    for (let i = 0; i < data.length; i += 4) {
      found.warm += data[i + 3] > 200 && data[i] > data[i + 2] + 50 ? 4 / data.length : 0;
      found.cool += data[i + 3] > 200 && data[i + 2] > data[i] + 50 ? 4 / data.length : 0;
    }
    return found;
  });
const pixels = (view) =>
  view.evaluate(({ shadowRoot }) => shadowRoot.querySelector('canvas').toDataURL());

async function mounted(page, mount, attributes = '', state = 'ready') {
  await mount(`<uat-surface ${attributes}></uat-surface>`);
  const figure = page.locator('uat-surface');
  await settled(figure, state);
  return figure;
}

test('it opens drawn, with the library’s own proof in words', async ({ page, mount }) => {
  const figure = await mounted(page, mount, everything);
  const { lower, upper, at } = lab.approximate(eggBox, { neurons: 120 }).error;
  expect(await figure.evaluate((it) => it.result)).toMatchObject({
    neurons: 120,
    error: { lower, upper, at },
  });
  await expect(figure.getByRole('status')).toContainText(
    '100 towers (120 neurons) stay within 0.197 of the surface everywhere (proven).',
  );
  await expect(figure.locator('.reading')).toContainText('sin x·cos y');
  const drawn = await inks(figure.locator('uat-relief'));
  expect(drawn.warm).toBeGreaterThan(0.1);
  expect(drawn.cool).toBeGreaterThan(0.002);
  await expect(figure.locator('uat-relief canvas')).toHaveAccessibleName(/largest at \(x, y\) = /);
  expect(await accessibilityViolations(page)).toEqual([]);
});

test('the slider stops at whole grids, and each method keeps the height', async ({
  page,
  mount,
}) => {
  const figure = await mounted(page, mount, everything);
  const { height } = await figure.boundingBox();
  await figure.getByRole('slider', { name: 'Neurons' }).press('ArrowRight');
  await expect(figure.getByRole('status')).toContainText('121 towers (143 neurons)');
  await figure.getByRole('radio', { name: 'Tents' }).check();
  await expect(figure.getByRole('status')).toContainText('144 tents (187 neurons)');
  await figure.getByRole('checkbox', { name: 'Linear regions' }).check();
  await expect(figure).toContainText('242 linear regions');
  await figure.getByRole('radio', { name: 'Smooth' }).check();
  await expect(figure.getByRole('status')).toContainText('12 sigmoid neurons');
  expect((await figure.boundingBox()).height).toBe(height);
});

test('it turns by drag and by key, without building again', async ({ page, mount }) => {
  const figure = await mounted(page, mount);
  await figure.evaluate((it) =>
    it.addEventListener('uat-result', () => it.setAttribute('data-built', '')),
  );
  const relief = figure.locator('uat-relief');
  const before = await pixels(relief);
  const { x, y } = await relief.boundingBox();
  await page.mouse.move(x + 200, y + 100);
  await page.mouse.down();
  await page.mouse.move(x + 300, y + 120);
  await expect.poll(() => pixels(relief)).not.toBe(before);
  await page.mouse.up();
  await expect(figure).toHaveAttribute('angle', '-77, 43');
  await relief.getByRole('application').press('ArrowLeft');
  await expect(figure).toHaveAttribute('angle', '-72, 43');
  await expect(figure).not.toHaveAttribute('data-built');
});

test('a neuron shows its own shape, also among a million', async ({ page, mount }) => {
  const figure = await mounted(page, mount, `${everything} neurons="1002000" highlight="502501"`);
  await expect(figure.locator('.relief-legend')).toContainText('neuron 500,501 of layer 2');
  const heights = () => figure.locator('uat-relief').evaluate((it) => it.spec.z.range);
  expect(await heights()).toEqual([0, 1]);
  await figure.getByRole('button', { name: 'Back to the network' }).click();
  await expect.poll(async () => (await heights())[0]).toBeLessThan(-0.99);
  await figure.locator('.neuron').nth(2).hover();
  await expect(figure.locator('.relief-legend')).toContainText('neuron 3 of layer 1');
});

test('without WebGL the map stands in, and reads out values by key', async ({ page, mount }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === '2d' ? getContext.call(this, kind, ...rest) : null;
    };
  });
  const figure = await mounted(
    page,
    mount,
    'f="x + 10*y" domain="0, 1" method="tents" controls="all"',
  );
  await expect(figure.locator('uat-relief')).toHaveCount(0);
  await expect(figure.getByRole('radio', { name: '3D' })).toHaveCount(0);
  const map = figure.locator('uat-map');
  expect((await inks(map)).warm).toBeGreaterThan(0.1);
  await map.getByRole('application').press('Shift+ArrowUp');
  const [x, y, z] = (await map.locator('.readout').textContent()).match(/[\d.]+/g).map(Number);
  expect(y).toBeCloseTo(0.625, 2);
  expect(z).toBeCloseTo(x + 10 * y, 1);
});

test('twenty figures share one context, which is replaced if it is lost', async ({
  page,
  mount,
}) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.contexts = [];
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      const context = getContext.call(this, kind, ...rest);
      kind === '2d' || window.contexts.push(context);
      return context;
    };
  });
  await page.setViewportSize({ width: 1280, height: 1100 });
  const one = '<uat-surface controls="none" panels="plot" neurons="15"></uat-surface>';
  await mount(
    `<div style="display:grid;grid-template-columns:repeat(5,1fr)">${one.repeat(20)}</div>`,
  );
  await expect(page.locator('uat-surface[state=ready] uat-relief')).toHaveCount(20);
  for (const relief of await page.locator('uat-relief').all()) {
    expect((await inks(relief)).warm).toBeGreaterThan(0.05);
  }
  expect(await page.evaluate('contexts.length')).toBe(1);
  await page.evaluate("contexts[0].getExtension('WEBGL_lose_context').loseContext()");
  const first = page.locator('uat-relief').first();
  await first.getByRole('application').press('ArrowLeft');
  await expect.poll(() => page.evaluate('contexts.length')).toBe(2);
  expect((await inks(first)).warm).toBeGreaterThan(0.05);
});

test('a fault is named where it is, and a mend that works is offered', async ({ page, mount }) => {
  const figure = await mounted(
    page,
    mount,
    'f="1/((x - 0.25)^2 + (y - 0.5)^2)" domain="0, 1; 0, 1"',
    'error',
  );
  await expect(figure.getByRole('alert')).toContainText('near (x, y) = (0.25, 0.5)');
  await expect(figure.getByRole('status')).not.toContainText('proven');
  await retype(figure.getByLabel('y: Domain from'), '2');
  await figure.getByRole('button', { name: 'Use [1, 2]' }).click();
  await expect(figure).toHaveAttribute('domain', '0, 1; 1, 2');
  await expect(figure.getByRole('status')).toContainText('proven');
  await figure.evaluate((it) => it.setAttribute('epsilon', '1e-4'));
  await figure.getByRole('button', { name: 'Switch to Tents' }).click();
  await expect(figure.getByRole('status')).toContainText(/tents .* within 0\.0(00099\d?|001) /);
});

test('a network from elsewhere is proven, and its regions counted', async ({ page, mount }) => {
  const network = '2 | relu; 1 0 0; 0 1 0; 1 1 -1 | identity; 1 2 4 0';
  const figure = await mounted(page, mount, `lang="ko" overlay="regions" network="${network}"`);
  await expect(figure).toContainText('선형 영역 7개');
  await expect(figure.getByRole('status')).toContainText(
    '뉴런 3개로 곡면과의 차이가 어디서나 18.4 이하',
  );
});

test('at 360 px nothing scrolls sideways, and a vertical swipe is left to the page', async ({
  page,
  mount,
}) => {
  await page.setViewportSize({ width: 360, height: 800 });
  await mount(`<uat-surface ${everything}></uat-surface><uat-tower activation="relu"></uat-tower>`);
  await expect(page.locator('[state=ready] uat-relief')).not.toHaveCount(0);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
  await expect(page.locator('uat-relief .area').first()).toHaveCSS('touch-action', /pan-y/);
});

test('for paper it is drawn in light colours, and twice as finely', async ({ page, mount }) => {
  const figure = await mounted(page, mount, 'theme="dark" neurons="15"');
  const canvas = figure.locator('uat-relief canvas');
  const fineness = () => canvas.evaluate((it) => Math.round(it.width / it.clientWidth));
  expect(await fineness()).toBe(1);
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await expect(figure.locator('.figure')).not.toHaveClass(/dark/);
  expect(await fineness()).toBe(2);
  expect((await inks(figure.locator('uat-relief'))).warm).toBeGreaterThan(0.05);
});

test('however slow the drawing, a surface that was turned ends as smooth as any', async ({
  page,
  mount,
}) => {
  const figure = await mounted(page, mount, 'angle="10, 40"');
  const relief = figure.locator('uat-relief');
  const smooth = await pixels(relief);
  const rough = await relief.evaluate(async (view) => {
    // Every picture now seems to take a second.
    let clock = performance.now();
    performance.now = () => (clock += 1000);
    const { host } = view.getRootNode();
    for (const angle of ['0, 40', '5, 40', '10, 40']) {
      host.setAttribute('angle', angle);
      await host.updateComplete;
      await view.updateComplete;
    }
    return view.shadowRoot.querySelector('canvas').toDataURL();
  });
  expect(rough).not.toBe(smooth);
  await expect.poll(() => pixels(relief)).toBe(smooth);
});

test('a new view is drawn once, and again when its size changes', async ({ page, mount }) => {
  const figure = await mounted(page, mount, 'look="map"');
  const paints = await figure.evaluate(async (it) => {
    const { prototype } = customElements.get('uat-relief');
    const { paint } = prototype;
    let count = 0;
    prototype.paint = function (pen) {
      count++;
      paint.call(this, pen);
    };
    const soFar = () =>
      new Promise((then) => requestAnimationFrame(() => setTimeout(() => then(count))));
    it.look = 'surface';
    const first = await soFar();
    it.parentElement.style.width = '500px';
    return [first, await soFar()];
  });
  expect(paints[0]).toBe(1);
  expect(paints[1]).toBeGreaterThan(1);
});
