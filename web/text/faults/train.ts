import { table } from '../words.ts';

export const trainFaults = table({
  'train-no-gradient': {
    en: 'A step network has no gradient, so it cannot train. Use sigmoid, tanh or ReLU neurons.',
    ko: '계단 신경망은 기울기가 없어 학습할 수 없습니다. 시그모이드, tanh, ReLU 뉴런을 쓰세요.',
  },
  'train-not-whole': {
    en: '{name} is {value}. Give a whole number of at least {bound}.',
    ko: '{name} 값이 {value}입니다. {bound} 이상의 정수를 입력하세요.',
  },
  'train-too-many': {
    en: '{name} is {value}, and the limit for training is {bound}. Use less.',
    ko: '{name} 값이 {value}인데 학습의 한도는 {bound}입니다. 값을 줄이세요.',
  },
  'train-not-positive': {
    en: '{name} is {value}. Give a finite number above 0.',
    ko: '{name} 값이 {value}입니다. 0보다 큰 유한한 수를 입력하세요.',
  },
  'train-not-function': {
    en: '{name} is {value}. Give a function.',
    ko: '{name} 값이 {value}입니다. 함수를 넘겨 주세요.',
  },
  'train-lm-too-large': {
    en: 'Rows × neurons² is {value}, and the limit for Levenberg–Marquardt is {bound}. Use fewer of either, or Adam.',
    ko: '행 수 × 뉴런 수² 값이 {value}인데 레벤버그–마쿼트의 한도는 {bound}입니다. 둘 중 하나를 줄이거나 Adam을 쓰세요.',
  },
  'train-undefined': {
    en: 'f has no finite value at x = {x}. Choose a domain without that point.',
    ko: 'x = {x}에서 f의 값이 유한하지 않습니다. 이 점이 없는 정의역을 고르세요.',
  },
  'fitted-unreachable': {
    en: 'Up to {neurons} fitted sigmoids came no closer than about {error:up}. Allow more error, or use fewest-relus.',
    ko: '시그모이드를 {neurons}개까지 맞춰 보았지만 오차가 약 {error:up}입니다. 허용 오차를 키우거나 fewest-relus를 쓰세요.',
  },
  'fitted-rounding': {
    en: 'Rounding alone costs a fit of this size about {least:up}. Allow more error.',
    ko: '이 크기의 함수에서는 반올림 오차만 약 {least:up}입니다. 허용 오차를 키우세요.',
  },
  'fitted-overflow': {
    en: 'The fitted weights are too large to store. Rescale f or the domain.',
    ko: '맞춘 가중치가 너무 커서 저장할 수 없습니다. f나 정의역의 크기를 조정하세요.',
  },
  'fitted-stage': { en: 'Fitting the neurons…', ko: '뉴런을 맞추는 중…' },
});
