// The saved network. Version 1 must open in every later release.
import { asText } from '../../core/arguments.ts';
import type { Network } from '../../core/types.ts';
import { refuse } from '../../text/fault.ts';
import { asNetwork } from '../checks.ts';
import type { About } from './about.ts';
import { literal, type Parts, rows } from './text.ts';

const FORMAT = 'uat-lab-network';
const VERSION = 1;

/** JSON.stringify would write −0 as 0. */
function* list(name: string, values: ArrayLike<number>): Parts {
  yield `"${name}": [`;
  yield rows(values.length, ', ', (i) => literal(values[i]));
  yield ']';
}

export function* writeJson(network: Network, { target, error }: About): Parts {
  yield `{\n  "format": "${FORMAT}",\n  "version": ${VERSION},\n`;
  if (target && 'f' in target) {
    yield `  "target": ${JSON.stringify(target)},\n`;
  }
  if (error) {
    yield `  "error": ${JSON.stringify(error)},\n`;
  }
  yield `  "activation": "${network.activation}",\n`;
  for (const name of ['weights', 'biases', 'outputWeights'] as const) {
    yield '  ';
    yield* list(name, network[name]);
    yield ',\n';
  }
  yield `  "outputBias": ${literal(network.outputBias)}`;
  if (target && 'x' in target) {
    yield ',\n  "target": {\n    ';
    yield* list('x', target.x);
    yield ',\n    ';
    yield* list('y', target.y);
    yield '\n  }';
  }
  yield '\n}\n';
}

function parsed(json: string): Record<string, unknown> | null {
  try {
    return JSON.parse(json.replace(/^\ufeff/, ''));
  } catch (error) {
    return refuse('invalid', 'saved-not-json', { reason: (error as Error).message });
  }
}

/** The file's `error` is never read: a bound is trusted only when it is proven again. */
export function readJson(json: string): { network: Network; target: unknown } {
  const saved = parsed(asText('json', json));
  if (saved?.format !== FORMAT) {
    refuse('invalid', 'saved-format');
  }
  if (saved.version !== VERSION) {
    const version = JSON.stringify(saved.version ?? null).slice(0, 20);
    refuse('invalid', 'saved-version', { version });
  }
  return { network: asNetwork(saved), target: saved.target };
}
