// What the lab page says around its figure.
import { table } from './words.ts';

export const labWords = table({
  title: {
    en: 'uat-lab: the universal approximation theorem, live',
    ko: 'uat-lab: 직접 해 보는 보편 근사 정리',
  },
  approx: {
    en: 'A |neural network (orange)| imitates a |curve (blue)|. Drag to add neurons.',
    ko: '|신경망(주황)|이 |곡선(파랑)|을 흉내 냅니다. 슬라이더를 끌어 뉴런을 늘려 보세요.',
  },
  rates: {
    en: 'How fast does the error fall as neurons are added? Click a point to see its network.',
    ko: '뉴런을 늘리면 오차는 얼마나 빨리 줄어들까요? 점을 누르면 그 신경망을 볼 수 있습니다.',
  },
  train: {
    en: 'A |neural network (orange)| learns a |curve (blue)| from samples, step by step.',
    ko: '|신경망(주황)|이 표본을 보고 |곡선(파랑)|을 조금씩 학습합니다.',
  },
  proof: { en: 'The theorem’s proof, stage by stage.', ko: '정리의 증명을 한 단계씩 따라갑니다.' },
  challenge: {
    en: 'Fit the |network (orange)| to the |curve (blue)| by hand.',
    ko: '|신경망(주황)|을 |곡선(파랑)|에 직접 맞춰 보세요.',
  },
  bump: { en: 'From a neuron to a rectangle.', ko: '뉴런 하나에서 직사각형까지.' },
  xor: {
    en: 'Why a network needs an activation function.',
    ko: '신경망에 활성화 함수가 필요한 이유.',
  },
  slope: { en: 'steepest slope', ko: '최대 기울기' },
  dismiss: { en: 'Dismiss', ko: '닫기' },
  noTool: {
    en: 'That part of the site could not be loaded. Check the connection and try again.',
    ko: '이 기능을 불러오지 못했습니다. 연결을 확인하고 다시 시도하세요.',
  },
  notHeld: {
    en: 'This link’s table or network was too large to travel in it, and is not in this browser. Open its file again from Examples.',
    ko: '이 링크의 표나 신경망은 너무 커서 링크에 담기지 않았고, 이 브라우저에도 없습니다. 예제 메뉴에서 파일을 다시 여세요.',
  },
  examples: { en: 'Examples', ko: '예제' },
  basics: { en: 'To begin with', ko: '기본 예제' },
  surprises: { en: 'Surprises', ko: '뜻밖의 결과' },
  draw: { en: 'Draw a curve…', ko: '곡선 그리기…' },
  open: { en: 'Open a table or network…', ko: '표나 신경망 열기…' },
  usual: { en: 'A wavy curve', ko: '물결치는 곡선' },
  five: { en: 'Five steps', ko: '계단 다섯 칸' },
  sine: { en: 'A sine from rectangles', ko: '직사각형으로 만든 사인' },
  twoWaves: { en: 'Two waves', ko: '두 물결' },
  classic: { en: 'The classic example', ko: '고전적인 예제' },
  chirp: { en: 'Lines where they are needed', ko: '필요한 곳에만 꺾은선' },
  million: { en: 'A million steps: zoom in', ko: '계단 백만 칸: 확대해 보세요' },
  few: { en: 'Six digits from a few neurons', ko: '적은 뉴런으로 여섯 자리까지' },
  spike: { en: 'A spike that samples miss', ko: '표본이 놓치는 뾰족한 봉우리' },
  root: { en: 'Too steep for the theorem', ko: '정리를 쓰기에는 너무 가파른 곡선' },
  jump: { en: 'A jump defeats smooth neurons', ko: '도약 앞에서 막히는 매끄러운 뉴런' },
  pole: { en: 'No network reaches a pole', ko: '어떤 신경망도 따라가지 못하는 발산' },
});
