// What the lesson's page says around its prose.
import { table } from '../words.ts';

export const pageWords = table({
  title: {
    en: 'How a neural network can draw any curve',
    ko: '신경망은 어떻게 모든 곡선을 그릴까',
  },
  share: { en: 'Share', ko: '공유' },
  forget: { en: 'Back to the example', ko: '예제로 돌아가기' },
  noTool: {
    en: 'Sharing could not be loaded. Check the connection and try again.',
    ko: '공유 기능을 불러오지 못했습니다. 연결을 확인하고 다시 시도하세요.',
  },
});
