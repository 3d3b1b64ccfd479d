import type { Section } from './blocks.ts';

const usual = { domain: '0, 2*pi' };
const classic = { neurons: '40', sharpness: '80', edges: 'inside' };

export const stacking: Section = {
  id: 'stacking',
  title: { en: 'Stacking rectangles', ko: '직사각형 이어 붙이기' },
  blocks: [
    {
      en: 'You know the next move from integration. Cut the domain into equal **cells**, and stand a rectangle on each, as high as $f$ is at the cell’s middle. A rectangle is all but zero outside its own cell, so they do not disturb one another. Their sum is still one hidden layer, only wider.',
      ko: '다음 단계는 구분구적법에서 본 그대로입니다. 정의역을 폭이 같은 **칸**으로 나누고, 칸마다 한가운데의 $f$ 값을 높이로 하는 직사각형을 세웁니다. 직사각형은 자기 칸 밖에서는 거의 0이므로 서로 방해하지 않습니다. 모두 더해도 은닉층은 넓어질 뿐 여전히 하나입니다.',
    },
    {
      figure: 'approx',
      attributes: {
        f: 'sin(x)',
        domain: '0, 2*pi',
        method: 'sigmoid-bumps',
        neurons: '24',
        overlay: 'rectangles',
        controls: 'f domain neurons',
      },
      yours: true,
      tries: [
        { en: 'sin x', ko: 'sin x', set: { ...usual, f: 'sin(x)', neurons: '24' } },
        {
          en: 'sin x + cos 3x',
          ko: 'sin x + cos 3x',
          set: { ...usual, f: 'sin(x) + cos(3*x)', neurons: '48' },
        },
        {
          en: 'The first curve',
          ko: '처음의 곡선',
          set: { ...usual, f: 'sin(x) + 0.3*cos(3*x)', neurons: '40' },
        },
      ],
      caption: {
        en: 'A busier curve needs more rectangles, but never a new idea.',
        ko: '곡선이 복잡해지면 직사각형이 더 필요할 뿐, 새로운 발상은 필요 없습니다.',
      },
    },
    {
      en: 'It looks as if more rectangles must always bring the error to zero. With sigmoids, two details can stop that.',
      ko: '직사각형만 늘리면 오차가 언제나 0으로 갈 것 같습니다. 하지만 시그모이드에는 이를 가로막는 함정이 둘 있습니다.',
    },
    {
      en: '**The outer edges.** The classic textbook example below has 20 rectangles of sharpness 80. It looks good, except at its ends. A sigmoid is only half on at its own edge, and there no neighbour supplies the other half.',
      ko: '**양 끝의 경계.** 아래의 고전적인 예제는 가파르기가 80인 직사각형 20개로 되어 있습니다. 잘 맞는 듯하지만 양 끝이 어긋납니다. 시그모이드는 자기 경계에서 절반만 켜지는데, 양 끝에는 나머지 절반을 채워 줄 이웃이 없기 때문입니다.',
    },
    {
      en: 'The error is {classic}, and with 1,000 far sharper rectangles it is still {stalled}. Move the two outer edges beyond the domain, and the same 1,000 come within {mended:up}.',
      ko: '오차는 {classic}이고, 훨씬 가파른 직사각형 1,000개를 써도 여전히 {stalled}입니다. 양 끝의 두 경계를 정의역 밖으로 옮기면 같은 1,000개로 오차가 {mended:up} 이하가 됩니다.',
    },
    {
      figure: 'approx',
      attributes: {
        method: 'sigmoid-bumps',
        ...classic,
        view: '-0.3, 6.6',
        panels: 'plot residual sentence',
        controls: 'neurons',
      },
      tries: [
        { en: 'The classic example', ko: '고전적인 예제', set: classic },
        {
          en: '1,000 rectangles',
          ko: '직사각형 1,000개',
          set: { neurons: '2000', sharpness: '', edges: 'inside' },
        },
        {
          en: 'Edges moved out',
          ko: '경계를 밖으로',
          set: { neurons: '2000', sharpness: '', edges: 'outside' },
        },
      ],
      caption: {
        en: 'The lower plot shows the gap. More rectangles flatten it, except at the two ends of the domain.',
        ko: '아래쪽 그래프는 차이입니다. 직사각형을 늘리면 차이가 사라지지만 정의역의 양 끝에서는 남습니다.',
      },
    },
    {
      en: '**A fixed sharpness.** Narrow rectangles with soft edges smear into one another, and what they add up to is a blurred copy of $f$. At sharpness 4, the error is about {blurred} with 20 rectangles and still {stillBlurred} with 1,000. Edges must sharpen as cells shrink.',
      ko: '**고정된 가파르기.** 경계는 완만한데 폭만 좁아지면 직사각형들이 서로 번져서, 그 합은 $f$를 흐릿하게 뭉갠 모양이 됩니다. 가파르기가 4일 때 오차는 직사각형 20개에서 약 {blurred}, 1,000개에서도 {stillBlurred}입니다. 칸이 좁아지는 만큼 경계도 가팔라져야 합니다.',
    },
    {
      figure: 'approx',
      attributes: { method: 'sigmoid-bumps', neurons: '40', sharpness: '4', controls: 'neurons' },
      tries: [
        { en: 'Sharpness stays 4', ko: '가파르기를 4로 고정', set: { sharpness: '4' } },
        { en: 'Sharpness keeps up', ko: '칸에 맞춰 가파르게', set: { sharpness: '' } },
      ],
      caption: {
        en: 'At sharpness 4, add as many neurons as you like: the peaks stay out of reach.',
        ko: '가파르기가 4이면 뉴런을 아무리 늘려도 봉우리에 닿지 못합니다.',
      },
    },
    {
      en: 'So a convincing picture can mislead. That is why we want a proof.',
      ko: '이처럼 그럴듯한 그림도 우리를 속일 수 있습니다. 그래서 증명이 필요합니다.',
    },
  ],
};
