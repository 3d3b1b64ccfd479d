// The ways out of a refusal. Each is tried before it is offered.
import type { Fault } from '../../text/fault.ts';
import { type Candidate, countMend } from '../common/checked-mends.ts';
import { surfaceMethods } from './methods.ts';
import type { Settings } from './settings.ts';
import { surfaceWords as words } from './words.ts';

/** Each inner list holds alternatives, of which the first that works is offered. */
export function candidateMends(
  { method, epsilon, network }: Settings,
  { code }: Fault,
): Candidate[][] {
  if (network || code === 'undefined') {
    return [];
  }
  const others = [
    { label: words.useTents, changes: { method: 'tents' } },
    { label: words.useSmooth, changes: { method: 'fitted-sigmoids' } },
  ].filter(({ changes }) => epsilon && changes.method !== method);
  return [[countMend(surfaceMethods[method].usualNeurons)], others];
}
