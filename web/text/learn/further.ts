import type { Section } from './blocks.ts';

export const rates: Section = {
  id: 'rates',
  title: { en: 'How few neurons?', ko: '뉴런을 얼마나 줄일 수 있을까' },
  further: true,
  blocks: [
    {
      en: 'To follow our first curve within 0.01, the theorem asks for {staircase} steps. Placed as well as possible, {fewestSteps} will do. But steps are a poor tool: to halve the error, you must double their number.',
      ko: '첫 곡선을 오차 0.01 이하로 따라가는 데 정리는 계단 {staircase}개를 요구합니다. 가장 좋은 자리에 놓으면 {fewestSteps}개로도 됩니다. 그래도 계단은 효율이 낮습니다. 오차를 절반으로 줄이려면 개수를 두 배로 늘려야 합니다.',
    },
    {
      en: '**Lines do better.** A ReLU changes the slope at one point, so ReLUs can connect dots on the curve. A line already follows the slope of $f$ and misses only its bending, so doubling the neurons quarters the error. Evenly spaced, {lines} are enough. Placed as well as possible, {fewestLines}.',
      ko: '**꺾은선이 더 낫습니다.** ReLU는 한 점에서 기울기를 바꾸므로, ReLU 여러 개로 곡선 위의 점들을 이을 수 있습니다. 선분은 $f$의 기울기를 이미 따라가고 휘어진 정도만 놓치기 때문에, 뉴런을 두 배로 늘리면 오차가 4분의 1이 됩니다. 같은 간격으로 놓으면 {lines}개, 가장 좋은 자리에 놓으면 {fewestLines}개로 충분합니다.',
    },
    {
      en: '**Smooth neurons do best**, if the curve is smooth too. Let wide sigmoids overlap, and solve for their weights all together. For an error of one millionth, {fitted} of them are enough. The theorem’s staircase would need about {millions} million.',
      ko: '곡선이 매끄럽다면 **매끄러운 뉴런이 가장 좋습니다.** 완만한 시그모이드들을 겹쳐 놓고 가중치를 한꺼번에 풀면, 오차 100만분의 1에 {fitted}개면 충분합니다. 정리의 계단으로는 약 {millions}00만 개가 필요합니다.',
    },
    {
      figure: 'rates',
      attributes: { methods: 'staircase fewest-steps relu-lines fewest-relus fitted-sigmoids' },
      yours: true,
      caption: {
        en: 'Both axes count in powers of ten, so a steeper line is a better method. Try `|x - 3|`: one corner changes the ranking.',
        ko: '두 축 모두 로그 눈금이므로 선이 가파를수록 좋은 방법입니다. `|x - 3|`을 입력해 보세요. 꺾인 곳 하나가 순위를 바꿉니다.',
      },
    },
  ],
};

export const training: Section = {
  id: 'training',
  title: { en: 'What training finds', ko: '학습은 무엇을 찾아낼까' },
  further: true,
  blocks: [
    {
      en: 'So far we knew $f$ and chose every weight. In practice a network sees only **samples**, pairs of $x$ and $f(x)$. Its **loss** is the average of its squared gaps at those samples. Training starts from random weights and, over and over, moves each a little against the gradient of the loss. This is **gradient descent**.',
      ko: '지금까지는 $f$를 알고 가중치를 모두 직접 골랐습니다. 실제 신경망은 $x$와 $f(x)$의 쌍, 곧 **표본**만 봅니다. 표본에서의 차이를 제곱해 평균한 값을 **손실**이라고 합니다. 학습은 무작위 가중치에서 출발해, 손실의 기울기 반대쪽으로 가중치를 조금씩 옮기기를 되풀이합니다. 이것이 **경사 하강법**입니다.',
    },
    {
      figure: 'train',
      attributes: { controls: 'f domain step' },
      yours: true,
      caption: {
        en: 'Press Play to watch Adam, a popular kind of gradient descent. It builds no rectangles, but blends wide, soft curves. The dots show where each neuron switches, and the RMS error is the square root of the loss.',
        ko: '재생을 눌러 널리 쓰이는 경사 하강법인 Adam을 지켜보세요. 직사각형을 만들지 않고 완만한 곡선들을 섞습니다. 점은 각 뉴런이 켜지는 위치(전환점)이고, RMS 오차는 손실의 제곱근입니다.',
      },
    },
    { as: 'heading', en: 'Biases spread out', ko: '편향은 넓게 퍼진다' },
    {
      en: 'A neuron switches at $x = -b/w$, so to work far from zero it needs a large bias. Train the same starting network on one, two and three periods of $\\sin x$. The standard deviation of its biases grows to {spreadOne}, {spreadTwo} and {spreadThree}. Nobody told the neurons to cover the domain; the loss drew them there.',
      ko: '뉴런은 $x = -b/w$에서 켜지므로 원점에서 먼 곳을 맡으려면 편향이 커야 합니다. 같은 신경망에서 출발해 $\\sin x$의 한 주기, 두 주기, 세 주기를 학습시키면 편향의 표준편차가 각각 {spreadOne}, {spreadTwo}, {spreadThree}까지 커집니다. 정의역을 고루 덮으라고 시킨 적이 없는데도 손실이 뉴런들을 그리로 이끈 것입니다.',
    },
    {
      figure: 'train',
      attributes: { experiment: 'ranges', controls: 'step', panels: 'plot sentence' },
      caption: {
        en: 'The wider the range, the wider the histogram of biases.',
        ko: '학습 구간이 넓을수록 편향의 히스토그램도 넓어집니다.',
      },
    },
    { as: 'heading', en: 'Nothing is learned outside', ko: '구간 밖은 배우지 못한다' },
    {
      en: 'Beyond the samples the loss asks for nothing, and the sigmoids level off. Trained on two periods, this network has an error of at most {inside:up} there. One period further out, it is off by {outside}. It has learned a shape, not the idea of a wave.',
      ko: '표본이 없는 곳에서는 손실이 아무것도 요구하지 않고, 시그모이드는 평평해집니다. 두 주기를 학습한 이 신경망은 그 안에서 오차가 {inside:up} 이하이지만, 한 주기만 더 나가면 {outside}만큼 어긋납니다. 모양을 익혔을 뿐 물결이 되풀이된다는 것은 모릅니다.',
    },
    {
      figure: 'train',
      attributes: { experiment: 'extrapolation', controls: 'step', panels: 'plot sentence' },
      caption: {
        en: 'Predicting beyond the data is called extrapolation.',
        ko: '데이터의 범위 밖을 예측하는 것을 외삽이라고 합니다.',
      },
    },
    { as: 'heading', en: 'Sharp neurons are stuck', ko: '가파른 뉴런은 움직이지 않는다' },
    {
      en: 'Could training polish the classic example of section 3? Its sharp sigmoids are flat at nearly every sample, or **saturated**, so their edges hardly move. Depth makes this worse: the slope of $\\sigma$ is at most ¼, and each layer multiplies by it again. A ReLU that is on has slope 1, which is one reason why deep networks prefer it.',
      ko: '3절의 고전적인 예제를 학습으로 다듬을 수 있을까요? 그 가파른 시그모이드들은 거의 모든 표본에서 평평합니다. 이를 **포화**되었다고 하며, 그래서 경계가 거의 움직이지 않습니다. 층이 깊으면 더 심합니다. $\\sigma$의 기울기는 ¼ 이하인데 층을 지날 때마다 이 값이 곱해지기 때문입니다. 켜진 ReLU는 기울기가 1이며, 깊은 신경망이 ReLU를 즐겨 쓰는 이유 중 하나입니다.',
    },
    {
      figure: 'train',
      attributes: { experiment: 'saturation', controls: 'step', panels: 'plot sentence' },
      caption: {
        en: 'Plain gradient descent adjusts the heights, and leaves the edges where they were.',
        ko: '단순한 경사 하강법은 높이만 고치고 경계는 제자리에 둡니다.',
      },
    },
  ],
};
