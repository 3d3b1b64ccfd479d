import type { Section } from './blocks.ts';

export const turn: Section = {
  id: 'challenge',
  title: { en: 'Your turn', ko: '직접 해 보기' },
  blocks: [
    {
      en: 'The proof’s staircase is safe, but it is not clever. You can do better with the same neurons. Drag the steps up and down, and their edges sideways. Your score is the error. **Par** is the least error that so many pieces allow: if you could keep the orange line inside the pale band, you would match it.',
      ko: '증명에 쓴 계단은 안전하지만 영리하지는 않습니다. 같은 수의 뉴런으로 더 잘할 수 있습니다. 계단을 위아래로, 경계를 좌우로 끌어 보세요. 점수는 오차입니다. **기준 기록**은 그 조각 수로 가능한 최소 오차입니다. 주황 선을 옅은 띠 안에 모두 넣으면 기준 기록과 같아집니다.',
    },
    {
      figure: 'challenge',
      attributes: { pieces: '5', controls: 'all' },
      yours: true,
      caption: {
        en: 'Drag a dot, tap where it should go, or reach it with Tab and use the arrow keys. With ReLU, each neuron bends the line at one dot, called a knot.',
        ko: '점을 끌거나, 옮길 자리를 누르거나, Tab 키로 고른 뒤 화살표 키를 쓰세요. ReLU에서는 뉴런 하나가 점(매듭점) 하나에서 선을 꺾습니다.',
      },
    },
    {
      question: {
        en: 'What do the best solutions have in common?',
        ko: '가장 좋은 풀이들의 공통점은 무엇일까요?',
      },
      answer: {
        en: 'Only the largest gap counts, so they share the error out evenly. A step sits halfway between the highest and the lowest value in its cell, and steps are narrow where the curve is steep. Knots do not sit on the curve: they lie just outside its bends.',
        ko: '가장 큰 차이만 점수가 되므로 오차를 고르게 나눠 가집니다. 계단은 그 칸의 최댓값과 최솟값의 한가운데에 놓이고, 곡선이 가파른 곳일수록 좁습니다. 매듭점은 곡선 위가 아니라 굽이의 조금 바깥쪽에 놓입니다.',
      },
    },
    {
      as: 'aside',
      en: '**For teachers.** Choose a function and the pieces, tick “Hide par”, and send the link from Share. Students send back their own link, which holds their solution and no score. The score is proven afresh when you open it.',
      ko: '**선생님께.** 함수와 조각 수를 정하고 “기준 기록 숨기기”를 선택한 뒤 공유 버튼의 링크를 보내세요. 학생이 돌려보내는 링크에는 풀이만 담기고 점수는 담기지 않습니다. 점수는 링크를 열 때 새로 증명됩니다.',
    },
  ],
};
