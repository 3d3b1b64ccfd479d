// NumPy and PyTorch. The numbers stand in strings, which Python reads many times faster, and in
// far less memory, than it compiles a list of a million literals.
import type { Layer, LayeredNetwork, PointsTarget } from '../../core/types.ts';
import { layerName, readsOf } from '../layers.ts';
import { type About, aboutNetwork, comment, extent, sidesOfTarget } from './about.ts';
import { activated, activationsIn, identifierOf, WRITTEN } from './activations.ts';
import { across, literal, type Parts, packed, rows } from './text.ts';

/** More points than this add nothing to a plot. */
const MOST_PLOTTED = 10_000;
const PER_ROW = 4;

function* numbers(name: string, values: ArrayLike<number>, item = literal): Parts {
  yield `${name} = """\n`;
  yield packed(values.length, PER_ROW, ['', ' ', '\n'], (k) => item(values[k]));
  yield '"""\n';
}

/** The comment, the imports, the numbers and the activations. */
function* opening(
  network: LayeredNetwork,
  about: About,
  language: 'numpy' | 'torch',
  imports: string,
): Parts {
  yield `${comment('#', aboutNetwork(network, about))}\n\n${imports}\n\n# Weights go neuron by neuron.\n`;
  for (const [index, { weights, biases, sources }] of network.layers.entries()) {
    const name = layerName(network, index).toUpperCase();
    yield* numbers(`${name}_WEIGHTS`, weights);
    yield* numbers(`${name}_BIASES`, biases);
    if (sources) {
      yield* numbers(`${name}_SOURCES`, sources, String);
    }
  }
  for (const activation of activationsIn(network)) {
    const parameters = activation === 'leaky-relu' ? 'z, slope' : 'z';
    yield `\n\ndef ${identifierOf(activation)}(${parameters}):\n    return ${WRITTEN[activation][language]}\n`;
  }
}

/** The constants that hold a layer's numbers, as arguments. */
function numbersOf(network: LayeredNetwork, index: number): string {
  const lists = ['WEIGHTS', 'BIASES', ...(network.layers[index].sources ? ['SOURCES'] : [])];
  return lists.map((list) => `${layerName(network, index).toUpperCase()}_${list}`).join(', ');
}

/** A line for each layer, from `x` to `return`. `owner` is where the layers are found. */
function forward(network: LayeredNetwork, owner: string, indent: string): string {
  const line = (layer: Layer, index: number) => {
    const z = `${owner}${layerName(network, index)}(${index > 0 ? `h${index}` : 'x'})`;
    const [active, { add }] = [activated(layer, z), layer];
    const start = index === network.layers.length - 1 ? 'return' : `h${index + 1} =`;
    return `${indent}${start} ${active}${add === undefined ? '' : ` + h${add + 1}`}`;
  };
  return network.layers.map(line).join('\n');
}

/** An end of the domain as Python, if it is a number or a simple multiple of π. */
function pythonEnd(end: number | string): string | undefined {
  if (typeof end === 'number') {
    return literal(end);
  }
  const parts = /^(-?)(\d*\.?\d+(?:e-?\d\d?)?)?(\*?(?:pi|π))?(?:\/([1-9]\d*))?$/;
  const [, sign, factor, pi, divisor] = parts.exec(end.replaceAll(' ', '')) ?? [];
  const terms = [factor && literal(Number(factor)), pi && 'np.pi'].filter(Boolean);
  return terms.length > 0 ? sign + terms.join(' * ') + (divisor ? ` / ${divisor}` : '') : undefined;
}

function plotRange({ target, samples }: About, side: number): string | undefined {
  const ends =
    samples && !(target && 'x' in target)
      ? extent(samples.x)
      : target && sidesOfTarget(target)[side];
  const [lo, hi] = ends?.map(pythonEnd) ?? [];
  return lo && hi && `${lo}, ${hi}`;
}

function plotted({ target, samples }: About): PointsTarget | undefined {
  const points = target && 'x' in target ? target : undefined;
  return [points, samples].find((some) => some && some.x.length <= MOST_PLOTTED);
}

function curvePlot(network: LayeredNetwork, about: About): string {
  const range = plotRange(about, 0);
  const first = layerName(network, 0);
  const switches = `w, b = ${first}.weights[:, 0], ${first}.biases
    switches = -b[w != 0] / w[w != 0]  # Plot where the first neurons switch.
    lo, hi = (switches.min(), switches.max()) if np.unique(switches).size > 1 else (-1.0, 1.0)`;
  const target = `
    points = np.array(TARGET.split(), dtype=np.float64).reshape(-1, 2)
    plt.plot(*points[points[:, 0].argsort()].T, label="target", color="tab:blue")`;
  return `${range ? `lo, hi = ${range}` : switches}
    xs = np.linspace(lo, hi, 1001)${plotted(about) ? target : ''}
    plt.plot(xs, network(xs), label="network", color="tab:orange")
    plt.legend()`;
}

function surfacePlot(about: About): string {
  const [xs, ys] = [0, 1].map(
    (side) => `np.linspace(${plotRange(about, side) ?? '-1.0, 1.0'}, 101)`,
  );
  return `xs, ys = np.meshgrid(${xs}, ${ys})
    plt.colorbar(plt.pcolormesh(xs, ys, network(xs, ys)), label="network")
    plt.ylabel("y")`;
}

export function* writeNumpy(network: LayeredNetwork, about: About): Parts {
  const { inputs, layers } = network;
  const math = activationsIn(network).includes('gelu') ? 'import math\n\n' : '';
  const widest = Math.max(...layers.map((layer) => (layer.sources ?? layer.biases).length));
  const made = layers.map(
    (_, index) => `${layerName(network, index)} = Layer(${numbersOf(network, index)})`,
  );
  const [given, what] =
    inputs === 2 ? ['x, y', 'numbers or arrays'] : ['x', 'a number or an array'];
  yield* opening(network, about, 'numpy', `${math}import numpy as np`);
  yield `

class Layer:
    """Weighted sums. With sources, each weight reads the value that its source names."""

    def __init__(self, weights, biases, sources=None):
        self.biases = np.array(biases.split(), dtype=np.float64)
        self.weights = np.array(weights.split(), dtype=np.float64).reshape(self.biases.size, -1)
        self.sources = sources and np.array(sources.split(), dtype=int).reshape(self.weights.shape)

    def __call__(self, values):
        if self.sources is None:
            return values @ self.weights.T + self.biases
        return (values[:, self.sources] * self.weights).sum(axis=2) + self.biases


${made.join('\n')}


def forward(x):
${forward(network, '', '    ')}


def network(${given}):
    """N(${given}), for ${what} of any shape."""
    points = np.stack(np.broadcast_arrays(${given}), axis=-1).astype(np.float64)
    rows = points.reshape(-1, ${inputs})
    result = np.empty((len(rows), 1))
    block = ${Math.ceil(2 ** 20 / widest)}  # So many points at a time keep the memory small.
    for first in range(0, len(rows), block):
        result[first : first + block] = forward(rows[first : first + block])
    return result.reshape(points.shape[:-1])[()]

`;
  const points = inputs === 1 && plotted(about);
  if (points) {
    const row = across([points.x, points.y], ' ');
    yield '\n# Points of the target, for the plot: x, y.\nTARGET = """\n';
    yield rows(points.x.length, '', (i) => `${row(i)}\n`);
    yield '"""\n';
  }
  yield `
if __name__ == "__main__":
    import matplotlib.pyplot as plt

    ${inputs === 2 ? surfacePlot(about) : curvePlot(network, about)}
    plt.xlabel("x")
    plt.show()
`;
}

const TORCH_SPARSE = `

class Sparse(nn.Module):
    """Weighted sums, in which each weight reads the value that its source names."""

    def __init__(self, reads, weights, biases, sources):
        super().__init__()
        self.weight = parameter(weights, -1, reads)
        self.bias = parameter(biases, -1)
        self.register_buffer("sources", torch.tensor(list(map(int, sources.split()))).reshape(-1, reads))

    def forward(self, values):
        return (values[..., self.sources] * self.weight).sum(dim=-1) + self.bias
`;

export function* writePytorch(network: LayeredNetwork, about: About): Parts {
  const made = network.layers.map((layer, index) => {
    const call = `${layer.sources ? 'Sparse' : 'linear'}(${readsOf(layer)}, ${numbersOf(network, index)})`;
    return `        self.${layerName(network, index)} = ${call}`;
  });
  yield* opening(network, about, 'torch', 'import torch\nfrom torch import nn');
  yield `

def parameter(text, *shape):
    return nn.Parameter(torch.tensor(list(map(float, text.split())), dtype=torch.float64).reshape(shape))


def linear(reads, weights, biases):
    weight, bias = parameter(weights, -1, reads), parameter(biases, -1)
    layer = nn.Linear(reads, len(bias), dtype=torch.float64)
    layer.weight, layer.bias = weight, bias
    return layer
${network.layers.some(({ sources }) => sources) ? TORCH_SPARSE : ''}

class Network(nn.Module):
    """Maps x of shape [n, ${network.inputs}] to y of shape [n, 1], in float64."""

    def __init__(self):
        super().__init__()
${made.join('\n')}

    def forward(self, x):
        x = x.to(self.output.weight.dtype)
${forward(network, 'self.', '        ')}


network = Network()
`;
}
