// The exports, run by NumPy, PyTorch and onnx.checker. `npm run test:consumers` sets PYTHON.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { exportNetwork, importNetwork } from '../../web/io/index.ts';
import {
  expectToMatch,
  lab,
  networks,
  scattered,
  scratchFolder,
  target,
  unrulyTarget,
  xs,
} from '../web/io/cases.ts';

const folder = scratchFolder();

/** Runs a script beside the exported file, with `xs` defined, and gives what it passes to `show`. */
function python(name, file, script, at = xs) {
  writeFileSync(join(folder, name), file);
  const opening = `import json, numpy as np
xs = np.array(${JSON.stringify([...at])}, dtype=np.float64)
show = lambda value: print(json.dumps(value))`;
  const flags = ['-B', '-W', 'error::RuntimeWarning', '-W', 'error::SyntaxWarning'];
  const output = execFileSync(process.env.PYTHON, [...flags, '-c', `${opening}\n${script}`], {
    cwd: folder,
    encoding: 'utf8',
    env: { ...process.env, MPLBACKEND: 'agg' },
  });
  return JSON.parse(output);
}

const consumers = {
  numpy: [
    'model.py',
    `from model import network
assert np.ndim(network(0.5)) == 0 and network(xs.reshape(2, -1)).shape == (2, xs.size // 2)
show(network(xs).tolist())`,
  ],
  pytorch: [
    'model.py',
    `import torch
from model import Network
model = Network()
y = model(torch.from_numpy(xs)[:, None])
assert y.shape == (xs.size, 1) and y.dtype == torch.float64
y.sum().backward()
assert model.output.bias.grad.item() == xs.size
show(y[:, 0].tolist())`,
  ],
  onnx: [
    'model.onnx',
    `import onnx, onnx.reference
model = onnx.load("model.onnx")
onnx.checker.check_model(model, full_check=True)
with np.errstate(all="ignore"):
    show(onnx.reference.ReferenceEvaluator(model).run(None, {"x": xs[:, None]})[0][:, 0].tolist())`,
  ],
};

describe.each(Object.entries(consumers))('%s matches evaluate', (format, [name, script]) => {
  test.each(networks)('%s', (_name, network) => {
    const file = exportNetwork(network, format, { target: unrulyTarget });
    expectToMatch(python(name, file, script), network);
  });

  test('a million neurons', () => {
    const network = scattered('relu', 1_000_000);
    const at = Float64Array.of(0.3, 2.1);
    expectToMatch(python(name, exportNetwork(network, format), script, at), network, at);
  });
});

test("Python's json reads every number as the same float", () => {
  const [, network] = networks.at(-1);
  const script = 'show([repr(w) for w in json.load(open("model.json"))["weights"]])';
  expect(python('model.json', exportNetwork(network, 'json'), script)).toEqual([
    '1e+20',
    '-0.0',
    '5e-324',
  ]);
});

test("the manual's recipe saves a PyTorch model that evaluates the same here", () => {
  const manual = readFileSync(new URL('../../docs/files.md', import.meta.url), 'utf8');
  const script = `import torch
from torch import nn
torch.manual_seed(1)
model = nn.Sequential(nn.Linear(1, 9), nn.Tanh(), nn.Linear(9, 1))
${/```python\n(.*?)```/s.exec(manual)[1]}
show(model.double()(torch.from_numpy(xs)[:, None])[:, 0].tolist())`;
  const values = python('network.json', '', script);
  expectToMatch(values, importNetwork(readFileSync(join(folder, 'network.json'), 'utf8')));
});

describe('the NumPy script plots', () => {
  const { network } = lab.approximate(target, { neurons: 4 });
  const script = `import runpy, matplotlib.pyplot as plt
runpy.run_path("model.py", run_name="__main__")
show({line.get_label(): line.get_xdata()[[0, -1]].tolist() for line in plt.gca().lines})`;
  const plotted = (about) => python('model.py', exportNetwork(network, 'numpy', about), script);

  test('over the domain', () => {
    expect(plotted({ target })).toEqual({ network: [0, 2 * Math.PI] });
    expect(plotted({ target: { f: 'x', domain: ['-pi/2', '1.5'] } }).network).toEqual([
      -Math.PI / 2,
      1.5,
    ]);
  });

  test('with the points of the target', () => {
    const points = { x: [4, 1, 2], y: [0, 1, 0] };
    expect(plotted({ target: points })).toEqual({ target: [1, 4], network: [1, 4] });
    expect(plotted({ target, samples: points }).target).toEqual([1, 4]);
  });

  test('where the neurons switch, if the domain is not a plain number', () => {
    expect(plotted({ target: unrulyTarget }).network[1]).toBeCloseTo(1.5 * Math.PI, 12);
  });
});
