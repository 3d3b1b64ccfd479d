// The dialogs that open a file and draw a curve.
import { table } from './words.ts';

export const openWords = table({
  title: { en: 'Open a table or a network', ko: '표나 신경망 열기' },
  choose: { en: 'Choose a file', ko: '파일 선택' },
  hint: {
    en: 'or drop one here: CSV, text, or a saved network. It never leaves your browser.',
    ko: '또는 CSV, 텍스트, 저장한 신경망을 여기에 끌어다 놓으세요. 파일은 브라우저 밖으로 나가지 않습니다.',
  },
  paste: { en: 'Paste a table', ko: '표 붙여넣기' },
  pasteHint: {
    en: 'Or paste cells from a spreadsheet, one point to a row:\n0   1.5\n1   2.25',
    ko: '스프레드시트의 셀을 붙여 넣어도 됩니다. 한 행이 점 하나입니다.\n0   1.5\n1   2.25',
  },
  pasted: { en: 'Pasted text', ko: '붙여 넣은 텍스트' },
  unreadable: {
    en: '{name} could not be read. Check that it is a file and not a folder, and choose it again.',
    ko: '{name} 파일을 읽지 못했습니다. 폴더가 아닌 파일인지 확인하고 다시 선택하세요.',
  },
  tooLarge: {
    en: '{name} has {size} MB, and the limit is {most} MB. Save only the columns you need.',
    ko: '{name}의 크기는 {size} MB인데 한도는 {most} MB입니다. 필요한 열만 저장하세요.',
  },
  reading: { en: 'Reading… {percent}%', ko: '읽는 중… {percent}%' },
  xColumn: { en: 'x column', ko: 'x 열' },
  yColumn: { en: 'y column', ko: 'y 열' },
  separator: { en: 'Separator', ko: '구분 기호' },
  decimal: { en: 'Decimal mark', ko: '소수점 기호' },
  auto: { en: 'Automatic', ko: '자동' },
  unchosen: { en: 'Choose…', ko: '선택…' },
  rowNumber: { en: 'Row number', ko: '행 번호' },
  column: { en: 'Column {n}', ko: '{n}열' },
  line: { en: 'Line', ko: '줄' },
  '\t': { en: 'Tab', ko: '탭' },
  ';': { en: 'Semicolon', ko: '세미콜론' },
  ',': { en: 'Comma', ko: '쉼표' },
  '|': { en: 'Bar', ko: '세로줄' },
  ' ': { en: 'Spaces', ko: '공백' },
  '.': { en: 'Point', ko: '점' },
  firstRows: { en: 'The first rows', ko: '처음 몇 행' },
  picture: {
    en: 'The points: x from {x0} to {x1}, y from {y0} to {y1}',
    ko: '점의 범위: x는 {x0}부터 {x1}까지, y는 {y0}부터 {y1}까지',
  },
  points: { en: '{n} points.', ko: '점 {n}개입니다.' },
  skipped: {
    en: '{n} {n:row|rows} with an empty or NA cell {n:was|were} left out.',
    ko: '빈칸이나 NA가 있는 행 {n}개는 뺐습니다.',
  },
  oneX: {
    en: 'Every x is {x}, so there is no curve. Choose another column for x.',
    ko: 'x가 모두 같은 값({x})이어서 곡선이 되지 않습니다. x로 다른 열을 고르세요.',
  },
  usePoints: { en: 'Use these points', ko: '이 점들 사용' },
  network: {
    en: 'A network of {n} {activation} {n:neuron|neurons}. Its error will be proven afresh, against the curve now in the lab.',
    ko: '{activation} 뉴런 {n}개로 된 신경망입니다. 지금 실험실에 있는 곡선과의 오차를 새로 증명합니다.',
  },
  ownTarget: {
    en: 'Use the curve saved with it instead: {curve}',
    ko: '대신 함께 저장된 곡선 사용: {curve}',
  },
  useNetwork: { en: 'Open this network', ko: '이 신경망 열기' },
});

export const drawWords = table({
  title: { en: 'Draw a curve', ko: '곡선 그리기' },
  tool: { en: 'Tool', ko: '도구' },
  pen: { en: 'Draw', ko: '그리기' },
  pull: { en: 'Bend', ko: '구부리기' },
  smooth: { en: 'Smooth', ko: '부드럽게' },
  undo: { en: 'Undo', ko: '되돌리기' },
  clear: { en: 'Clear', ko: '지우기' },
  trace: { en: 'Start from the current curve', ko: '현재 곡선에서 시작' },
  blank: { en: 'Draw here, from left to right', ko: '왼쪽에서 오른쪽으로 그려 보세요' },
  penHint: {
    en: 'Draw over any part to change it.',
    ko: '고치고 싶은 부분 위에 다시 그리세요.',
  },
  pullHint: {
    en: 'Drag up or down to bend the curve.',
    ko: '위아래로 끌어 곡선을 구부리세요.',
  },
  keys: {
    en: 'Keys: ← → move along it, ↑ ↓ lift or lower it, Shift goes faster.',
    ko: '키보드: ← →로 이동하고 ↑ ↓로 올리거나 내립니다. Shift를 누르면 빨라집니다.',
  },
  pad: { en: 'Height of the curve', ko: '곡선의 높이' },
  x0: { en: 'x at the left', ko: '왼쪽 끝의 x' },
  x1: { en: 'x at the right', ko: '오른쪽 끝의 x' },
  y0: { en: 'y at the bottom', ko: '아래쪽 끝의 y' },
  y1: { en: 'y at the top', ko: '위쪽 끝의 y' },
  badFrame: {
    en: 'Each axis needs two numbers, rising to the right and to the top.',
    ko: '각 축에는 숫자 두 개가 필요합니다. 오른쪽과 위쪽의 값이 더 커야 합니다.',
  },
  use: { en: 'Use this curve', ko: '이 곡선 사용' },
});
