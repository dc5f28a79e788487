import type { Quote } from '../../../shared/api/quotes/quote.ts';
import type { MailBlock } from '../core/mail/render.ts';
import { sign } from '../core/secrets.ts';
import type { Services } from '../core/services.ts';
import { letterTexts } from './texts.ts';

type Revision = Pick<Quote, 'id' | 'revision' | 'created_at'>;

/** Signed, not stored: sending again gives the same link. The moment of creation tells a quote from a later one with its id. */
export function linkToken({ secret }: Services, { id, revision, created_at }: Revision): string {
  return `${id}-${revision}-${sign(secret, 'quote link', `${id} ${revision} ${created_at}`)}`;
}

export function customerPage(services: Services, quote: Revision): string {
  return `${services.config.publicUrl}/uw-offerte/${linkToken(services, quote)}`;
}

export function linkBlock(services: Services, quote: Revision): MailBlock {
  return { button: letterTexts.open, url: customerPage(services, quote) };
}
