import type { Section } from './blocks.ts';

export const claim: Section = {
  id: 'claim',
  title: { en: 'What the theorem says', ko: '정리가 말하는 것' },
  blocks: [
    {
      en: 'A **neuron** does very little. It multiplies its input $x$ by a **weight** $w$, adds a **bias** $b$, and passes the result $z = wx + b$ through a fixed **activation function** $\\sigma$. We will meet three activations.',
      ko: '**뉴런**이 하는 일은 단순합니다. 입력 $x$에 **가중치** $w$를 곱하고 **편향** $b$를 더한 다음, 그 결과 $z = wx + b$를 정해진 **활성화 함수** $\\sigma$에 넣습니다. 여기서는 세 가지 활성화 함수를 씁니다.',
    },
    { drawing: 'activations' },
    {
      en: 'Put $m$ neurons side by side and give them all the same $x$. They form a **hidden layer**, so called because only their total is seen from outside. Multiply each by an **output weight** $a$, add them up with a constant $c$, and you have a network $N$.',
      ko: '뉴런 $m$개를 나란히 놓고 모두에게 같은 $x$를 줍니다. 밖에서는 이들의 합만 보이므로 이 층을 **은닉층**이라고 합니다. 뉴런마다 **출력 가중치** $a$를 곱해 모두 더하고 상수 $c$까지 더하면 신경망 $N$이 됩니다.',
    },
    { drawing: 'network' },
    { math: ['N(x) = c + a_1\\,\\sigma(w_1 x + b_1)', '{} + \\dots + a_m\\,\\sigma(w_m x + b_m)'] },
    {
      en: 'We want $N$ to imitate a function $f$ on an interval, its **domain**. The **error** is the largest gap $|f(x) - N(x)|$ anywhere in the domain. It is not an average: one bad spot spoils it.',
      ko: '목표는 $N$이 어떤 구간(**정의역**)에서 함수 $f$를 흉내 내게 하는 것입니다. **오차**는 정의역 전체에서 차이 $|f(x) - N(x)|$가 가장 클 때의 값입니다. 평균이 아니므로 한 곳만 어긋나도 오차가 커집니다.',
    },
    {
      as: 'theorem',
      en: '**The universal approximation theorem.** Take any continuous function $f$ on a closed, bounded interval, and any allowed error $\\varepsilon > 0$, however small. Then some network with one hidden layer has an error of at most $\\varepsilon$.',
      ko: '**보편 근사 정리.** 유계인 닫힌구간에서 연속인 함수 $f$와 허용 오차 $\\varepsilon > 0$을 어떻게 고르더라도, 오차가 $\\varepsilon$ 이하이고 은닉층이 하나인 신경망이 존재합니다.',
    },
    {
      en: '“Continuous” means that the graph has no breaks. “Closed and bounded” means that the interval is finite and includes both ends. Section 8 shows what goes wrong without them.',
      ko: '“연속”은 그래프가 끊어지지 않는다는 뜻이고, “유계인 닫힌구간”은 길이가 유한하고 양 끝을 포함하는 구간입니다. 이 조건이 없으면 어떻게 되는지는 8절에서 봅니다.',
    },
    { as: 'heading', en: 'Why the activation matters', ko: '활성화 함수가 필요한 이유' },
    {
      en: 'Leave $\\sigma$ out, and each neuron is a straight line. A sum of straight lines is a straight line, so a million neurons do no more than one. Nor do more layers help. Write each layer’s weights as a matrix $W$, and two layers multiply out into one:',
      ko: '$\\sigma$를 빼면 뉴런은 그저 직선입니다. 직선을 아무리 더해도 직선이므로 뉴런 백만 개가 한 개보다 나을 것이 없습니다. 층을 쌓아도 마찬가지입니다. 각 층의 가중치를 행렬 $W$로 쓰고 전개하면 두 층이 한 층으로 합쳐집니다.',
    },
    { math: ['W_2 (W_1 x + b_1) + b_2', '{} = (W_2 W_1)\\,x + (W_2 b_1 + b_2)'] },
    {
      en: 'The smallest task that shows the damage is **XOR**: given two inputs, each 0 or 1, answer 1 when exactly one of them is 1. The network below has two hidden neurons, $h_1$ and $h_2$, and no activation. Change its nine numbers, and try to get all four rows of the table right.',
      ko: '이 한계가 드러나는 가장 작은 문제가 **XOR**입니다. 0 또는 1인 입력 두 개를 받아, 둘 중 하나만 1일 때 1을 답하는 문제입니다. 아래 신경망은 은닉 뉴런이 $h_1$, $h_2$ 두 개이고 활성화 함수가 없습니다. 수 아홉 개를 바꿔서 표의 네 행을 모두 맞혀 보세요.',
    },
    {
      figure: 'xor',
      attributes: { activation: 'none', weights: '1, 0, 0, 0, 1, 0, 0.5, 0.5, 0' },
      tries: [
        {
          en: 'A first guess',
          ko: '첫 시도',
          set: { activation: 'none', weights: '1, 0, 0, 0, 1, 0, 0.5, 0.5, 0' },
        },
        {
          en: 'The best without activation',
          ko: '활성화 함수 없는 최선',
          set: { activation: 'none', weights: '1, -1, 0, -1, 1, 0, 1, 1, 0.5' },
        },
        {
          en: 'Two ReLUs',
          ko: 'ReLU 두 개',
          set: { activation: 'relu', weights: '1, -1, 0, -1, 1, 0, 1, 1, 0' },
        },
      ],
      caption: {
        en: 'Each point of the map is a pair of inputs. The output should be 1 at the two filled dots and 0 at the two hollow ones.',
        ko: '그림의 점 하나가 입력 한 쌍입니다. 출력은 속이 찬 두 점에서 1, 속이 빈 두 점에서 0이어야 합니다.',
      },
    },
    {
      en: 'It cannot be done. The output is a flat plane, so at the centre of the square it equals the average of the two filled corners, and also that of the two hollow ones. XOR wants those averages to be 1 and 0. Some corner must be off by at least ½.',
      ko: '불가능합니다. 출력이 평면이므로, 정사각형 중심에서의 값은 속이 찬 두 점의 평균과도 같고 속이 빈 두 점의 평균과도 같습니다. 그런데 XOR은 두 평균이 각각 1과 0이기를 요구합니다. 그래서 어느 한 점은 ½ 이상 틀릴 수밖에 없습니다.',
    },
    {
      en: 'Now choose **Two ReLUs**. Each neuron answers for one filled corner and is silent at the other three. The activation has folded the plane, and XOR is exact.',
      ko: '이제 **ReLU 두 개**를 눌러 보세요. 각 뉴런은 속이 찬 점 하나에서만 반응하고 나머지 세 점에서는 0입니다. 활성화 함수가 평면을 접은 덕분에 XOR이 정확히 맞습니다.',
    },
    {
      math: [
        '\\mathrm{XOR}(x_1, x_2) = {}',
        '\\mathrm{relu}(x_1 - x_2) + \\mathrm{relu}(x_2 - x_1)',
      ],
    },
  ],
};
