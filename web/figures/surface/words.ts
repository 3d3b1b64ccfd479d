// What <uat-surface> says.
import { table } from '../../text/words.ts';

export const surfaceWords = table({
  smooth: { en: 'Smooth', ko: '매끄럽게' },
  aboutTowers: {
    en: 'Steps make walls. Where two walls cross, a neuron of the second layer raises a tower.',
    ko: '계단 뉴런이 벽을 세우고, 두 벽이 만나는 곳마다 둘째 층의 뉴런이 탑을 세웁니다.',
  },
  aboutTents: {
    en: 'Each neuron of the second layer is a tent. Together they make flat triangles.',
    ko: '둘째 층의 뉴런 하나가 텐트 하나입니다. 모두 더하면 평평한 삼각형들이 됩니다.',
  },
  aboutSmooth: {
    en: 'One hidden layer: each neuron is a soft ridge, and the ridges blend together.',
    ko: '은닉층은 하나입니다. 뉴런 하나가 완만한 능선 하나이고, 이 능선들을 섞습니다.',
  },
  pointAt: {
    en: 'Point at a neuron to see its shape.',
    ko: '뉴런을 가리키면 그 모양이 보입니다.',
  },
  showNetwork: { en: 'Back to the network', ko: '신경망 전체 보기' },
  neuron: { en: 'neuron {neuron} of layer {layer}', ko: '{layer}층의 {neuron}번 뉴런' },
  manyTowers: {
    en: '{count} {count:tower|towers} ({n} neurons)',
    ko: '탑 {count}개(뉴런 {n}개)',
  },
  manyTents: { en: '{count} tents ({n} neurons)', ko: '텐트 {count}개(뉴런 {n}개)' },
  manyRidges: { en: '{n} sigmoid {n:neuron|neurons}', ko: '시그모이드 뉴런 {n}개' },
  manyNeurons: { en: '{n} {n:neuron|neurons}', ko: '뉴런 {n}개' },
  proven: {
    en: '{who} {count:stays|stay} within {error} of the surface everywhere (proven).',
    ko: '{who}로 곡면과의 차이가 어디서나 {error} 이하입니다(증명됨).',
  },
  unproven: {
    en: '{who} {count:misses|miss} the surface by at least {error}.',
    ko: '{who}로는 곡면과의 차이가 적어도 {error}입니다.',
  },
  fourTimes: {
    en: 'Where the surface is smooth, halving the error takes four times as many towers.',
    ko: '곡면이 매끄러운 곳에서는 오차를 절반으로 줄이려면 탑이 네 배 필요합니다.',
  },
  twice: {
    en: 'Where the surface is smooth, halving the error takes twice as many tents.',
    ko: '곡면이 매끄러운 곳에서는 오차를 절반으로 줄이려면 텐트가 두 배 필요합니다.',
  },
  useTents: { en: 'Switch to Tents', ko: '텐트로 바꾸기' },
  useSmooth: { en: 'Switch to Smooth', ko: '매끄럽게 근사하기' },
});
