import type { Section } from './blocks.ts';
import { claim } from './claim.ts';
import { rates, training } from './further.ts';
import { limits } from './limits.ts';
import { rectangle } from './rectangle.ts';
import { stacking } from './stacking.ts';
import { theorem } from './theorem.ts';
import { turn } from './turn.ts';

export const sections: readonly Section[] = [
  claim,
  rectangle,
  stacking,
  theorem,
  turn,
  rates,
  training,
  limits,
];
