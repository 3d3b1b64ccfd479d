// The command line: its help, and its results.
import { table } from './words.ts';

export const cliWords = table({
  program: {
    en: 'Build networks for a function, and prove their error.',
    ko: '함수를 따르는 신경망을 만들고 그 오차를 증명합니다.',
  },
  json: { en: 'print the result as JSON', ko: '결과를 JSON으로 출력' },

  target: {
    en: 'a formula in x, or in x and y; or the path of a table (- for standard input)',
    ko: 'x 또는 x와 y의 수식, 또는 표 파일의 경로(-는 표준 입력)',
  },
  domain: {
    en: 'the domain of a formula, such as 0,2*pi; twice for two inputs',
    ko: '수식의 정의역(예: 0,2*pi). 입력이 둘이면 두 번 지정',
  },
  domainLike: { en: 'Give two ends, as in 0,2*pi.', ko: '0,2*pi처럼 양 끝을 적으세요.' },
  constant: {
    en: 'named constants of the formula',
    ko: '수식에 쓰는 상수',
  },
  constantLike: { en: 'Give a name and a value, as in a=2.', ko: 'a=2처럼 이름과 값을 적으세요.' },
  forTables: { en: 'For a table:', ko: '표를 읽을 때:' },
  x: { en: 'the column of x, by name or by index from 0', ko: 'x 열의 이름 또는 번호(0부터)' },
  y: { en: 'the column of y', ko: 'y 열의 이름 또는 번호' },
  separator: {
    en: 'what separates columns: , ; | tab or space',
    ko: '열 구분 기호: , ; | tab, space 중 하나',
  },
  decimal: { en: 'the decimal mark', ko: '소수점 기호' },
  dates: { en: 'the order of year, month and day', ko: '연, 월, 일의 순서' },
  across: { en: 'each point is a column of the file', ko: '파일의 한 열이 점 하나' },
  down: { en: 'each point is a row of the file', ko: '파일의 한 행이 점 하나' },
  encoding: {
    en: 'such as euc-kr or utf-16le (default: utf-8)',
    ko: '인코딩(예: euc-kr, utf-16le). 기본값은 utf-8',
  },
  reading: { en: 'Reading the table', ko: '표를 읽는 중' },
  readTable: {
    en: 'Read {n} points, with x from column {x} and y from column {y}; {left} {left:row|rows} left out.',
    ko: '점 {n}개를 읽었습니다. x는 {x} 열, y는 {y} 열이고, {left}개 행은 뺐습니다.',
  },

  approximate: {
    en: 'build a network for a formula or a table, and prove its error',
    ko: '수식이나 표를 따르는 신경망을 만들고 오차를 증명',
  },
  method: { en: 'one of {names}', ko: '방법: {names}' },
  epsilon: { en: 'the error to reach, proven', ko: '증명할 허용 오차' },
  neurons: {
    en: 'the most neurons to use, in place of --epsilon',
    ko: '--epsilon 대신 지정하는 최대 뉴런 수',
  },
  lipschitz: { en: 'staircase: a Lipschitz constant to use', ko: 'staircase: 사용할 립시츠 상수' },
  sharpness: {
    en: 'sigmoid-bumps: the weight of each sigmoid',
    ko: 'sigmoid-bumps: 각 시그모이드의 가중치',
  },
  ramp: { en: 'relu-bumps: the width of each edge', ko: 'relu-bumps: 각 경사의 폭' },
  edges: { en: 'bumps: where the first and last edge lie', ko: 'bumps: 처음과 마지막 경계의 위치' },
  out: {
    en: 'write the network to a .json, .onnx, .c, .h, .py or .csv file; may be repeated',
    ko: '신경망을 .json, .onnx, .c, .h, .py, .csv 파일로 저장. 여러 번 지정 가능',
  },
  format: {
    en: 'the format, if not that of the extension',
    ko: '확장자와 다른 형식으로 저장할 때의 형식',
  },
  name: { en: 'the name of the C function', ko: 'C 함수의 이름' },
  writing: { en: 'Writing {path}', ko: '{path} 파일을 쓰는 중' },
  wrote: { en: 'Wrote {path}', ko: '저장한 파일: {path}' },

  certify: {
    en: 'prove the error of an ONNX model or a saved network',
    ko: 'ONNX 모델이나 저장한 신경망의 오차를 증명',
  },
  model: { en: 'an .onnx or .json file', ko: '.onnx 또는 .json 파일' },
  savedTarget: {
    en: 'a formula, or the path of a table (default: the target saved with the network)',
    ko: '수식 또는 표 파일의 경로. 기본값은 신경망과 함께 저장된 목표 함수',
  },
  within: {
    en: 'exit with 1 unless the error, rounding included, is proven to be at most this',
    ko: '반올림을 포함한 오차가 이 값 이하임을 증명하지 못하면 1로 종료',
  },
  output: { en: 'which output of the model, from 0', ko: '사용할 모델 출력의 번호(0부터)' },
  inputs: {
    en: 'x, y or a fixed value for each input of the model, as in 0.5,x,y',
    ko: '모델의 입력마다 x, y 또는 고정할 값(예: 0.5,x,y)',
  },
  data: {
    en: 'the external weights (default: the file that the model names, in its folder)',
    ko: '외부 가중치 파일. 기본값은 모델 폴더에서 모델이 가리키는 파일',
  },
  passed: { en: 'Proven within {within}.', ko: '오차가 {within} 이하임을 증명했습니다.' },
  exceeded: {
    en: 'NOT within {within}: the worst point exceeds it.',
    ko: '오차가 {within} 이하가 아닙니다. 최대 오차가 그보다 큽니다.',
  },
  undecided: {
    en: 'NOT proven within {within}, though no point was found to exceed it.',
    ko: '오차가 {within} 이하임을 증명하지 못했습니다. 그보다 큰 지점을 찾은 것은 아닙니다.',
  },

  network: { en: '{n} {n:neuron|neurons} ({shape})', ko: '뉴런 {n}개({shape})' },
  proven: { en: 'Proven error: at most {upper}', ko: '증명된 오차: {upper} 이하' },
  unproven: { en: 'No upper bound was proven.', ko: '상한을 증명하지 못했습니다.' },
  asRun: {
    en: 'Run in {precision}: at most {upper} (rounding adds at most {rounding:up})',
    ko: '{precision}로 실행할 때: {upper} 이하(반올림 오차는 {rounding:up} 이하)',
  },
  notAsRun: {
    en: 'Run in {precision}: no bound, as a sum may overflow',
    ko: '{precision}로 실행할 때: 합이 넘칠 수 있어 상한 없음',
  },
  worst: { en: 'Worst point found: {lower} at {at}', ko: '찾은 최대 오차: {at}에서 {lower}' },

  table: {
    en: 'find the smallest table for firmware, and write it as proven C',
    ko: '펌웨어용으로 가장 작은 룩업 테이블을 찾아, 오차가 증명된 C 코드로 저장',
  },
  curve: {
    en: 'a formula in x, or the path of a table of data (- for standard input)',
    ko: 'x의 수식 또는 표 파일의 경로(-는 표준 입력)',
  },
  inputFormat: {
    en: 'the format of x, such as q15, q3.12, uint16, int16*0.01 or float32',
    ko: 'x의 형식(예: q15, q3.12, uint16, int16*0.01, float32)',
  },
  outputFormat: { en: 'the format of the result', ko: '결과의 형식' },
  layout: {
    en: 'the spacing (default: whichever takes fewer bytes)',
    ko: '간격. 기본값은 바이트 수가 더 적은 쪽',
  },
  tableOut: {
    en: 'write a .c file, and its .h beside it (default: print the C)',
    ko: '.c 파일과 그 옆에 .h 파일을 저장. 기본값은 C 코드를 화면에 출력',
  },
  tableSize: {
    en: '{bytes} {bytes:byte|bytes} in {entries} {entries:entry|entries}',
    ko: '항목 {entries}개, {bytes}바이트',
  },
  tableProven: {
    en: 'Proven error, as compiled: at most {upper} ({steps} output steps)',
    ko: '컴파일된 코드의 증명된 오차: {upper} 이하(출력 {steps}단위)',
  },

  serve: {
    en: 'serve the lab and the lesson on 127.0.0.1',
    ko: '127.0.0.1에서 실험실과 강의를 실행',
  },
  port: {
    en: 'the port (default: 8000, or any that is free)',
    ko: '포트. 기본값은 8000이며, 사용 중이면 비어 있는 포트',
  },
  open: { en: 'open it in the browser', ko: '브라우저에서 열기' },
  serving: {
    en: 'uat-lab is running at {url} (Ctrl+C stops it)',
    ko: 'uat-lab 실행 중: {url} (Ctrl+C로 종료)',
  },
});
