// The ways out of a refusal. Each is tried before it is offered.
import { METHODS } from '#tables';
import type { BuildResult } from '../../worker/tasks/build.ts';
import { type Candidate, countMend, domainCandidates } from '../common/checked-mends.ts';
import { methods } from '../common/methods.ts';
import { optionNames, optionsOf, type Settings } from './settings.ts';
import { approxWords as words } from './words.ts';

/** Each inner list holds alternatives, of which the first that works is offered. */
export function candidateMends(settings: Settings, build: BuildResult): Candidate[][] {
  const { method, epsilon, neurons, network } = settings;
  const { reach = 1e6 } = methods[method];
  const { neuronsPerCell } = METHODS[method];
  const code = build.refused?.code;
  if (code === 'undefined') {
    return [domainCandidates(build.workingDomain, epsilon)];
  }
  if (network) {
    return [];
  }
  const automatic = Object.fromEntries(optionNames.map((name) => [name, undefined]));
  const tuned = optionsOf(method).some((name) => settings[name] !== undefined);
  const untune = tuned ? [{ label: words.useDefaults, changes: automatic }] : [];
  const instead = (to: string, label: Candidate['label']) =>
    method === to ? [] : [{ label, changes: { ...automatic, method: to } }];
  switch (code) {
    case 'no-lipschitz':
      return [[countMend(20)], instead('fewest-steps', words.useFewest)];
    case 'unreachable':
      return [untune, [countMend(20)]];
    case 'limit':
      return epsilon
        ? [[countMend(Math.min(reach, 1000))], instead('relu-lines', words.useLines)]
        : [[countMend(neurons > reach ? reach : 20), countMend(20)]];
    case 'invalid':
      return [!epsilon && neurons < neuronsPerCell ? [countMend(neuronsPerCell)] : untune];
    default:
      return [];
  }
}
