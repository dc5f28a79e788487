import type { Quote } from '../../../shared/api/quotes/quote.ts';
import { leadDaysOf, workingDays } from '../../../shared/orders/lead-time.ts';
import { formatIban } from '../../../shared/quotes/company-numbers.ts';
import { isFrozen } from '../../../shared/quotes/lifecycle.ts';
import { rightNotice } from '../../../shared/quotes/withdrawal.ts';
import { addressLines } from '../../../shared/text/address.ts';
import { addDays, dayOf } from '../../../shared/text/dates.ts';
import { readCompany } from '../accounts/companies.ts';
import { contactAt } from '../accounts/contact-at.ts';
import { liveCatalogue } from '../catalogue/live.ts';
import { fromJson } from '../core/db/values.ts';
import type { Services } from '../core/services.ts';
import { readQuoteSettings } from './settings.ts';
import { letterTexts, texts } from './texts.ts';

/** What a quote's PDF says besides the quote itself. It is frozen with it, so later settings change nothing. */
export interface Letter {
  date: string;
  valid_until: string;
  seller: Record<'name' | 'phone' | 'email' | 'website' | 'kvk' | 'btw' | 'iban', string> & { address: string[] };
  logo_path: string | null;
  adviser: Record<'name' | 'phone' | 'email', string>;
  delivery_times: { product: string; time: string }[];
  intro: string;
  terms: string;
}

async function todaysLetter(services: Services, quote: Quote): Promise<Letter> {
  const settings = await readQuoteSettings(services, quote.company_id);
  const company = await readCompany(services, quote.company_id);
  const { user, email } = await contactAt(services, quote.company_id, quote.user_id);
  const { products } = await liveCatalogue(services);
  const date = dayOf(services.now());
  return {
    date,
    valid_until: addDays(date, settings.validity_days),
    seller: {
      name: company.name,
      address: addressLines(company),
      phone: company.phone_number,
      email: company.email,
      website: settings.website,
      kvk: settings.kvk_number,
      btw: settings.vat_number,
      iban: formatIban(settings.iban),
    },
    logo_path: settings.logo_path,
    adviser: { name: quote.adviser_name, phone: user?.phone_number ?? '', email },
    delivery_times: [...new Set(quote.order_items.map(({ product }) => product))].flatMap((slug) => {
      const product = products.get(slug)?.product;
      const days = leadDaysOf(quote.order_items.filter((line) => line.product === slug));
      const time = days === null ? product?.delivery_time : workingDays(days);
      return time ? [{ product: product?.title ?? letterTexts.parts, time }] : [];
    }),
    // The usual one calls everything made to measure, which would deny the right of withdrawal.
    intro: settings.intro === texts.defaultIntro && rightNotice(quote) ? texts.introWithParts : settings.intro,
    terms: settings.terms,
  };
}

/** The frozen letter, or else what it would be if the quote were sent today. */
export async function letterOf(services: Services, quote: Quote): Promise<Letter> {
  const query = services.db.selectFrom('quote_contents').select('letter').where('quote_id', '=', quote.id);
  const stored = isFrozen(quote) ? await query.executeTakeFirst() : undefined;
  return stored?.letter ? fromJson(stored.letter) : todaysLetter(services, quote);
}
