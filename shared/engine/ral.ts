import type { OfferedOption } from './configuration.ts';
import type { StepOption } from './product.ts';

/** Per series, 1000 to 9000: bit n says that its colour n exists. Names and hex values load on demand elsewhere. */
const CLASSIC = [
  0x3f1dbff8ff, 0x23fbf, 0x39d57fabf, 0x1ffe, 0x7feffbf, 0xff3f7fffff, 0x1fdffc5e1bf7f, 0x33cbd99f, 0xc71cfe,
];

/** After a step's code, names its RAL number as if that were a step too. No real code has a quote. */
export const RAL_STEP = "'";

export function isRalCode(code: string): boolean {
  return /^\d0\d\d$/.test(code) && Math.floor((CLASSIC[Number(code[0]) - 1] ?? 0) / 2 ** Number(code.slice(1))) % 2 > 0;
}

/** Whether choosing this option also takes a RAL number. */
export function takesRal(option: StepOption): boolean {
  return option.asks_ral ?? /ral-/i.test(`${option.code} ${option.title}`);
}

/** `RAL-KLEUR:7016` as its option's code and its RAL number; any other answer has no number. */
export function splitRal(answer: string): [code: string, ral?: string] {
  return answer.at(-5) === ':' && /\d{4}$/.test(answer) ? [answer.slice(0, -5), answer.slice(-4)] : [answer];
}

/** The option on offer that already is this RAL colour, so that nobody pays to have it lacquered. `~RAL 7016` is only near it. */
export function standardColour(offered: OfferedOption[], ral = ''): StepOption | undefined {
  const numbers = ({ code, title }: StepOption): string[] =>
    `${code} ${title.replace(/[~≈±]\D*\d+/g, '')}`.split(/ral|\W/i);
  return offered.find(({ option, enabled }) => ral && enabled && !takesRal(option) && numbers(option).includes(ral))
    ?.option;
}
