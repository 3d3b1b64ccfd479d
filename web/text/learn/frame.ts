// The lesson's title, contents, drawings and sources.
import { table } from '../words.ts';
import type { Block } from './blocks.ts';

export const frameWords = table({
  subtitle: {
    en: 'The universal approximation theorem, from one neuron to the proof. You need school calculus and fifteen minutes.',
    ko: '뉴런 하나에서 증명까지 따라가는 보편 근사 정리. 15분쯤 걸리고, 고등학교 미적분이면 충분합니다.',
  },
  contents: { en: 'Contents', ko: '차례' },
  further: { en: 'going further', ko: '더 나아가기' },
  figure: { en: 'Figure {n}', ko: '그림 {n}' },
  try: { en: 'Try', ko: '해 보기' },
  check: { en: 'Check yourself', ko: '확인 문제' },
  still: {
    en: 'With JavaScript this figure is live.',
    ko: 'JavaScript를 켜면 이 그림을 직접 조작할 수 있습니다.',
  },
  step: { en: '**Step** Off, then on.', ko: '**계단** 꺼져 있다가 켜집니다.' },
  sigmoid: { en: '**Sigmoid** A soft step.', ko: '**시그모이드** 부드러운 계단입니다.' },
  relu: { en: '**ReLU** Off, then a ramp.', ko: '**ReLU** 꺼져 있다가 비탈이 됩니다.' },
  input: { en: 'input', ko: '입력' },
  hidden: { en: 'hidden layer', ko: '은닉층' },
  output: { en: 'output', ko: '출력' },
  sources: { en: 'Sources', ko: '참고 문헌' },
});

export const opening: readonly Block[] = [
  {
    en: 'Here is a curve, in blue, and a neural network imitating it, in orange. Drag the slider. With more neurons the imitation improves, and there is no limit to how good it gets.',
    ko: '파란 선은 곡선이고, 주황 선은 그 곡선을 흉내 내는 신경망입니다. 슬라이더를 끌어 보세요. 뉴런을 늘리면 점점 더 닮아 가고, 얼마든지 가까워질 수 있습니다.',
  },
  {
    figure: 'approx',
    attributes: { neurons: '16', controls: 'f domain neurons' },
    yours: true,
    caption: {
      en: 'Type a function of your own, such as `x sin(2x)` or `|x - 3|`. It will follow you down the page.',
      ko: '`x sin(2x)`나 `|x - 3|`처럼 원하는 함수를 입력해 보세요. 아래의 그림들도 그 함수로 바뀝니다.',
    },
  },
  {
    en: 'This works for every curve that you can draw from left to right without lifting the pen. The reason fits in a sentence: **a neuron can make a step, and enough small steps can follow anything.** The rest of this page turns that sentence into a proof.',
    ko: '펜을 떼지 않고 왼쪽에서 오른쪽으로 그릴 수 있는 곡선이라면 무엇이든 됩니다. 이유는 한 문장이면 됩니다. **뉴런은 계단 한 칸을 만들 수 있고, 작은 계단이 충분히 많으면 무엇이든 따라갈 수 있습니다.** 이제 이 문장을 증명으로 바꿔 보겠습니다.',
  },
];

export const sources: readonly Block[] = [
  {
    en: 'The proof in section 4 is Proposition 2.1 of Matus Telgarsky’s [Deep learning theory lecture notes](https://mjt.cs.illinois.edu/dlt/) (2021), which go on to many inputs and to deep networks.',
    ko: '4절의 증명은 Matus Telgarsky의 [Deep learning theory lecture notes](https://mjt.cs.illinois.edu/dlt/)(2021)에 실린 명제 2.1입니다. 이 강의 노트는 입력이 여럿인 경우와 깊은 신경망까지 다룹니다.',
  },
  {
    en: 'The fewest straight pieces are found by the method of Hiroshi Imai and Masao Iri, “An optimal algorithm for approximating a piecewise linear function” (1986).',
    ko: '조각이 가장 적은 꺾은선은 Hiroshi Imai와 Masao Iri의 논문 “An optimal algorithm for approximating a piecewise linear function”(1986)의 방법으로 찾습니다.',
  },
  {
    en: 'Where a figure says “proven”, the error was bounded at every $x$ by interval arithmetic, not just measured at sample points.',
    ko: '그림에 “증명됨”이라고 적힌 오차는 표본점 몇 곳에서 잰 값이 아니라, 구간 연산으로 모든 $x$에 대해 보장한 상한입니다.',
  },
];
