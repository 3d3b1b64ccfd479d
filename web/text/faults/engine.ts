import { table } from '../words.ts';

export const engineFaults = table({
  'not-object': {
    en: '{name} must be an object, but it is {value}.',
    ko: '{name}에는 객체가 필요한데 받은 값은 {value}입니다.',
  },
  'not-number': {
    en: '{name} must be a number, but it is {value}.',
    ko: '{name}에는 숫자가 필요한데 받은 값은 {value}입니다.',
  },
  'not-text': {
    en: '{name} must be a string, but it is {value}.',
    ko: '{name}에는 문자열이 필요한데 받은 값은 {value}입니다.',
  },
  'not-list': {
    en: '{name} must be an array of numbers, but it is {value}.',
    ko: '{name}에는 숫자 배열이 필요한데 받은 값은 {value}입니다.',
  },
  'not-choice': {
    en: '{name} cannot be {value}. Choose one of: {choices}.',
    ko: '{name}에 {value} 값은 쓸 수 없습니다. 다음 중에서 고르세요: {choices}.',
  },
  'not-domain': {
    en: 'The domain must be its two ends, as in [0, "2*pi"], but it is {value}.',
    ko: '정의역에는 [0, "2*pi"]처럼 양 끝이 필요한데 받은 값은 {value}입니다.',
  },
  'not-target': {
    en: 'A target is either a formula, { f, domain }, or points, { x, y }. Give one of the two.',
    ko: '목표 함수는 수식 { f, domain } 또는 점 { x, y }입니다. 둘 중 하나만 지정하세요.',
  },
  'not-plain-data': {
    en: 'A target or network must hold only numbers, strings and arrays. ({cause})',
    ko: '목표 함수와 신경망에는 숫자, 문자열, 배열만 담을 수 있습니다. ({cause})',
  },
  'unknown-option-name': {
    en: 'There is no option named “{name}”. The options are: {known}.',
    ko: '“{name}” 옵션은 없습니다. 쓸 수 있는 옵션: {known}.',
  },
  'one-point-domain': {
    en: 'The domain begins and ends at {x}. Make its right end greater than its left.',
    ko: '정의역의 양 끝이 모두 {x}입니다. 오른쪽 끝을 왼쪽 끝보다 크게 하세요.',
  },
  'bad-view': {
    en: 'The range shown must run from a smaller finite x to a greater one.',
    ko: '표시 범위의 양 끝은 유한해야 하고, 오른쪽 끝이 왼쪽 끝보다 커야 합니다.',
  },
  'list-too-long': {
    en: '{name} has {length} entries, and the limit is {most}. Use fewer.',
    ko: '{name}의 항목이 {length}개로, 한도인 {most}개를 넘습니다. 개수를 줄이세요.',
  },
  'out-of-memory': {
    en: 'There is not enough memory for this. Use fewer neurons or points, or allow a larger error.',
    ko: '메모리가 부족합니다. 뉴런이나 점의 수를 줄이거나 허용 오차를 키우세요.',
  },
  'heap-full': {
    en: 'Memory could not grow from {megabytes} MB to what this needs. Use fewer neurons or points, or allow a larger error.',
    ko: '메모리를 {megabytes} MB에서 필요한 만큼 늘리지 못했습니다. 뉴런이나 점의 수를 줄이거나 허용 오차를 키우세요.',
  },
  'no-webassembly': {
    en: 'This needs WebAssembly, which is missing or switched off here. Switch it on, or use a current browser.',
    ko: 'WebAssembly가 필요한데 지원되지 않거나 꺼져 있습니다. WebAssembly를 켜거나 최신 브라우저를 사용하세요.',
  },
  'cannot-compile': {
    en: 'This needs WebAssembly with SIMD. Use a current browser; a page with a content security policy must allow ‘wasm-unsafe-eval’. ({cause})',
    ko: 'SIMD를 지원하는 WebAssembly가 필요합니다. 최신 브라우저를 사용하세요. 콘텐츠 보안 정책이 있는 페이지는 ‘wasm-unsafe-eval’을 허용해야 합니다. ({cause})',
  },
  'cannot-start': {
    en: 'The computation could not start. Close other tabs to free memory, and reload. ({cause})',
    ko: '계산을 시작하지 못했습니다. 다른 탭을 닫아 메모리를 확보한 뒤 새로 고치세요. ({cause})',
  },
  'core-restarted': {
    en: 'The computation stopped unexpectedly and was restarted. If it happens again, try a smaller input. ({cause})',
    ko: '계산이 예기치 않게 멈춰 다시 시작했습니다. 같은 일이 반복되면 입력을 줄여 보세요. ({cause})',
  },
});
