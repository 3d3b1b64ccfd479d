import type { Section } from './blocks.ts';

export const limits: Section = {
  id: 'limits',
  title: { en: 'What the theorem does not say', ko: '정리가 말하지 않는 것' },
  blocks: [
    {
      en: '**It does not say that one network fits everything.** Remember who moves first: for every $f$ and every $\\varepsilon$, there is a network. Change either, and you need a new network, perhaps a far larger one. Let the network move first and it loses: you pick a function that lies far above it.',
      ko: '**신경망 하나가 모든 함수에 맞는다는 말이 아닙니다.** 누가 먼저 고르는지 기억하세요. 모든 $f$와 모든 $\\varepsilon$에 대해, 그에 맞는 신경망이 존재합니다. 둘 중 하나만 바뀌어도 새 신경망이 필요하고, 훨씬 커야 할 수도 있습니다. 순서를 뒤집어 신경망을 먼저 정하면 신경망이 집니다. 그보다 한참 위에 있는 함수를 고르면 그만이기 때문입니다.',
    },
    {
      en: '**It does not cover jumps.** A network of sigmoids or ReLUs is continuous, so to get across a jump it must pass through the middle. There it is wrong by at least half the jump, however many neurons it has.',
      ko: '**끊어진 함수에는 통하지 않습니다.** 시그모이드나 ReLU로 만든 신경망은 연속이므로, 함수가 도약하는 곳을 건너려면 그 중간 높이를 지나야 합니다. 뉴런이 아무리 많아도 거기서는 도약한 높이의 절반 이상 틀립니다.',
    },
    {
      figure: 'approx',
      attributes: {
        f: 'step(x)',
        domain: '-1, 1',
        method: 'sigmoid-bumps',
        neurons: '8',
        controls: 'neurons',
      },
      caption: {
        en: 'The bad stretch gets narrower, but the error never falls below ½.',
        ko: '틀리는 구간은 좁아지지만 오차는 ½ 아래로 내려가지 않습니다.',
      },
    },
    {
      en: '**It does not always give a count.** The square root is continuous, so the theorem holds for it. But it starts out vertical, so no cone contains it, and our formula for $m$ has no $L$ to use. On $[0, 1]$, 100 equal steps leave an error of {rootHundred}, and it takes 10,000 to reach {rootMany}. Well placed, {rootFewest} steps get there too.',
      ko: '**뉴런 수를 언제나 알려 주지는 않습니다.** 제곱근 함수는 연속이므로 정리가 성립합니다. 하지만 수직으로 출발하기 때문에 어떤 원뿔에도 갇히지 않고, $m$의 공식에 넣을 $L$이 없습니다. $[0, 1]$에서 같은 간격의 계단 100개는 오차가 {rootHundred}이고, 10,000개를 써야 {rootMany}까지 내려갑니다. 자리를 잘 고르면 {rootFewest}개로 같은 오차를 얻습니다.',
    },
    {
      figure: 'approx',
      attributes: {
        f: 'sqrt(x)',
        domain: '0, 1',
        method: 'staircase',
        neurons: '12',
        controls: 'neurons',
      },
      tries: [
        { en: 'Equal steps', ko: '같은 간격', set: { method: 'staircase' } },
        { en: 'Well placed', ko: '잘 고른 자리', set: { method: 'fewest-steps' } },
      ],
      caption: {
        en: 'With equal steps, the first is always the worst.',
        ko: '간격이 같으면 언제나 첫 칸에서 가장 많이 틀립니다.',
      },
    },
    {
      en: '**It promises nothing outside the domain.** After its last neuron has switched, a network can only stay level or run straight on. The curve goes its own way.',
      ko: '**정의역 밖에서는 아무것도 보장하지 않습니다.** 마지막 뉴런이 켜지고 나면 신경망은 평평하게 머물거나 곧게 뻗을 수밖에 없습니다. 곡선은 제 갈 길을 갑니다.',
    },
    {
      figure: 'approx',
      attributes: { method: 'relu-lines', neurons: '30', view: '-pi, 3*pi', controls: 'neurons' },
      caption: {
        en: 'The grey parts lie outside the domain. More neurons do not help there.',
        ko: '회색 부분은 정의역 밖입니다. 그곳에서는 뉴런을 늘려도 소용없습니다.',
      },
    },
    {
      en: '**It does not say that the network is small, or that training will find it.** The theorem also holds for many inputs, but cells multiply: 10 along each of 20 inputs make $10^{20}$ boxes. And it says only that good weights exist. Whether samples and gradients lead to them is another question.',
      ko: '**신경망이 작다거나 학습으로 찾을 수 있다는 말도 아닙니다.** 정리는 입력이 여러 개여도 성립하지만 칸의 수가 곱으로 늘어납니다. 입력 20개를 각각 10칸으로 나누면 상자가 $10^{20}$개입니다. 또한 정리는 좋은 가중치가 존재한다고만 말합니다. 표본과 기울기로 거기에 닿을 수 있는지는 별개의 문제입니다.',
    },
    {
      as: 'theorem',
      en: '**What to remember.** An activation lets a neuron make a step. A continuous curve hardly moves across a narrow cell. So one step for each cell follows it as closely as you like. Now take a curve of your own to [the lab](index.html).',
      ko: '**기억할 것.** 활성화 함수 덕분에 뉴런은 계단을 만듭니다. 연속인 곡선은 좁은 칸 안에서 거의 변하지 않습니다. 그래서 칸마다 계단을 하나씩 두면 원하는 만큼 가깝게 따라갈 수 있습니다. 이제 [실험실](index.html)에서 여러분의 곡선으로 해 보세요.',
    },
  ],
};
