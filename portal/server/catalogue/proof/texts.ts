import { formatShare } from '../../../../shared/catalogue/compare-grids.ts';
import type { Copy } from '../../../../shared/catalogue/raise/raise-catalogue.ts';
import { gridTitle } from '../../../../shared/pricing/grid.ts';
import { counted, formatNumber } from '../../../../shared/text/numbers.ts';

const MAX_NAMES = 4;
const KINDS = { grid: 'de prijstabel', list: 'de lijst', table: 'de tabel' };

function named(names: string[]): string {
  const more = names.length - MAX_NAMES;
  return names.slice(0, MAX_NAMES).join(', ') + (more > 0 ? ` en nog ${formatNumber(more)}` : '');
}

const shared = (share: number | null): string => (share === null ? '' : ` (${formatShare(share)})`);

export const texts = {
  origins: {
    usual: 'Gangbare maat',
    smallest: 'Kleinste maat',
    largest: 'Grootste maat',
    random: 'Steekproef',
    cell: 'Gewijzigde cel',
    order: (number: string): string => `Bestelling ${number}`,
    orders: (count: number): string => `${formatNumber(count)} keer besteld`,
  },
  noSuchProduct: 'Dit product bestaat niet meer.',
  noSuchPart: 'Dit onderdeel bestaat niet meer.',
  soldDifferently: 'Dit onderdeel wordt nu per een andere eenheid verkocht.',
  faultyProduct: 'Dit product heeft nog fouten.',
  faultyCharges: (cause: string): string => `De toeslagen per bestelling hebben nog een fout. ${cause}`,
  parts: 'Onderdelen',
  charges: 'Toeslagen excl. BTW',
  none: 'geen',
  unconfirmed: (titles: string[]): string => `Bevestig eerst dat deze wijzigingen kloppen: ${named(titles)}.`,
  doubts: {
    changed: (place: string, before: string, after: string, share: number | null): string =>
      `${place}: ${before} wordt ${after}${shared(share)}.`,
    lapses: (place: string, before: string): string => `${place}: ${before} vervalt.`,
    cheap: (place: string, price: string, cheapest: string): string =>
      `${place} is nieuw en kost ${price}. De goedkoopste uitvoering tot nu toe kostte ${cheapest}.`,
    lost: (place: string, reason: string, more: number): string =>
      `${place} is niet meer te maken${more > 0 ? `, net als ${counted(more, 'andere uitvoering', 'andere uitvoeringen')}` : ''}. ${reason}`,
    case: (answers: string): string => `Controleprijs ${answers}`,
    removed: 'Dit product is straks niet meer te bestellen.',
    partsRemoved: (count: number): string =>
      `${counted(count, 'onderdeel is', 'onderdelen zijn')} straks niet meer te bestellen.`,
    overrules: 'Een andere versie heeft intussen hetzelfde gewijzigd. Wat hier staat komt daarvoor in de plaats.',
    overruled: 'De geplande versie wijzigt dit ook, en vervangt op haar datum deze wijziging of een deel ervan.',
    more: (count: number): string => `En nog ${formatNumber(count)} van dit soort.`,
    large: 'Grote prijsverschuiving',
    shifts: (titles: string[], share: number, likeVat: boolean): string =>
      `${named(titles)}: de meeste prijzen gaan ${formatShare(share)}.${likeVat ? ' Dat is precies de BTW.' : ''}`,
  },
  raise: {
    copy: ({ kind, from, to, keptBy }: Copy): string =>
      `Voor ${named(keptBy)} blijft ${KINDS[kind]} ${gridTitle(from)} zoals die is. Wat je aanvinkt krijgt een verhoogde kopie: ${gridTitle(to)}.`,
    sharedCharges: (labels: string[]): string =>
      `Niet verhoogd, omdat ze ook gelden voor wat je niet aanvinkt: de toeslagen ${named(labels)}.`,
    partsStay: (titles: string[]): string =>
      `${named(titles)}: de onderdelen in de prijs gaan alleen mee als je ook Onderdelen aanvinkt.`,
    partsFollow: (titles: string[]): string => `${named(titles)}: de onderdelen in de prijs gaan ook mee.`,
    against: (count: number, example: string): string =>
      `Door de afronding ${count === 1 ? 'gaat 1 klein bedrag' : `gaan ${formatNumber(count)} kleine bedragen`} de andere kant op, zoals ${example}`,
  },
};
