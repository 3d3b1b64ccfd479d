// NumPy and PyTorch. The numbers stand in a string, which Python reads many times faster, and in
// far less memory, than it compiles a list of a million literals.
import type { Activation, Network, PointsTarget } from '../../core/types.ts';
import { type About, aboutLines, comment, extent, networkTitle } from './about.ts';
import { across, literal, type Parts, rows } from './text.ts';

const NUMPY: Record<Activation, string> = {
  step: 'np.where(z >= 0, 1.0, 0.0)',
  sigmoid: 'np.exp(-np.logaddexp(0.0, -z))  # 1 / (1 + exp(-z)), without overflow',
  tanh: 'np.tanh(z)',
  relu: 'np.maximum(z, 0.0)',
};

const TORCH: Record<Activation, string> = {
  step: '(z >= 0).to(z.dtype)  # A step has no gradient, so only the output layer can learn.',
  sigmoid: 'torch.sigmoid(z)',
  tanh: 'torch.tanh(z)',
  relu: 'torch.relu(z)',
};

/** More points than this add nothing to a plot. */
const MOST_PLOTTED = 10_000;

function* table(name: string, columns: ArrayLike<number>[]): Parts {
  const row = across(columns, ' ');
  yield `${name} = """\n`;
  yield rows(columns[0].length, '', (i) => `${row(i)}\n`);
  yield '"""\n';
}

function* opening(network: Network, about: About, imports: string): Parts {
  yield `${comment('#', aboutLines(networkTitle(network), about))}

${imports}

# One row for each neuron: w, b, a.
`;
  yield* table('NEURONS', [network.weights, network.biases, network.outputWeights]);
  yield `OUTPUT_BIAS = ${literal(network.outputBias)}\n`;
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

function plotRange({ target, samples }: About): string {
  const points = target && 'x' in target ? target : samples;
  const domain = points ? extent(points.x) : target && 'f' in target ? target.domain : [];
  const [lo, hi] = domain.map(pythonEnd);
  if (lo && hi) {
    return `lo, hi = ${lo}, ${hi}`;
  }
  return `switches = -b[w != 0] / w[w != 0]  # Plot where the neurons switch.
    lo, hi = (switches.min(), switches.max()) if np.unique(switches).size > 1 else (-1.0, 1.0)`;
}

function plotted({ target, samples }: About): PointsTarget | undefined {
  const points = target && 'x' in target ? target : undefined;
  return [points, samples].find((some) => some && some.x.length <= MOST_PLOTTED);
}

export function* writeNumpy(network: Network, about: About): Parts {
  const points = plotted(about);
  yield* opening(network, about, 'import numpy as np');
  yield `
w, b, a = np.array(NEURONS.split(), dtype=np.float64).reshape(-1, 3).T.copy()


def activate(z):
    return ${NUMPY[network.activation]}


def network(x):
    """N(x), for a number or an array of any shape."""
    x = np.asarray(x, dtype=np.float64)[..., None]
    y = np.full(x.shape[:-1], OUTPUT_BIAS)
    block = 1 + 2**20 // max(x.size, 1)  # So many neurons at a time keep the memory small.
    for first in range(0, w.size, block):
        some = slice(first, first + block)
        y += activate(x * w[some] + b[some]) @ a[some]
    return y[()]

`;
  if (points) {
    yield '\n# Points of the target, for the plot: x, y.\n';
    yield* table('TARGET', [points.x, points.y]);
  }
  const target = `
    points = np.array(TARGET.split(), dtype=np.float64).reshape(-1, 2)
    plt.plot(*points[points[:, 0].argsort()].T, label="target", color="tab:blue")`;
  yield `
if __name__ == "__main__":
    import matplotlib.pyplot as plt

    ${plotRange(about)}
    xs = np.linspace(lo, hi, 1001)${points ? target : ''}
    plt.plot(xs, network(xs), label="network", color="tab:orange")
    plt.xlabel("x")
    plt.legend()
    plt.show()
`;
}

export function* writePytorch(network: Network, about: About): Parts {
  yield* opening(network, about, 'import torch\nfrom torch import nn');
  yield `

class Network(nn.Module):
    """Maps x of shape [n, 1] to y of shape [n, 1], in float64."""

    def __init__(self):
        super().__init__()
        values = torch.tensor([float(value) for value in NEURONS.split()], dtype=torch.float64)
        w, b, a = values.reshape(len(values) // 3, 3).T
        self.hidden = nn.Linear(1, len(w), dtype=torch.float64)
        self.output = nn.Linear(len(w), 1, dtype=torch.float64)
        with torch.no_grad():
            self.hidden.weight.copy_(w[:, None])
            self.hidden.bias.copy_(b)
            self.output.weight.copy_(a[None, :])
            self.output.bias.fill_(OUTPUT_BIAS)

    def forward(self, x):
        z = self.hidden(x.to(self.hidden.weight.dtype))
        active = ${TORCH[network.activation]}
        return self.output(active)


network = Network()
`;
}
