// What <uat-rates> says.
import { table } from '../../text/words.ts';

export const ratesWords = table({
  error: { en: 'Proven error', ko: '증명된 오차' },
  needs: { en: 'Neurons for error {epsilon}', ko: '오차 {epsilon}에 필요한 뉴런' },
  errorWith: { en: 'Error with {n} {n:neuron|neurons}', ko: '뉴런 {n}개일 때 오차' },
  theorem: { en: 'the theorem’s bound', ko: '정리의 상한' },
  allowed: { en: 'allowed', ko: '허용 오차' },
  slope: { en: 'slope {slope}', ko: '기울기 {slope}' },
  floor: { en: 'zero, or below {floor}', ko: '0 또는 {floor} 미만' },
  readout: {
    en: '{n} {n:neuron|neurons}: {method} is closest, {error:up}',
    ko: '뉴런 {n}개에서 가장 작은 오차: {method}, {error:up}',
  },
  picture: {
    en: 'Proven error against neurons for each method, on logarithmic axes. The table gives the values.',
    ko: '방법별 뉴런 수와 증명된 오차를 로그 눈금에 그린 그래프입니다. 값은 표에 있습니다.',
  },
  best: {
    en: 'To stay within {epsilon}, “{method}” takes {n} {n:neuron|neurons} (proven).',
    ko: '“{method}” 방법은 뉴런 {n}개로 오차가 {epsilon} 이하가 됩니다(증명됨).',
  },
  theorems: { en: 'The theorem asks for {n}.', ko: '정리는 {n}개를 요구합니다.' },
  none: {
    en: 'None of these methods reaches an error of {epsilon}.',
    ko: '어느 방법도 오차 {epsilon}에 이르지 못합니다.',
  },
  savesNeurons: {
    en: 'Two layers save neurons, not weights.',
    ko: '두 층으로 줄어드는 것은 뉴런 수이고, 가중치 수는 줄지 않습니다.',
  },
  onSlice: { en: '{method}, on a slice', ko: '단면의 {method}' },
  squared: {
    en: 'One input takes {n} steps; two take {towers} neurons in towers.',
    ko: '입력이 하나면 계단 {n}개로 되지만, 둘이면 탑에 뉴런 {towers}개가 듭니다.',
  },
  curse: {
    en: 'Dashed lines are for one input: the slice {held} = {value}. A second input halves each slope, so the same error takes about the square of the neurons. That is the curse of dimensionality.',
    ko: '점선은 입력이 하나인 경우로, {held} = {value}에서 자른 단면입니다. 입력이 둘이 되면 기울기가 절반이 되어, 같은 오차에 뉴런이 대략 제곱만큼 듭니다. 이것이 차원의 저주입니다.',
  },
  slopes: {
    en: 'At slope −1, ten times the neurons give a tenth of the error; at −2, a hundredth.',
    ko: '뉴런이 10배가 되면 오차는 기울기 −1에서 10분의 1, −2에서 100분의 1이 됩니다.',
  },
});
