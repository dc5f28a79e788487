import sharp from 'sharp';
import { encrypt } from '../../portal/server/core/secrets.ts';
import { newId } from '../../shared/api/client.ts';
import { confirmQuote } from '../../shared/api/closing/closing.ts';
import type { Client } from './client.ts';
import { readyQuote } from './quotes.ts';
import type { TestServer } from './server.ts';

/** What a signature pad gives for this SVG content; without any it is blank. */
export async function padImage(content = '', format: 'png' | 'jpeg' = 'png') {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="500" height="250">${content}</svg>`;
  return `data:image/${format};base64,${(await sharp(Buffer.from(svg)).toFormat(format).toBuffer()).toString('base64')}`;
}

export const SIGNATURE = await padImage(
  '<path d="M60 170c40-140 70 60 110-40s50 90 100 10 60 30 160-20" fill="none" stroke="#123" stroke-width="3"/>',
);
export const BOTH = { customer_signature: SIGNATURE, advisor_signature: SIGNATURE };

/** `readyQuote`, signed on the spot, with the id of its order. */
export async function acceptedQuote(adviser: Client, changes = {}, lines = undefined) {
  const quote = await readyQuote(adviser, changes, lines);
  const { order_id } = await adviser(confirmQuote, { id: quote.id, ...BOTH });
  return { ...quote, order_id };
}

export const TERMINAL_KEY = 'sleutel-van-de-proef';

/** Gives the first company a terminal that no earlier payment keeps busy. */
export async function giveTerminal({ db, services, ids }: TestServer, key = TERMINAL_KEY) {
  const terminal = { terminal_id: newId(), api_key: encrypt(services.secret, key) };
  await db
    .insertInto('terminals')
    .values({ company_id: ids.company, ...terminal })
    .onConflict((conflict) => conflict.column('company_id').doUpdateSet(terminal))
    .execute();
  return terminal.terminal_id;
}

export const WEBSITE_KEY = 'websitesleutel-van-de-proef';

/** Lets the first company's customers pay by link. */
export async function giveWebsiteKey({ db, services, ids }: TestServer, key = WEBSITE_KEY, test = 0) {
  const website = { api_key: encrypt(services.secret, key), test };
  await db
    .insertInto('website_keys')
    .values({ company_id: ids.company, ...website })
    .onConflict((conflict) => conflict.column('company_id').doUpdateSet(website))
    .execute();
}
