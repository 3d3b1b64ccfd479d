import type { Section } from './blocks.ts';

export const rectangle: Section = {
  id: 'rectangle',
  title: { en: 'From a neuron to a rectangle', ko: '뉴런에서 직사각형으로' },
  blocks: [
    {
      en: 'Back to one input. A neuron switches on where $wx + b = 0$, so we can place it: to switch at $x = p$, take $w = s$ and $b = -sp$. The neuron is then $\\sigma(s(x - p))$, and the **sharpness** $s$ says how suddenly it rises. Its output weight sets the height.',
      ko: '다시 입력이 하나인 경우입니다. 뉴런은 $wx + b = 0$인 곳에서 켜지므로 그 위치를 마음대로 정할 수 있습니다. $x = p$에서 켜지게 하려면 $w = s$, $b = -sp$로 두면 됩니다. 그러면 뉴런은 $\\sigma(s(x - p))$가 되고, **가파르기** $s$가 클수록 급하게 올라갑니다. 높이는 출력 가중치가 정합니다.',
    },
    {
      en: 'Now the one trick of this lesson. Let one neuron go **up** by $v$ at $p$, and a second go **down** by $v$ at $q$. Before $p$ both are off. After $q$ they cancel. What is left is a rectangle.',
      ko: '이제 이 글의 핵심 요령입니다. 한 뉴런은 $p$에서 $v$만큼 **올라가게** 하고, 다른 뉴런은 $q$에서 $v$만큼 **내려가게** 합니다. $p$ 앞에서는 둘 다 꺼져 있고 $q$ 뒤에서는 서로 상쇄됩니다. 남는 것은 직사각형 하나입니다.',
    },
    { math: ['v\\,\\sigma(s(x - p)) - v\\,\\sigma(s(x - q))'] },
    {
      figure: 'bump',
      attributes: { panels: 'plot neurons sentence' },
      caption: {
        en: 'Drag the edges and the top. The small pictures show each neuron on its own, with its weight $w$, bias $b$ and output weight $a$.',
        ko: '양쪽 경계와 윗변을 끌어 보세요. 작은 그림은 각 뉴런을 가중치 $w$, 편향 $b$, 출력 가중치 $a$와 함께 따로 보여 줍니다.',
      },
    },
    {
      en: 'Two steps make the rectangle exactly, and two sigmoids come close once they are sharp. A ReLU never levels off, so each edge takes two of them: one to start the climb and one to cancel it. That makes four.',
      ko: '계단 두 개는 직사각형을 정확히 만들고, 시그모이드 두 개도 가파르게 하면 거의 같아집니다. ReLU는 끝없이 올라가기만 하므로 경계 하나에 두 개가 듭니다. 하나는 오르막을 시작하고 하나는 그것을 멈춥니다. 그래서 모두 네 개입니다.',
    },
    { as: 'heading', en: 'The price of a sharp edge', ko: '가파른 경계의 대가' },
    {
      en: 'Real networks find their weights by **training**: nudge each weight, and keep going in the direction that helps. How much a nudge changes the result is called the **gradient**. Nudging an edge sideways changes the output only where the curve has some slope. Sharpen this sigmoid and watch its slope.',
      ko: '실제 신경망은 **학습**으로 가중치를 찾습니다. 가중치를 조금 움직여 보고 나아지는 쪽으로 계속 가는 것입니다. 조금 움직였을 때 결과가 변하는 비율을 그 가중치에 대한 **기울기**(gradient)라고 합니다. 경계를 옆으로 밀 때 출력이 변하는 곳은 곡선이 기울어져 있는 곳뿐입니다. 아래 시그모이드를 가파르게 만들면서 기울기를 살펴보세요.',
    },
    {
      figure: 'bump',
      attributes: {
        shape: 'neuron',
        left: '0',
        sharpness: '2',
        panels: 'plot slope sentence',
        controls: 'sharpness',
      },
      caption: {
        en: 'The slope gathers into a spike, and vanishes everywhere else.',
        ko: '기울기가 한곳에 뾰족하게 몰리고 나머지에서는 사라집니다.',
      },
    },
    {
      en: 'This is the **vanishing gradient**. Sharp edges are good for building by hand, and bad for training. We are building by hand, so we go on.',
      ko: '이것이 **기울기 소실**입니다. 가파른 경계는 손으로 만들 때는 좋지만 학습에는 나쁩니다. 우리는 손으로 만드는 중이니 계속 가겠습니다.',
    },
  ],
};
