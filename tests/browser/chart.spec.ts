// The build leaves most of Chart.js out, and renames the rest. That must not change a pixel.
import { classicScript } from '../../web/build/bundle.mjs';
import { squeezed } from '../../web/build/squeeze.mjs';
import { expect, test } from './support/fixtures.ts';

/** Draws one plot after another on one canvas, as a figure does, and lists the pictures. */
function drawAll(Canvas) {
  const sheet = document.createElement('canvas');
  sheet.style.cssText = '--muted: #555; --grid: #eee; --rule: #aaa; --target: blue; --bad: red';
  document.body.replaceChildren(sheet);
  const wave = (count, extra = {}) => {
    const x = Array.from({ length: count }, (_, i) => 1 + (9 * i) / (count - 1));
    const y = x.map((t, i) => (i % 37 === 36 ? NaN : 2 + Math.tan(t)));
    return { kind: 'line', ink: 'target', x, y, ...extra };
  };
  const [x, y] = [{ range: [1, 10] }, { range: [0.1, 9] }];
  const plots = [
    { x, y, marks: [] },
    { x, y, marks: [wave(50)] },
    { x, y, marks: [wave(5000), wave(9, { ink: 'bad', dashed: true })] },
    { x: { range: [3, 4] }, y, marks: [wave(200, { alpha: 0.5, width: 6 }), wave(0)] },
    { x: { range: [3, 4] }, y, marks: [wave(300)] },
    { x: { ...x, log: true }, y: { ...y, log: true }, marks: [wave(20)] },
  ];
  const pictures = [600, 300].flatMap((width) => {
    const canvas = new Canvas(sheet);
    const drawn = plots.map((plot, i) => {
      canvas.draw(plot, width, 200 + 50 * (i >> 1));
      return sheet.toDataURL();
    });
    canvas.chart.destroy();
    return drawn;
  });
  document.body.textContent = pictures.join(' ');
}

test('the bundled Chart.js draws what the whole library draws', async ({ page }) => {
  const contents = `import { Canvas } from './web/chart/canvas.ts'; (${drawAll})(Canvas);`;
  const stdin = { contents, resolveDir: '.' };
  const whole = (await classicScript({ stdin, plugins: [] })).code;
  const shipped = await squeezed((await classicScript({ stdin })).code);
  const picturesOf = async (content) => {
    await page.goto('about:blank');
    await page.addScriptTag({ content });
    return (await page.locator('body').textContent()).split(' ');
  };
  const [expected, drawn] = [await picturesOf(whole), await picturesOf(shipped)];
  expect(shipped.length).toBeLessThan(whole.length / 2);
  expect(new Set(expected).size, 'different pictures').toBe(12);
  expect(drawn.map((picture, i) => picture === expected[i])).toEqual(expected.map(() => true));
});
