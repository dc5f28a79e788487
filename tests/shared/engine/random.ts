/** A small seeded generator (a 32-bit counter through an integer hash), so that every run sees the same cases. */
export function seeded(seed: number) {
  let state = Math.imul(seed + 1, 0x2c1b3c6d);
  const next = () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
  const int = (from: number, to: number) => from + Math.floor(next() * (to - from + 1));
  return {
    int,
    chance: (share: number) => next() < share,
    pick: <T>(items: readonly T[]) => items[int(0, items.length - 1)] as T,
  };
}

export type Random = ReturnType<typeof seeded>;
