/** Makes `Math.random` repeatable (SplitMix32), until the returned function is called. */
export function seedRandom(seed: number): () => void {
  const { imul, random } = Math;
  let state = seed | 0;
  Math.random = () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  };
  return () => {
    Math.random = random;
  };
}
