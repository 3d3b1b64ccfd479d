// Korean in ASCII, for gzip: a syllable as a tilde and three digits, in place of a \uXXXX escape.
// Unicode numbers a syllable by its initial, its vowel and its final, and each is one digit here.

/** @param {string} text */
export function spell(text) {
  const spelled = text.replace(/[가-힣]/g, (syllable) => {
    const index = syllable.charCodeAt(0) - 0xac00;
    const letters = [Math.floor(index / 588), Math.floor(index / 28) % 21, index % 28];
    return `~${letters.map((letter) => letter.toString(28)).join('')}`;
  });
  if (unspell(spelled) !== text) {
    throw new Error(`A tilde in "${text}" would be read as a syllable`);
  }
  return spelled;
}

/**
 * Its source is copied into the script, so it refers to nothing outside.
 * @param {string} text
 */
export function unspell(text) {
  return text.replace(/~(\w)(\w\w)/g, (_, initial, rest) =>
    String.fromCharCode(0xac00 + 588 * Number.parseInt(initial, 28) + Number.parseInt(rest, 28)),
  );
}
