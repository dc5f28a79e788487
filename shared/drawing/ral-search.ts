import { fold } from '../text/fold.ts';

export interface RalColour {
  /** Four digits. */
  code: string;
  hex: string;
  name: string;
  group: string;
}

/** Finds colours by number, Dutch name or group, as people type them: `ral7016`, `creme wit`. Best matches first. */
export function searchRal(colours: RalColour[], query: string): RalColour[] {
  const words =
    fold(query)
      .replace(/^ral/, '')
      .match(/[\p{L}\d]+/gu) ?? [];
  const joined = words.join('');
  const rank = ({ code, name, group }: RalColour): number => {
    const own = fold(name).replaceAll(' ', '');
    const has = (text: string): boolean => words.every((word) => text.includes(word));
    return [
      code.startsWith(joined) || own === joined,
      own.startsWith(joined),
      has(`${code} ${own}`),
      has(`${code} ${own} ${fold(group)}`),
    ].indexOf(true);
  };
  return [0, 1, 2, 3].flatMap((wanted) => colours.filter((colour) => rank(colour) === wanted));
}
