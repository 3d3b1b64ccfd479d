import type { Section } from './blocks.ts';

export const theorem: Section = {
  id: 'theorem',
  title: { en: 'The theorem and its proof', ko: '정리와 증명' },
  blocks: [
    {
      en: 'Think of the theorem as a game. You pick $f$. Then you pick $\\varepsilon$, as small as you dare. Then the network must answer. A proof is a strategy with which the network always wins. Ours uses step neurons, and has five moves.',
      ko: '정리를 게임이라고 생각해 봅시다. 여러분이 먼저 $f$를 고르고, 이어서 $\\varepsilon$을 마음껏 작게 고릅니다. 그러면 신경망이 답해야 합니다. 증명이란 신경망이 언제나 이기는 전략입니다. 여기서는 계단 뉴런을 쓰는 다섯 단계의 전략을 봅니다.',
    },

    { as: 'heading', en: 'Move 1: find the steepest slope', ko: '1단계: 최대 기울기 찾기' },
    {
      en: 'Suppose that $f$ is never steeper than some number $L$, uphill or down. Such a function is called **Lipschitz**. If $f$ has a derivative, look for the largest value of $|f′(x)|$. For any two points $x$ and $y$:',
      ko: '오르막이든 내리막이든 $f$의 기울기가 어떤 수 $L$을 넘지 않는다고 합시다. 이런 함수를 **립시츠 연속**이라고 합니다. $f$가 미분 가능하면 $|f′(x)|$의 최댓값을 찾으면 됩니다. 어느 두 점 $x$, $y$에 대해서도 다음이 성립합니다.',
    },
    { math: ['|f(x) - f(y)| \\le L\\,|x - y|'] },
    {
      en: 'In a picture: through any point of the curve, draw two lines with slopes $L$ and $-L$. They bound a **cone**, opening left and right, and the curve can never leave it.',
      ko: '그림으로 보면 이렇습니다. 곡선 위의 한 점을 지나고 기울기가 $L$과 $-L$인 두 직선을 그으면 좌우로 벌어지는 **원뿔** 모양이 생기고, 곡선은 그 밖으로 나갈 수 없습니다.',
    },
    {
      figure: 'proof',
      attributes: { stage: 'cone', controls: 'f domain x' },
      yours: true,
      caption: {
        en: 'You pick $f$. Then slide the cone along it. At the steepest place the curve just grazes a side.',
        ko: '먼저 $f$를 고르세요. 그리고 곡선을 따라 원뿔을 옮겨 보세요. 가장 가파른 곳에서 곡선이 원뿔의 변을 스칩니다.',
      },
    },

    { as: 'heading', en: 'Move 2: cut the domain into cells', ko: '2단계: 정의역을 칸으로 나누기' },
    {
      en: 'Across a cell of width $h$, the cone opens by $L \\cdot h$ each way, so $f$ cannot move further than that. We want $L \\cdot h \\le \\varepsilon$. On a domain of width $D$, it is enough to take this many equal cells:',
      ko: '폭이 $h$인 칸을 지나는 동안 원뿔은 위아래로 $L \\cdot h$씩 벌어지므로 $f$도 그보다 많이 변할 수 없습니다. 우리가 원하는 것은 $L \\cdot h \\le \\varepsilon$입니다. 정의역의 폭이 $D$라면 다음 개수만큼 똑같이 나누면 충분합니다.',
    },
    { math: ['m = \\lceil L \\cdot D / \\varepsilon \\rceil'] },
    {
      en: 'The brackets mean “round up”. Number the cells from 0, and call their left edges $t_0$, $t_1$, $t_2$ and so on.',
      ko: '바깥의 괄호는 올림을 뜻합니다. 칸에 0번부터 번호를 매기고, 왼쪽 경계를 차례로 $t_0$, $t_1$, $t_2$, …라고 하겠습니다.',
    },
    {
      figure: 'proof',
      attributes: { stage: 'cells', epsilon: '1.5', controls: 'epsilon' },
      yours: true,
      caption: {
        en: 'You pick $\\varepsilon$, and the cells answer. In each, the curve is trapped in a wedge.',
        ko: '$\\varepsilon$을 고르면 칸의 수가 정해집니다. 곡선은 칸마다 쐐기 안에 갇힙니다.',
      },
    },

    {
      as: 'heading',
      en: 'Move 3: give each cell a neuron',
      ko: '3단계: 칸마다 뉴런을 하나씩 두기',
    },
    {
      en: 'We want $N$ to hold the height $f(t_i)$ all across cell $i$. One neuron for each cell is enough, because a step need not come back down: the next can start from where it stands. So neuron $i$ switches on at $t_i$, and its output weight is only the **change** in height. We need no constant $c$.',
      ko: '$i$번 칸에서는 $N$이 줄곧 높이 $f(t_i)$를 유지하게 하려고 합니다. 뉴런은 칸마다 하나면 됩니다. 계단이 도로 내려올 필요 없이 다음 계단이 그 높이에서 출발하면 되기 때문입니다. 그래서 $i$번 뉴런은 $t_i$에서 켜져 높이의 **변화량**만 출력 가중치로 더합니다. 상수 $c$는 필요 없습니다.',
    },
    { math: ['a_0 = f(t_0),\\quad', 'a_i = f(t_i) - f(t_{i-1})'] },
    {
      figure: 'proof',
      attributes: { stage: 'steps', neurons: '5', added: '1', controls: 'added' },
      yours: true,
      caption: {
        en: 'Five cells, to keep it readable. Each new neuron shifts everything to its right, and nothing to its left.',
        ko: '보기 쉽도록 칸을 다섯 개만 두었습니다. 새 뉴런은 자기 오른쪽 전체를 옮기고 왼쪽은 건드리지 않습니다.',
      },
    },
    {
      en: 'It is tempting to give neuron $i$ the height itself, $a_i = f(t_i)$. That worked for rectangles, which switch off again. Steps do not.',
      ko: '$i$번 뉴런에 높이 자체를 주어 $a_i = f(t_i)$로 두고 싶어질 수 있습니다. 도로 꺼지는 직사각형에서는 그래도 됐지만, 계단은 꺼지지 않습니다.',
    },
    {
      figure: 'proof',
      attributes: { stage: 'mistake', neurons: '10', controls: 'neurons' },
      yours: true,
      caption: {
        en: 'The tempting mistake. More neurons only make it worse.',
        ko: '빠지기 쉬운 함정입니다. 뉴런을 늘릴수록 오히려 나빠집니다.',
      },
    },

    { as: 'heading', en: 'Move 4: watch the sum collapse', ko: '4단계: 합 계산하기' },
    {
      en: 'Pick any $x$, and say it lies in cell $k$. Neurons 0 to $k$ are on, and the rest are off. When we add them, each height cancels against the next term, and only the last survives.',
      ko: '아무 $x$나 골라, 그것이 $k$번 칸에 있다고 합시다. 0번부터 $k$번까지의 뉴런은 켜져 있고 나머지는 꺼져 있습니다. 이들을 더하면 각 높이가 바로 다음 항과 상쇄되어 마지막 것만 남습니다.',
    },
    {
      math: [
        'N(x) = f(t_0) + [f(t_1) - f(t_0)]',
        '{} + \\dots + [f(t_k) - f(t_{k-1})]',
        '{} = f(t_k)',
      ],
    },
    {
      figure: 'proof',
      attributes: { stage: 'sum', neurons: '5', controls: 'x' },
      yours: true,
      caption: {
        en: 'Move $x$ from cell to cell. A sum that folds up like this is said to telescope.',
        ko: '$x$를 다른 칸으로 옮겨 보세요. 이렇게 접히는 합을 망원합이라고 합니다.',
      },
    },

    { as: 'heading', en: 'Move 5: bound the gap', ko: '5단계: 차이의 상한 구하기' },
    {
      en: 'Travel from $f(x)$ to $N(x)$ by a detour: along the curve back to the cell’s edge $t_k$, over to the network, and along the network to $x$. A detour is never shorter than the direct way. That is the **triangle inequality**:',
      ko: '$f(x)$에서 $N(x)$까지 돌아서 가 봅시다. 곡선을 따라 칸의 경계 $t_k$까지 가고, 거기서 신경망으로 갈아탄 뒤, 신경망을 따라 $x$로 돌아옵니다. 돌아가는 길이 곧장 가는 길보다 짧을 수는 없습니다. 이것이 **삼각부등식**입니다.',
    },
    {
      math: [
        '|f(x) - N(x)| \\le |f(x) - f(t_k)|',
        '{} + |f(t_k) - N(t_k)|',
        '{} + |N(t_k) - N(x)|',
      ],
    },
    {
      en: 'The first term is at most $L \\cdot h$, by the cone. The second is 0, because the sum collapsed to exactly $f(t_k)$. The third is 0, because $N$ is flat in the cell. So the gap is at most $L \\cdot h \\le \\varepsilon$. And $x$ was any point at all, so the network has won. ∎',
      ko: '첫째 항은 원뿔 때문에 $L \\cdot h$ 이하입니다. 둘째 항은 합이 정확히 $f(t_k)$만 남겼으므로 0입니다. 셋째 항은 $N$이 칸 안에서 평평하므로 0입니다. 따라서 차이는 $L \\cdot h \\le \\varepsilon$을 넘지 않습니다. $x$는 아무 점이나 고른 것이었으니 신경망이 이겼습니다. ∎',
    },
    {
      figure: 'proof',
      attributes: {
        stage: 'bound',
        epsilon: '1.5',
        controls: 'f domain stage epsilon x added view',
      },
      yours: true,
      caption: {
        en: 'The whole game. Try to find an $f$, an $\\varepsilon$ and an $x$ where the gap beats the bound. The tabs replay the proof.',
        ko: '게임 전체입니다. 차이가 상한을 넘는 $f$, $\\varepsilon$, $x$를 찾아보세요. 탭을 누르면 증명을 처음부터 다시 볼 수 있습니다.',
      },
    },
    {
      as: 'theorem',
      en: '**What we proved.** If $f$ is never steeper than $L$ on an interval of width $D$, then $\\lceil L \\cdot D / \\varepsilon \\rceil$ step neurons (at least one) come within $\\varepsilon$ of it everywhere.',
      ko: '**증명한 것.** 폭이 $D$인 구간에서 $f$의 기울기 크기가 $L$을 넘지 않으면, 계단 뉴런 $\\lceil L \\cdot D / \\varepsilon \\rceil$개(적어도 한 개)로 어디서나 차이를 $\\varepsilon$ 이하로 만들 수 있습니다.',
    },
    {
      en: 'Two remarks give the full theorem. First, a continuous function on a closed, bounded interval moves less than $\\varepsilon$ across cells that are narrow enough, even if it has no $L$. We only lose the formula for $m$. Second, a sharp sigmoid or a pair of ReLUs can stand in for each step. It blurs the edge, but only between two heights that are both close to $f$.',
      ko: '두 가지만 덧붙이면 원래의 정리가 됩니다. 첫째, 유계인 닫힌구간에서 연속인 함수는 $L$이 없더라도 칸을 충분히 좁히면 한 칸 안에서 $\\varepsilon$보다 적게 변합니다. $m$의 공식만 잃을 뿐입니다. 둘째, 각 계단은 가파른 시그모이드나 ReLU 한 쌍으로 바꿀 수 있습니다. 경계가 조금 번지지만, 그 값은 둘 다 $f$에 가까운 두 높이 사이에 머뭅니다.',
    },
    {
      question: {
        en: 'The first curve on this page has $L$ = {slope:up} and $D = 2\\pi$, so an error of 0.1 takes {tenth} neurons. How many does 0.01 take?',
        ko: '이 글의 첫 곡선은 $L$ = {slope:up}, $D = 2\\pi$이므로 오차 0.1에는 뉴런 {tenth}개가 듭니다. 오차 0.01에는 몇 개가 들까요?',
      },
      answer: {
        en: '{staircase}. Each further digit of accuracy costs ten times the neurons.',
        ko: '{staircase}개입니다. 정확도를 한 자리 높일 때마다 뉴런이 열 배 듭니다.',
      },
    },
  ],
};
