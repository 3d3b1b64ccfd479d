// What is wrong with a link.
import { table } from './words.ts';

export const linkWords = table({
  'link-damaged': {
    en: 'This link is damaged: “{name}” is cut short or has a stray %, so it was left out. Copy the whole link again, or write % as %25.',
    ko: '링크가 손상되었습니다. “{name}” 값이 잘렸거나 %가 잘못 들어 있어 제외했습니다. 링크 전체를 다시 복사하거나 %를 %25로 쓰세요.',
  },
  'link-repeats': {
    en: 'This link gives “{name}” twice. The first was used.',
    ko: '링크에 “{name}” 값이 두 번 들어 있어 첫 번째 값을 사용했습니다.',
  },
  'link-figure': {
    en: 'This link asks for a figure named “{name}”. The figures are: {choices}.',
    ko: '링크가 요청한 “{name}” 그림은 없습니다. 쓸 수 있는 그림: {choices}.',
  },
  'link-unknown': {
    en: 'This link sets “{name}”, which this figure does not have, so it was left out. Check the spelling.',
    ko: '이 그림에는 “{name}” 설정이 없어 제외했습니다. 링크의 철자를 확인하세요.',
  },
});
