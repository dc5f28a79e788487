import type { CartLine } from '../../shared/stores/ports.ts';

export interface Brief {
  /** The sizes, or else the first answers. */
  size: string;
  /** The answers that set the line apart from the other lines of its product. */
  marks: string[];
}

interface Candidate extends Brief {
  rest: string[];
}

function describe({ drawing, summary, answers }: CartLine): Candidate {
  const sizes = [drawing?.width, drawing?.height];
  const sized = sizes.every(Boolean);
  const first = summary.slice(0, 2).map(({ value }) => value);
  const rest = sized ? summary.filter(({ code }) => !sizes.includes(Number(answers[code]))) : summary.slice(2);
  return {
    size: sized ? `${sizes.join(' × ')} mm` : first.join(' · '),
    marks: [],
    rest: rest.map(({ title, value }) => `${title}: ${value}`),
  };
}

/** Gives each line its first answer that the group does not share, and goes on among the lines that got the same. */
function mark(group: Candidate[]): void {
  const shared = group[0]?.rest.filter((answer) => group.every(({ rest }) => rest.includes(answer)));
  const own = group.map(({ rest }) => rest.find((answer) => !shared?.includes(answer)));
  for (const answer of new Set(own)) {
    if (!answer) continue;
    const alike = group.filter((_, at) => own[at] === answer);
    for (const { marks } of alike) marks.push(answer);
    mark(alike);
  }
}

/** What each row says under its title: no more than it takes for different lines to read differently. */
export function tellApart(lines: CartLine[]): Brief[] {
  const briefs = lines.map(describe);
  for (const title of new Set(lines.map((line) => line.title)))
    mark(briefs.filter((_, at) => lines[at]?.title === title));
  return briefs;
}
