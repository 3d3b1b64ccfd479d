// The header of every page.
import { table } from './words.ts';

export const siteWords = table({
  views: { en: 'Views', ko: '화면' },
  approx: { en: 'Build', ko: '만들기' },
  rates: { en: 'Compare', ko: '비교하기' },
  train: { en: 'Train', ko: '학습시키기' },
  learn: { en: 'Learn', ko: '배우기' },
  otherLanguage: { en: '한국어', ko: 'English' },
  dark: { en: 'Dark theme', ko: '어두운 테마' },
  share: { en: 'Share', ko: '공유' },
  export: { en: 'Export', ko: '내보내기' },
});
