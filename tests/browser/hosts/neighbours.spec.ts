// The host's own scripts, styles and shortcuts. Neither side may disturb the other.
import { fileURLToPath } from 'node:url';
import { retype, settled } from '../approx/reading.ts';
import { expect, expectDrawn, expectWorking, FIGURE, test } from './host.ts';

const library = (path) => ({
  path: fileURLToPath(new URL(`../../../node_modules/${path}`, import.meta.url)),
});

test('RequireJS', async ({ page, visit, site }) => {
  await visit(FIGURE);
  await page.addScriptTag(library('requirejs/require.js'));
  await page.addScriptTag({ url: `${site}uat-lab.js` });
  await expectWorking(page.locator('uat-approx'));
  // An anonymous module left behind by another script would make this throw.
  const answer = await page.evaluate(`new Promise((done) => {
    define('answer', () => 42);
    require(['answer'], done);
  })`);
  expect(answer).toBe(42);
});

test('the host’s own Chart.js and Module', async ({ page, visit, site }) => {
  await visit(`<script>var Module = Object.freeze({ locateFile() { throw new Error('ours'); } });
    </script><div style="width: 300px"><canvas id="theirs"></canvas></div>${FIGURE}`);
  await page.addScriptTag(library('chart.js/dist/chart.umd.js'));
  await page.evaluate(`Chart.register({ id: 'spy', beforeInit() { window.spied = true; } })`);
  const globals = () => page.evaluate(() => Object.getOwnPropertyNames(window));
  const before = await globals();
  const theirs = await page.evaluateHandle('[Chart, Module]');
  await page.addScriptTag({ url: `${site}uat-lab.js` });
  await expectWorking(page.locator('uat-approx'));

  // Lit notes its version on the window, by design, so that copies of it can tell each other apart.
  const added = (await globals()).filter((name) => !before.includes(name));
  expect(added.filter((name) => !/^(lit|reactiveElement|__playwright)/.test(name))).toEqual([]);
  expect(await theirs.evaluate(([a, b]) => a === window.Chart && b === window.Module)).toBe(true);
  const bars = await page.evaluate(`new Chart('theirs', {
    type: 'bar', data: { labels: ['a', 'b'], datasets: [{ data: [1, 2] }] },
  }).getDatasetMeta(0).data.length`);
  expect([bars, await page.evaluate('Object.keys(Chart.instances).length')]).toEqual([2, 1]);
});

test('MathJax', async ({ page, visit, script }) => {
  await visit(`<script>MathJax = { tex: { inlineMath: [['$', '$']] }, options: { enableMenu: false } };
    </script>${script}<p>$x^2$</p>
    <uat-approx f="$\\frac{4x}{2}$" domain="0, 1" neurons="4">$y$</uat-approx>`);
  await page.addScriptTag(library('mathjax/es5/tex-svg.js'));
  const figure = page.locator('uat-approx');
  await expectWorking(figure);
  await page.evaluate('MathJax.startup.promise.then(() => MathJax.typesetPromise())');
  await expect(page.locator('body > p > mjx-container > svg')).toBeVisible();
  await expect(figure.locator('.figure mjx-container')).toHaveCount(0);
  await expect(figure.locator('[part=formula]')).toHaveValue('$\\frac{4x}{2}$');
});

/** Every computed property of everything in a figure. */
const looksOf = (figure) =>
  figure
    .locator('.figure, .figure *')
    .evaluateAll((all) =>
      all
        .flatMap((element, i) => {
          const style = getComputedStyle(element);
          const names = [...style].filter((name) => !name.startsWith('--'));
          return names.map(
            (name) => `${i} ${element.localName} ${name}: ${style.getPropertyValue(name)}`,
          );
        })
        .join('\n'),
    )
    .then((text) => text.split('\n'));

test('aggressive CSS', async ({ page, visit, script }) => {
  const full = FIGURE.replace('>', ' theme="dark" panels="plot residual network sentence">');
  await visit(`${script}<main style="width: 640px; background: #fff">${full}</main>
    <p class="figure dark sentence">Theirs</p>`);
  const figure = page.locator('uat-approx');
  await expectDrawn(figure);
  const theirs = page.locator('body > p');
  await expect(theirs).toHaveCSS('display', 'block');
  await expect(theirs).toHaveCSS('font-size', '16px');
  const before = new Set(await looksOf(figure));
  await page.addStyleTag({
    content: `html { font-size: 62.5%; }
      * { box-sizing: content-box !important; color: #0f0 !important; font-size: 30px !important;
        line-height: 3 !important; letter-spacing: 4px !important; text-transform: uppercase !important;
        text-align: center !important; white-space: pre !important; text-indent: 2em !important;
        font-style: italic !important; font-weight: 900 !important; text-shadow: 1px 1px red !important;
        --text: red; --paper: red; --page: red; --target: red; --network: red; --ink: red; }
      div, canvas, input, button, label, svg, p { display: none !important; }`,
  });
  const changed = (await looksOf(figure)).filter((look) => !before.has(look));
  expect(changed.slice(0, 10)).toEqual([]);
  await expectWorking(figure);
});

/** Like Sphinx, it spares text boxes, but sees only the element that holds the shadow root. */
const SHORTCUTS = `<input id="search"><script>
  var taken = [];
  document.addEventListener('keydown', (event) => {
    if (document.activeElement.tagName !== 'INPUT' && /^(\\/|Arrow)/.test(event.key)) {
      taken.push(event.key);
      event.preventDefault();
      search.focus();
    }
  });</script>`;

test('a host that takes / and the arrows', async ({ page, visit, script }) => {
  await visit(`${script}${SHORTCUTS}<uat-approx domain="1, 2"></uat-approx>`);
  const figure = page.locator('uat-approx');
  await retype(figure.locator('[part=formula]'), '1/x');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.type('2');
  await expect(figure).toHaveAttribute('f', '1/2x');
  await figure.getByRole('slider').press('ArrowRight');
  await expect(figure).toHaveAttribute('neurons', '21');
  await figure.getByRole('slider').blur();
  await page.keyboard.press('/');
  expect(await page.evaluate('taken')).toEqual(['/']);
});

test('a Korean IME', async ({ page, visit, script, context }) => {
  await visit(`${script}${SHORTCUTS}<uat-approx lang="ko" domain="1, 2"></uat-approx>`);
  const figure = page.locator('uat-approx');
  const formula = figure.locator('[part=formula]');
  await retype(formula, '1/');
  const ime = await context.newCDPSession(page);
  // The figure answers between keys. Rewriting the box then would break the syllable apart.
  for (const text of ['ㅅ', '사', '산']) {
    await ime.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });
    await expect(figure).toHaveAttribute('f', `1/${text}`);
    await settled(figure, 'error');
  }
  await ime.send('Input.insertText', { text: '산' });
  await expect(formula).toHaveValue('1/산');
  await page.keyboard.press('Backspace');

  // This is the key for x, with the IME left on.
  await ime.send('Input.insertText', { text: 'ㅌ' });
  await figure.getByRole('alert').getByRole('button').click();
  await expect(formula).toHaveValue('1/x');
  await expectDrawn(figure);
});
