// What a figure waits for: a build with its picture, and a new picture after a pan.
import packedCore from '#packed-core';
import workerMain from '#worker';
import { measure } from './support/harness.mjs';

const { port1: page, port2: worker } = new MessageChannel();
const reply = (...types) =>
  new Promise((resolve) => {
    page.onmessage = ({ data }) => types.includes(data.type) && resolve(data);
  });
workerMain(worker, packedCore);
await reply('alive');

async function run(task, request, unchanged = []) {
  page.postMessage({ type: 'run', channel: 1, id: 1, task, request, unchanged });
  const answer = await reply('result', 'fault', 'crashed');
  if (!answer.result) {
    throw new Error(JSON.stringify(answer));
  }
  return answer.result;
}

const wave = { f: 'sin(x) + 0.3*cos(3*x)', domain: [0, '2*pi'] };
const x = Float64Array.from({ length: 1e6 }, (_, i) => i / 1e5);
const table = { x, y: x.map((at, i) => Math.sin(at) + 0.1 * Math.sin(i * i)) };
const terms = Array.from({ length: 100 }, (_, k) => `sin(${2 * k + 1}x)/${2 * k + 1}`);
const few = { neurons: 20 };

for (const [name, target, options] of [
  ['20 steps', wave, few],
  ['40 sigmoids', wave, { method: 'sigmoid-bumps', neurons: 40 }],
  ['4,000 sigmoids', wave, { method: 'sigmoid-bumps', neurons: 4000 }],
  ['1,000,000 steps', wave, { neurons: 1e6 }],
  ['1,000,000 ReLUs', wave, { method: 'relu-bumps', neurons: 1e6 }],
  ['1,000,000 sigmoids', wave, { method: 'sigmoid-bumps', neurons: 1e6 }],
  ['1,000,000 rows', table, few],
  ['sin(10000x)', { f: 'sin(10000x)', domain: [0, 6] }, few],
  ['tan(x), 30 poles', { f: 'tan(x)', domain: [0, 94] }, few],
  ['100 terms', { f: terms.join('+'), domain: [0, 6] }, few],
]) {
  const columns = 900;
  const { domain } = await run('build', { target, options, view: { columns } });
  await measure(`draw ${name}`, () => run('view', { from: domain[0], to: domain[1], columns }));
  await measure(`build and draw ${name}`, () =>
    run('build', { options, view: { columns } }, ['target']),
  );
}
page.close();
