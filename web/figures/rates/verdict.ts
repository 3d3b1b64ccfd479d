// Which method needs the fewest neurons. Nothing is said until all have answered.
import type { AnyMethod } from '../../core/types.ts';
import { least, type RatesFigure, type ShownComparison, seriesName } from './comparison.ts';
import { compared, hasTwoInputs, isOnSlice } from './settings.ts';
import { ratesWords as words } from './words.ts';

export function verdict(figure: RatesFigure, { settings, result }: ShownComparison): string {
  const { epsilon } = settings;
  const methods = compared(settings);
  const neurons = (method: AnyMethod) => {
    const need = result.needs[method];
    return need && 'neurons' in need ? need.neurons : Infinity;
  };
  const best = least(
    methods.filter((method) => !isOnSlice(settings, method)),
    neurons,
  );
  if (!best || !methods.every((method) => result.needs[method])) {
    return '';
  }
  if (neurons(best) === Infinity) {
    return figure.say(words.none, { epsilon });
  }
  const n = neurons('staircase');
  const towers = neurons('towers');
  const theorem = hasTwoInputs(settings)
    ? n + towers < Infinity
      ? figure.say(words.squared, { n, towers })
      : ''
    : best !== 'staircase' && n < Infinity
      ? figure.say(words.theorems, { n })
      : '';
  const method = seriesName(figure, settings, best);
  const caveat = best === 'deep-lines' ? ` ${figure.say(words.savesNeurons)}` : '';
  return `${figure.say(words.best, { epsilon, method, n: neurons(best) })}${caveat} ${theorem}`;
}
