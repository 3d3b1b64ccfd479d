// How the pages present each of the core's methods. The type checker asks for a row for every one.
import { METHODS, SURFACE_METHODS } from '#tables';
import type { Pen } from '../../chart/spec.ts';
import type { AnyMethod, Method } from '../../core/types.ts';
import { figureWords } from '../../text/figure.ts';
import type { Phrase } from '../../text/words.ts';

interface Presentation {
  name: Phrase;
  /** Its curve in Compare. A family shares a colour. */
  pen: Pen;
  /** Where that curve ends, if it would take too long to go on. */
  mostCompared?: number;
  /** It needs so many neurons for a small error that Compare runs it after the others. */
  comparedLast?: true;
}

/** A method of one input also has a place in Build. */
interface CurvePresentation extends Presentation {
  family: 'steps' | 'bumps' | 'lines' | 'smooth';
  /** Its name within the family. */
  variant: Phrase;
  /** What a neuron does, if not what it does in the rest of the family. */
  about?: Phrase;
  /** Where the slider ends, if short of a million neurons. */
  reach?: number;
}

const equalWidths = { en: 'Equal widths', ko: '같은 간격' };
const fewestPieces = { en: 'Fewest pieces', ko: '최소 조각' };

/** The first method of each family is the one that its picture chooses. */
export const methods: {
  [Name in AnyMethod]: Name extends Method ? CurvePresentation : Presentation;
} = {
  staircase: {
    name: { en: 'Equal steps', ko: '같은 간격 계단' },
    pen: { ink: 'violet', dashed: true },
    comparedLast: true,
    family: 'steps',
    variant: equalWidths,
  },
  'fewest-steps': {
    name: { en: 'Fewest steps', ko: '최소 조각 계단' },
    pen: { ink: 'violet' },
    comparedLast: true,
    family: 'steps',
    variant: fewestPieces,
  },
  'sigmoid-bumps': {
    name: { en: 'Sigmoid bumps', ko: '시그모이드 직사각형' },
    pen: { ink: 'teal' },
    comparedLast: true,
    family: 'bumps',
    variant: figureWords.sigmoid,
  },
  'relu-bumps': {
    name: { en: 'ReLU bumps', ko: 'ReLU 직사각형' },
    pen: { ink: 'teal', dashed: true },
    comparedLast: true,
    family: 'bumps',
    variant: figureWords.relu,
  },
  'relu-lines': {
    name: { en: 'Equal lines', ko: '같은 간격 꺾은선' },
    pen: { ink: 'network', dashed: true },
    family: 'lines',
    variant: equalWidths,
  },
  'fewest-relus': {
    name: { en: 'Fewest lines', ko: '최소 조각 꺾은선' },
    pen: { ink: 'network' },
    family: 'lines',
    variant: fewestPieces,
    reach: 100_000,
  },
  'deep-lines': {
    name: { en: 'Lines in two layers', ko: '두 층 꺾은선' },
    pen: { ink: 'good' },
    // Two layers make 10,000 pieces from so many neurons.
    mostCompared: 400,
    family: 'lines',
    variant: { en: 'Two layers', ko: '두 층' },
    about: {
      en: 'One neuron can bend the line many times.',
      ko: '뉴런 하나가 선을 여러 번 꺾습니다.',
    },
    reach: 500,
  },
  towers: { name: { en: 'Towers', ko: '탑' }, pen: { ink: 'violet' } },
  tents: { name: { en: 'Tents', ko: '텐트' }, pen: { ink: 'network' } },
  'fitted-sigmoids': {
    name: { en: 'Fitted sigmoids', ko: '매끄러운 시그모이드' },
    pen: { ink: 'rose' },
    // A fit costs the cube of its neurons, and on a smooth curve has long since reached rounding.
    mostCompared: 100,
    family: 'smooth',
    variant: figureWords.sigmoid,
    reach: 1000,
  },
};

export const allMethods = Object.keys(methods) as AnyMethod[];

/** Those of the methods that build a network for a target of one input, or of two. */
export function suiting(chosen: readonly AnyMethod[], twoInputs: boolean): AnyMethod[] {
  return chosen.filter((method) => method in (twoInputs ? SURFACE_METHODS : METHODS));
}
