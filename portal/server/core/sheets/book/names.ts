import { fold } from '../../../../../shared/text/fold.ts';
import { isCorner, isWord } from './words.ts';

const MAX_NAME = 80;
/** What a page says beside what it is about: the book, its year, the unit, VAT, a page number. */
const ASIDE =
  /\b((bruto |advies|verkoop)?prijs(lijst|tabel|boek|blad)|(bruto |advies|verkoop|consumenten)?(prijzen|adviesprijs)( per (m[2²]|stuk|meter))?|alle|20[2-4]\d|(in|ex)cl(\.|usief\b)? ?(21 ?% ?)?(btw|vat)|(maten |afmetingen )?in (cm|mm|euro|€)|vervolg|(pagina|blz\.?) \d+( van \d+)?)(?!\p{L})/giu;
const REMARK =
  /^([*¹²³(#]|\d\)|let op|nb\b|opmerking|geldig|(bron|datum|versie|leverancier) ?:)|€ ?\d|\d ?%|\p{Ll}{4}\.$/iu;
const NO_NAME = /^((blad|sheet|tabelle|feuil|werkblad|tabel|map|book)[ ]?\d*|\d*)$/;

/** A text as a name; empty if it says nothing of what it stands over. */
export function nameIn(text: string): string {
  const name = text
    .slice(0, 300)
    .replace(ASIDE, '')
    .replace(/\([\s,.]*\)/g, '')
    .replace(/\s+/g, ' ')
    .replace(/^[\s,.:;–—|-]+|[\s,:;–—|-]+$/g, '');
  const says = /\p{L}/u.test(name) && !NO_NAME.test(fold(name)) && !REMARK.test(name);
  return says && name.length <= MAX_NAME && !(isCorner(name) && name.split(/[^\p{L}]+/u).every(isAxisWord)) ? name : '';
}

const isAxisWord = (word: string): boolean => !isWord(word) || isCorner(word) || /^(in|van|tot)$/i.test(word);

/** The parts of a name, without those that another already says. */
export function joinName(parts: string[]): string {
  const says = (whole: string, part: string): boolean => ` ${fold(whole)} `.includes(` ${fold(part)} `);
  const kept = parts.reduce<string[]>((all, part) => {
    if (!part) return all;
    return [...all.filter((earlier) => !says(part, earlier)), part];
  }, []);
  return kept.join(' ').replace(/\s+/g, ' ');
}

/** The names of a cell's prices, from a line such as `Prijzen: band / motor`. */
export function legendIn(lines: string[], count: number): { line: string; names: string[] } | null {
  const legends = lines.flatMap((line) => {
    const list = /\(([^()]*[/|][^()]*)\)/.exec(line)?.[1] ?? line.replace(/^[^/|]*[:=]/, '');
    const names = list.split(/[/|]/).map((name) => name.replace(/^[\s*]+|[\s.]+$/g, ''));
    const fits =
      names.length === count && names.every((name) => /\p{L}/u.test(name) && name.length <= 40 && !isCorner(name));
    return fits && !/\bt\/m\b/i.test(line) ? { line, names } : [];
  });
  return new Set(legends.map(({ names }) => names.join())).size === 1 ? (legends[0] ?? null) : null;
}
