// What <uat-xor>, <uat-bump>, <uat-proof> and <uat-challenge> say. Text between bars is bold.
import { table } from './words.ts';

export const xorWords = table({
  activation: { en: 'Activation', ko: '활성화 함수' },
  none: { en: 'none', ko: '없음' },
  weights: { en: 'Weights', ko: '가중치' },
  weight: { en: '{to}: weight of {from}', ko: '{to}: {from}의 가중치' },
  bias: { en: '{to}: bias', ko: '{to}: 편향' },
  picture: { en: 'output y above 0', ko: '0보다 큰 출력 y' },
  negative: { en: 'below 0', ko: '0보다 작은 값' },
  collapsed: { en: 'As one layer:', ko: '한 층으로 합치면:' },
  exact: {
    en: '|All four rows are right.| This is XOR.',
    ko: '|네 행이 모두 맞습니다.| XOR입니다.',
  },
  off: {
    en: 'The worst row is off by |{error}|.',
    ko: '가장 많이 틀린 행의 오차는 |{error}|입니다.',
  },
  flat: {
    en: 'Without an activation, no weights get that below 0.5.',
    ko: '활성화 함수가 없으면 어떤 가중치로도 0.5보다 줄일 수 없습니다.',
  },
});

export const bumpWords = table({
  shape: { en: 'Shape', ko: '모양' },
  rectangle: { en: 'Rectangle', ko: '직사각형' },
  left: { en: 'Left edge', ko: '왼쪽 경계' },
  right: { en: 'Right edge', ko: '오른쪽 경계' },
  height: { en: 'Height', ko: '높이' },
  picture: { en: 'The sum of the neurons', ko: '뉴런들의 합' },
  slope: { en: 'its slope', ko: '기울기' },
  sum: {
    en: '|{who}|, added up, make one rectangle.',
    ko: '|{who}|를 더하면 직사각형 하나가 됩니다.',
  },
  one: { en: 'It switches on at |x = {x}|.', ko: '|x = {x}|에서 켜집니다.' },
  step: {
    en: 'A step has no slope for training to follow.',
    ko: '계단에는 학습이 따라갈 기울기가 없습니다.',
  },
  sigmoid: {
    en: 'One unit left of the edge, the slope is |{slope}|.',
    ko: '경계에서 왼쪽으로 1 떨어진 곳의 기울기는 |{slope}|입니다.',
  },
  relu: {
    en: 'A ReLU that is on keeps its slope.',
    ko: '켜진 ReLU는 기울기를 그대로 유지합니다.',
  },
});

export const proofWords = table({
  stage: { en: 'Stage', ko: '단계' },
  cone: { en: 'Cone', ko: '원뿔' },
  cells: { en: 'Cells', ko: '칸' },
  steps: { en: 'Steps', ko: '계단' },
  mistake: { en: 'Mistake', ko: '함정' },
  sum: { en: 'Sum', ko: '합' },
  bound: { en: 'Bound', ko: '상한' },
  x: { en: 'Point x', ko: '점 x' },
  added: { en: 'Neurons added', ko: '더한 뉴런 수' },
  add: { en: 'Add a neuron', ko: '뉴런 더하기' },
  steepest: { en: 'steepest', ko: '가장 가파른 곳' },
  noCone: {
    en: 'No cone is proven to hold f, so this proof does not apply.',
    ko: 'f를 가두는 원뿔이 증명되지 않아 이 증명은 쓸 수 없습니다.',
  },
  coneSays: {
    en: 'f is never steeper than |L = {slope:up}|. Wherever you put x, the curve stays inside the cone.',
    ko: 'f의 기울기는 크기가 늘 |L = {slope:up}| 이하입니다. x를 어디에 두어도 곡선은 원뿔 안에 있습니다.',
  },
  cellsSays: {
    en: '|{m} {m:cell|cells}| of width h = {h}. Across one cell, f moves at most |L·h = {drift}|.',
    ko: '폭이 h = {h}인 |칸 {m}개|. 한 칸을 지나는 동안 f의 변화는 많아야 |L·h = {drift}|입니다.',
  },
  stepsSays: {
    en: '|{n} of {m}.| The newest neuron switches on at x = {edge} and adds the change in height, |{rise}|.',
    ko: '|{m}개 중 {n}개.| 새 뉴런은 x = {edge}에서 켜져 높이의 변화량 |{rise}|만큼을 더합니다.',
  },
  mistakeSays: {
    en: 'No neuron switches off again, so heights pile up. The error is at least |{wrong:down}|; with differences, at most {right:up}.',
    ko: '켜진 뉴런은 꺼지지 않아 높이가 쌓입니다. 오차는 |{wrong:down}| 이상입니다. 변화량을 더하면 {right:up} 이하입니다.',
  },
  sumSays: {
    en: 'At this x, |{n} {n:neuron is|neurons are} on|. Every height but the last is added once and taken away once.',
    ko: '이 x에서는 |뉴런 {n}개|가 켜져 있습니다. 마지막 것만 빼고 모든 높이가 한 번 더해지고 한 번 빠집니다.',
  },
  boundSays: {
    en: 'With |{m} {m:neuron|neurons}| no gap exceeds |L·h = {drift}|. In fact {error} is proven for this network.',
    ko: '|뉴런 {m}개|면 차이는 많아야 |L·h = {drift}|입니다. 실제 최댓값은 {error} 이하입니다(증명됨).',
  },
  roundedSays: {
    en: 'In exact arithmetic, with |{m} {m:neuron|neurons}| no gap exceeds |L·h = {drift}|. In floating point, {error} is proven.',
    ko: '정확히 계산하면 |뉴런 {m}개|의 차이는 많아야 |L·h = {drift}|입니다. 부동소수점으로는 {error} 이하입니다(증명됨).',
  },
  drifts: { en: 'f moves little', ko: 'f는 조금만 변함' },
  meets: { en: 'exact at the edge', ko: '경계에서 일치' },
  flat: { en: 'N is flat', ko: 'N은 평평함' },
});

export const challengeWords = table({
  pieces: { en: 'Pieces', ko: '조각 수' },
  goal: { en: 'Goal', ko: '목표 오차' },
  par: { en: 'Hide par', ko: '기준 기록 숨기기' },
  best: { en: 'Show the best', ko: '최적해 보기' },
  again: { en: 'Start again', ko: '처음부터' },
  knot: { en: 'Knot {n}', ko: '{n}번 매듭점' },
  edge: { en: 'Edge of step {n}', ko: '{n}번 계단의 경계' },
  height: { en: 'Height of step {n}', ko: '{n}번 계단의 높이' },
  band: { en: 'curve ± {error:up}', ko: '곡선 ± {error:up}' },
  score: {
    en: 'Your error with {n} {n:piece|pieces}: |{error}| (proven).',
    ko: '조각 {n}개로 만든 오차: |{error}|(증명됨).',
  },
  unproven: {
    en: 'Your error is at least |{error:down}|.',
    ko: '오차는 |{error:down}| 이상입니다.',
  },
  parIs: { en: 'Par:\u00a0|{par:up}|.', ko: '기준\u00a0기록:\u00a0|{par:up}|.' },
  noPar: { en: 'No par could be found.', ko: '기준 기록은 찾지 못했습니다.' },
  goalIs: { en: 'Goal:\u00a0|{goal:exact}|.', ko: '목표:\u00a0|{goal:exact}|.' },
  met: { en: 'Goal reached!', ko: '목표 달성!' },
  close: { en: 'Within 10% of par!', ko: '기준 기록의 10% 이내!' },
});
