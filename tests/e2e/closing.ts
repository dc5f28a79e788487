import type { Locator, Page } from '@playwright/test';
import { listDemoMails } from '../../shared/api/mailbox.ts';
import { listQuotes, sendQuote } from '../../shared/api/quotes/quotes.ts';
import type { Client } from '../support/client.ts';
import { expect } from './fixtures.ts';

/** A zigzag across the pad with this label. */
export async function drawSignature(within: Page | Locator, label: string) {
  const pad = within.getByRole('img', { name: label });
  await pad.scrollIntoViewIfNeeded();
  await pad.hover();
  const { x, y, width, height } = await pad.boundingBox();
  const { mouse } = pad.page();
  await mouse.move(x + width * 0.1, y + height * 0.7);
  await mouse.down();
  for (let turn = 2; turn <= 9; turn++) await mouse.move(x + (width * turn) / 10, y + height * (turn % 2 ? 0.7 : 0.3));
  await mouse.up();
}

/** From a complete quote's page, by the look at its PDF, to the dialog with both pads. */
export async function openSigning(page: Page) {
  await page.getByRole('button', { name: 'Gegevens', exact: true }).click();
  await page.getByRole('button', { name: 'Ondertekenen', exact: true }).click();
  await page.getByRole('button', { name: 'Klopt, naar ondertekenen' }).click();
  return page.getByRole('dialog', { name: 'Orderbevestiging' });
}

/** On a quote's page: both sign, and the customer pays the whole amount now, or later. */
export async function signOnTheSpot(page: Page, pay: 'Nu pinnen' | 'Later betalen' = 'Nu pinnen') {
  const dialog = await openSigning(page);
  await dialog.getByLabel('Het hele bedrag').check();
  await drawSignature(dialog, 'Handtekening klant');
  await drawSignature(dialog, 'Handtekening adviseur');
  await dialog.getByRole('button', { name: pay }).click();
  await expect(dialog).toBeHidden();
}

/** Plays the customer at the simulated terminal, once a payment is on it. It ends at the list of quotes. */
export async function payAtTerminal(page: Page) {
  await page.getByRole('dialog', { name: 'Pinbetaling' }).getByRole('button', { name: 'Betaal', exact: true }).click();
  await expect(page).toHaveURL(/\/mijn-offertes$/);
}

/** Sends a quote of the demo's, and gives the link in the customer's mail. */
export async function signingLink(adviser: Client) {
  const [{ id }] = (await adviser(listQuotes, { search: 'Iris' })).data;
  await adviser(sendQuote, { id });
  return (await adviser(listDemoMails, {}))[0].blocks.find((block) => block.url).url;
}
