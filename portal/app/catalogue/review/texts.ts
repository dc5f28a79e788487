import { formatDate } from '../../../../shared/text/dates.ts';
import { counted, formatNumber } from '../../../../shared/text/numbers.ts';

export const texts = {
  title: 'Controle',
  checking: 'Bezig met controleren…',
  progress: (done: number, total: number): string =>
    `Bezig met doorrekenen: ${formatNumber(done)} van ${counted(total, 'product', 'producten')}`,
  nothingChosen: 'Vink aan wat je wilt publiceren.',
  errors: (count: number): string =>
    `Los ${count === 1 ? 'deze fout' : `deze ${count} fouten`} op voordat je publiceert.`,
  warnings: (count: number): string => `${counted(count, 'punt', 'punten')} om na te kijken. Je kunt wel publiceren.`,
  proven: 'Elk product is te maken, en elke uitvoering heeft precies één basisprijs.',
  unproven: 'Niet elke uitvoering heeft aantoonbaar precies één basisprijs.',
  cases: {
    none: 'Er zijn nog geen controleprijzen: prijzen uit het boek die moeten uitkomen.',
    add: 'Toevoegen',
    hold: (count: number): string =>
      count === 1 ? 'De controleprijs komt uit.' : `Alle ${formatNumber(count)} controleprijzen komen uit.`,
    fail: (failed: number, count: number): string =>
      count === 1
        ? 'De controleprijs komt niet uit.'
        : `${formatNumber(failed)} van de ${formatNumber(count)} controleprijzen ${failed === 1 ? 'komt' : 'komen'} niet uit.`,
    first: (count: number): string => `Je ziet de eerste ${count}.`,
    hint: 'Herstel de prijs, of vernieuw de controleprijzen als de nieuwe bedragen de bedoeling zijn.',
    renew: 'Controleprijzen vernieuwen',
    renewTitle: (count: number): string => `${counted(count, 'controleprijs', 'controleprijzen')} vernieuwen?`,
    renewText:
      'Ze krijgen de prijs die er nu uit komt, en bewijzen die dus niet meer. Een controleprijs met een stap of keuze die niet meer bestaat, vervalt.',
    renewYes: 'Vernieuwen',
    renewed: (renewed: number, removed: number): string =>
      `${counted(renewed, 'controleprijs', 'controleprijzen')} vernieuwd${removed > 0 ? `, ${formatNumber(removed)} vervallen` : ''}`,
  },
  tried: (tried: number, ordered: number): string =>
    `${counted(tried, 'uitvoering', 'uitvoeringen')} doorgerekend in de oude en de nieuwe versie${ordered > 0 ? `, met de laatste ${counted(ordered, 'bestelde regel', 'bestelde regels')}` : ''}.`,
  untouched: 'Deze wijzigingen raken de prijs van geen enkel product.',
  charges: (tried: number, changed: number): string =>
    `De toeslagen van ${counted(tried, 'recente bestelling', 'recente bestellingen')} zijn opnieuw berekend; bij ${formatNumber(changed)} veranderen ze.`,
  chargesUntried:
    'De toeslagen zijn niet doorgerekend, want geen recente bestelling krijgt er een. Probeer ze met een proefbestelling.',
  calm: 'Geen wijziging valt uit de toon.',
  doubts: 'Dit valt op. Is het zo bedoeld?',
  confirm: 'Dit klopt',
  confirmAll: 'Ik heb ze allemaal nagekeken',
  look: 'Bekijk',
  amounts: {
    label: (title: string): string => `Gewijzigde bedragen in ${title}`,
    place: 'Wat',
    before: 'Was',
    after: 'Wordt',
    share: 'Verschil',
    isNew: 'Nieuw',
    gone: 'Vervalt',
    odd: 'Valt op',
    later: (moment: string, amount: string): string => `Vanaf ${formatDate(moment)}: ${amount}`,
    all: (count: number): string => (count === 1 ? 'Bekijken' : `Alle ${formatNumber(count)} bekijken`),
    show: 'Bedragen',
    search: 'Zoek een maat, code of naam',
    none: 'Geen gewijzigde bedragen',
  },
  effects: {
    products: 'Per product',
    product: 'Product',
    tried: 'Doorgerekend',
    changed: 'Andere prijs',
    lost: 'Niet meer te maken',
    range: 'Verschil',
    to: 'tot',
    samples: 'Grootste afwijkingen eerst',
    samplesOf: (title: string): string => `${title}, grootste afwijkingen eerst`,
    sample: 'Uitvoering',
    showAll: 'Alle producten',
    more: 'Toon meer',
    same: 'Alles wat is doorgerekend houdt zijn prijs.',
    line: 'Prijsregel',
  },
};
