// Demo data: these customers and quotes do not exist.

import { SELF_ASSEMBLY } from '../../../shared/api/quotes/quote.ts';
import { addDays, dayOf } from '../../../shared/text/dates.ts';
import type { CompanyActor } from '../core/actor.ts';
import { toJson } from '../core/db/values.ts';
import { storeFile } from '../core/files/files.ts';
import { UPLOAD } from '../core/files/photos.ts';
import { type Services, timestamp } from '../core/services.ts';
import { termsOf } from '../core/terms.ts';
import { companyPricing } from '../lines/pricing.ts';
import { createQuote } from '../quotes/create-quote.ts';
import { rejectQuote } from '../quotes/end-quote.ts';
import { letterOf } from '../quotes/letter.ts';
import { moveQuote } from '../quotes/move-quote.ts';
import { freezeBill } from '../quotes/stored-quote.ts';
import { texts } from '../quotes/texts.ts';
import { updateQuote } from '../quotes/update-quote.ts';
import type { DemoIds } from './accounts.ts';
import { daysAgo } from './filler.ts';
import { demoLines } from './leads.ts';
import { fillQuestions } from './questions.ts';
import { DEMO_SALES } from './sales.ts';

type DemoQuote = [
  days: number,
  name: string,
  place: string,
  rooms: string[],
  fate: string,
  followUp?: [number, string],
];

/** Oldest first. A follow-up is so many days from today. */
const QUOTES: DemoQuote[] = [
  [47, 'Bram Oefening', 'Soest', ['Garage'], 'sent'],
  [26, 'Noor Specimen', 'Leusden', ['Woonkamer', 'Keuken'], 'rejected'],
  [
    12,
    'Łukasz Przykład',
    'Amersfoort',
    ['Slaapkamer', 'Kinderkamer', 'Zolder'],
    'sent',
    [-2, 'Twijfelt over de kleur'],
  ],
  [6, 'Marit Voorbeeld', 'Hoogland', ['Serre'], 'sent', [0, 'Na 17 uur bellen']],
  [3, 'Yusuf Örnek', 'Baarn', ['Werkkamer', 'Overloop'], 'sent', [7, 'Overlegt met de VvE']],
  [1, 'Iris van Proef', 'Nijkerk', ['Woonkamer', 'Slaapkamer'], 'concept'],
  ...DEMO_SALES.map(({ days, name, place, rooms, fate }): DemoQuote => [days, name, place, rooms, fate]),
];

const TERMS = `Dit zijn demovoorwaarden; vervang ze door uw eigen tekst onder Mijn gegevens.

Betaling: het restant binnen 14 dagen na levering.

Garantie: vijf jaar op producten en motoren, twee jaar op de montage.`;

const HOUSE = `<svg xmlns="http://www.w3.org/2000/svg" width="800" height="600" viewBox="0 0 80 60">
<path d="M0 0h80v60H0z" fill="#cfe4f2"/><path d="M0 52h80v8H0z" fill="#7d9a63"/><path d="M12 22h56v32H12z" fill="#a8624a"/>
<path d="M8 22 18 6h44l10 16z" fill="#45413f"/><path d="M54 36h8v18h-8z" fill="#2f4a42"/>
<path d="M18 38h28v11H18zM18 26h11v8H18zM35 26h11v8H35zM54 26h8v6h-8z" fill="#8fb4c9" stroke="#fff"/></svg>`;

/** Their PDFs are made when first asked for, which keeps the first start quick. */
export async function fillQuotes(services: Services, ids: DemoIds): Promise<void> {
  const companyId = ids.company;
  const company = { id: companyId, leads_enabled: true, terms: await termsOf(services, companyId) };
  const adviser = { id: ids.users.adviseur, impersonatorId: null, company } as CompanyActor;
  const pricing = await companyPricing(services, companyId);
  const question_answers = await fillQuestions(services);
  const { default: sharp } = await import('sharp');
  const photo = {
    name: 'demo-gevel.jpg',
    mime: 'image/jpeg',
    bytes: await sharp(Buffer.from(HOUSE)).jpeg().toBuffer(),
  };
  await services.db
    .insertInto('quote_settings')
    .values({
      company_id: companyId,
      iban: '',
      website: 'www.example.com',
      validity_days: 30,
      deposit_percent: 50,
      intro: texts.defaultIntro,
      terms: TERMS,
    })
    .execute();

  for (const [index, [days, name, place, rooms, fate, followUp]] of QUOTES.entries()) {
    const tx = daysAgo(services, days);
    const lines = demoLines(pricing, rooms, 20 + index);
    if (lines.length === 0) continue;
    const [first_name, ...last] = name.split(' ');
    const { id } = await createQuote(tx, adviser, { lines });
    const fitted = index >= 2;
    const images = fitted ? [await storeFile(tx, { ...photo, kind: UPLOAD, owner_id: adviser.id })] : [];
    const quote = await updateQuote(tx, adviser, {
      id,
      customer: {
        ...{ first_name, last_name: last.join(' '), email: `klant${index + 1}@example.com`, place },
        ...{
          phone_number: `06 00 00 02 0${index}`,
          street_name: 'Proeflaan',
          house_number: `${index * 5 + 2}`,
          postcode: `37${index}2 CD`,
        },
      },
      added_prices: index % 3 === 2 ? [{ label: 'Oude zonwering afvoeren', price: 45 }] : [],
      discount: index === 2 ? { basis_points: 500 } : null,
      assembly: { user_id: fitted ? ids.users.monteur : SELF_ASSEMBLY, price: 125 * rooms.length, images },
      measuring_pending: fate === 'measuring',
      question_answers: fitted ? question_answers : [],
      follow_up_date: followUp && addDays(dayOf(services.now()), followUp[0]),
      follow_up_note: followUp?.[1],
    });
    if (fate === 'concept') continue;
    const letter = await letterOf(tx, quote);
    await freezeBill(tx, quote);
    await tx.db
      .updateTable('quote_contents')
      .set({ letter: toJson(letter) })
      .where('quote_id', '=', id)
      .execute();
    await moveQuote(tx, adviser, quote, 'send', { set: { sent_at: timestamp(tx), valid_until: letter.valid_until } });
    if (fate === 'rejected')
      await rejectQuote(daysAgo(services, days - 5), adviser, { companyId, id }, 'Stelt de verbouwing een jaar uit');
  }
}
