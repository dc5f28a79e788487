import type { WithdrawalRight } from '../api/closing/customer-quote.ts';
import type { UnpricedLine } from '../api/line.ts';

type Sold = { order_items: Pick<UnpricedLine, 'title' | 'quantity' | 'part'>[] };

/** A consumer must be told this before signing. */
export const WITHDRAWAL =
  'Producten op maat worden volgens uw keuzes gemaakt. Daarvoor geldt geen herroepingsrecht (bedenktijd). Als consument hoeft u nooit meer dan de helft vooruit te betalen.';

/** A part that is cut to length is made to measure. */
const isStandard = ({ part }: Sold['order_items'][number]): boolean => !!part && !part.length_mm;

export function isMadeToMeasure({ order_items }: Sold): boolean {
  return !order_items.every(isStandard);
}

const NAMED = 5;

/** What stands where the customer signs. Null without standard parts. */
export function rightNotice({ order_items }: Sold): string | null {
  const titles = [...new Set(order_items.filter(isStandard).map(({ title }) => title))];
  if (titles.length === 0) return null;
  const named = titles.slice(0, NAMED).join(', ') + (titles.length > NAMED ? ' en meer' : '');
  return `Op standaardonderdelen (${named}) hebt u 14 dagen bedenktijd als u thuis of op afstand tekent. De uitleg en het modelformulier voor herroeping staan bij de offerte.`;
}

interface Seller {
  name: string;
  address: string[];
  phone: string;
  email: string;
}

/** The right of withdrawal in full, with the model form. Null without standard parts. */
export function withdrawalRight(quote: Sold, number: string, seller: Seller): WithdrawalRight | null {
  const notice = rightNotice(quote);
  if (!notice) return null;
  const contact = [seller.name, ...seller.address, seller.email, seller.phone].filter(Boolean).join(', ');
  const goods = quote.order_items
    .filter(isStandard)
    .map(({ quantity, title, part }) => `${quantity}× ${title} (${part?.code})`);
  return {
    notice,
    title: 'Herroepingsrecht voor standaardonderdelen',
    paragraphs: [
      'Sluit u deze overeenkomst als consument thuis of op afstand, dan mag u de koop van de standaardonderdelen herroepen. Een reden hoeft u niet te geven. Dat kan tot en met 14 dagen na de dag waarop u, of iemand die u aanwijst en die niet de vervoerder is, het laatste product van deze opdracht ontvangt.',
      `Laat het ons binnen die termijn duidelijk weten, bijvoorbeeld per brief of e-mail: ${contact}. U mag het formulier hieronder gebruiken, maar dat hoeft niet. Op tijd versturen is genoeg.`,
      'Uiterlijk 14 dagen na uw bericht krijgt u terug wat u voor die onderdelen hebt betaald, met de kosten van de standaardlevering ervan. Wij betalen terug zoals u hebt betaald, tenzij u iets anders met ons afspreekt, en rekenen daar niets voor. Wij mogen daarmee wachten tot wij de onderdelen terug hebben, of tot u aantoont dat u ze hebt verstuurd.',
      'Stuur of breng de onderdelen uiterlijk 14 dagen na uw bericht naar ons terug. De directe kosten daarvan betaalt u zelf. Waardeverlies vergoedt u alleen als u meer met de onderdelen hebt gedaan dan nodig was om ze te beoordelen.',
    ],
    form: {
      title: 'Modelformulier voor herroeping',
      lines: [
        'Vul dit formulier alleen in en stuur het alleen op als u de koop wilt herroepen.',
        `Aan: ${contact}`,
        `Hierbij herroep ik / herroepen wij* de koop van deze goederen* uit offerte ${number}: ${goods.join(', ')}.`,
      ],
      fields: [
        'Besteld op / ontvangen op*',
        'Naam consument(en)',
        'Adres consument(en)',
        'Handtekening (alleen op papier)',
        'Datum',
      ],
      footnote: '* Streep door wat niet van toepassing is.',
    },
  };
}
