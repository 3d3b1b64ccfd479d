// Full-batch Adam in other programs. Each takes the rows and the start, and
// gives a function that does that many more steps and returns the RMS error before the last.
import { npmPeers, tensorflow } from '../support/peers.mjs';

const rate = 0.01;

/** One pass, no allocation, one exponential for each neuron and row. */
export function typedArrays({ xs, ys, start }) {
  const m = start.weights.length;
  const theta = Float64Array.of(
    ...start.weights,
    ...start.biases,
    ...start.outputWeights,
    start.outputBias,
  );
  const [gradient, means, squares] = [0, 0, 0].map(() => new Float64Array(theta.length));
  const values = new Float64Array(m);
  let done = 0;

  function backpropagate() {
    gradient.fill(0);
    let loss = 0;
    for (let i = 0; i < xs.length; i++) {
      const x = xs[i];
      let residual = theta[3 * m] - ys[i];
      for (let j = 0; j < m; j++) {
        const value = 1 / (1 + Math.exp(-(theta[j] * x + theta[m + j])));
        values[j] = value;
        residual += theta[2 * m + j] * value;
      }
      loss += residual * residual;
      const pull = (2 * residual) / xs.length;
      gradient[3 * m] += pull;
      for (let j = 0; j < m; j++) {
        const byOutput = pull * values[j];
        const byBias = byOutput * theta[2 * m + j] * (1 - values[j]);
        gradient[j] += byBias * x;
        gradient[m + j] += byBias;
        gradient[2 * m + j] += byOutput;
      }
    }
    return Math.sqrt(loss / xs.length);
  }

  return (steps) => {
    let rmse = 0;
    for (let step = 0; step < steps; step++) {
      rmse = backpropagate();
      done += 1;
      const pace = rate / (1 - 0.9 ** done);
      const scale = 1 / (1 - 0.999 ** done);
      for (let k = 0; k < theta.length; k++) {
        means[k] = 0.9 * means[k] + 0.1 * gradient[k];
        squares[k] = 0.999 * squares[k] + 0.001 * gradient[k] * gradient[k];
        theta[k] -= (pace * means[k]) / (Math.sqrt(squares[k] * scale) + 1e-8);
      }
    }
    return rmse;
  };
}

function adamOn(tf, loss, variables) {
  const adam = tf.train.adam(rate, 0.9, 0.999, 1e-8);
  return (steps) => {
    for (let step = 1; step < steps; step++) {
      adam.minimize(loss, false, variables);
    }
    return tf.tidy(() => Math.sqrt(adam.minimize(loss, true, variables).dataSync()[0]));
  };
}

/** With the core operations and no read-back between steps, which is faster than `model.fit`. */
export async function tensorflowJs({ xs, ys, start }) {
  const tf = await tensorflow();
  const tensor = (values, shape) => tf.tensor(Float32Array.from(values), shape);
  const [x, y] = [xs, ys].map((values) => tensor(values, [values.length, 1]));
  const m = start.weights.length;
  const w = tf.variable(tensor(start.weights, [1, m]));
  const b = tf.variable(tensor(start.biases, [m]));
  const a = tf.variable(tensor(start.outputWeights, [m, 1]));
  const c = tf.variable(tf.scalar(start.outputBias));
  const loss = () => x.matMul(w).add(b)[start.activation]().matMul(a).add(c).sub(y).square().mean();
  return adamOn(tf, loss, [w, b, a, c]);
}

/** Its published release has no Adam, so it takes the nearest: Adadelta, on the same full batch. */
export function convNetJs({ xs, ys, start }) {
  const { Net, Trainer, Vol } = npmPeers('convnetjs@0.3.0')('convnetjs');
  const net = new Net();
  net.makeLayers([
    { type: 'input', out_sx: 1, out_sy: 1, out_depth: 1 },
    { type: 'fc', num_neurons: start.weights.length, activation: 'sigmoid' },
    { type: 'regression', num_neurons: 1 },
  ]);
  const trainer = new Trainer(net, { method: 'adadelta', batch_size: xs.length });
  const rows = Array.from(xs, (x, i) => [new Vol([x]), [ys[i]]]);
  return (steps) => {
    for (let step = 0; step < steps; step++) {
      for (const [input, output] of rows) {
        trainer.train(input, output);
      }
    }
  };
}

/** The same for layers, with the fused product, bias and ReLU that its own dense layer uses. */
export async function tensorflowLayers({ layers, inputs, heights }) {
  const tf = await tensorflow();
  const x = tf.tensor(inputs).transpose();
  const y = tf.tensor(heights, [heights.length, 1]);
  const variables = layers.map(({ weights, biases }) => [
    tf.variable(tf.tensor(weights, [biases.length, weights.length / biases.length]).transpose()),
    tf.variable(tf.tensor(biases)),
  ]);
  const dense = (a, [b, bias], index) => {
    const { activation } = layers[index];
    const z = tf.fused.matMul({
      a,
      b,
      bias,
      activation: activation === 'relu' ? 'relu' : 'linear',
    });
    return activation === 'relu' || activation === 'identity' ? z : z[activation]();
  };
  return adamOn(tf, () => variables.reduce(dense, x).sub(y).square().mean(), variables.flat());
}
