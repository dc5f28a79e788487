import { object, optional, string } from 'superstruct';
import { Password } from '../accounts/session.ts';
import { endpoint } from '../endpoint.ts';
import { list, Nothing, requiredText, Success, text } from '../fields.ts';
import { VisitorPhoto } from '../impression.ts';
import { LeadReceipt, QuoteRequest, RequestedLine } from '../leads/checkout.ts';
import { MAX_COMMENT, MAX_LINES } from '../limits.ts';
import { CustomerDraft } from '../quotes/quote-changes.ts';
import { ShopCards, ShopLine, ShopPrices, ShopProduct, Storefront } from '../shops/embed.ts';

export const startKiosk = endpoint({
  method: 'POST',
  path: '/api/kiosk/start',
  summary: "Locks this browser's session to the kiosk",
  access: 'kiosk',
  inKiosk: true,
  input: Nothing,
  output: Success,
});

export const getKiosk = endpoint({
  method: 'GET',
  path: '/api/kiosk',
  summary: "The company's look and all products, as a website gets them",
  access: 'kiosk',
  inKiosk: true,
  input: Nothing,
  output: Storefront,
});

export const getKioskCards = endpoint({
  method: 'GET',
  path: '/api/kiosk/cards',
  summary: "The company's look and a card for each product",
  access: 'kiosk',
  inKiosk: true,
  input: Nothing,
  output: ShopCards,
});

export const getKioskProduct = endpoint({
  method: 'GET',
  path: '/api/kiosk/products/:slug',
  summary: 'One product, as a website gets it',
  access: 'kiosk',
  inKiosk: true,
  input: object({ slug: requiredText(100) }),
  output: ShopProduct,
});

export const priceKioskLines = endpoint({
  method: 'POST',
  path: '/api/kiosk/price',
  summary: 'Checks lines and gives their consumer prices',
  access: 'kiosk',
  inKiosk: true,
  input: object({ lines: list(ShopLine, MAX_LINES) }),
  output: ShopPrices,
});

export const requestKioskQuote = endpoint({
  method: 'POST',
  path: '/api/kiosk/lead',
  summary: "A visitor's request for a quote, as on a website",
  access: 'kiosk',
  inKiosk: true,
  idempotent: true,
  slow: true,
  input: QuoteRequest,
  output: LeadReceipt,
});

export const leaveKiosk = endpoint({
  method: 'POST',
  path: '/api/kiosk/leave',
  summary: "Unlocks the session with the adviser's password. `lines` go to a new quote, or without quotes to the cart",
  access: 'kiosk',
  inKiosk: true,
  idempotent: true,
  slow: true,
  input: object({
    password: Password,
    lines: optional(list(RequestedLine, MAX_LINES)),
    /** What the visitor had typed, which goes to the quote with the lines. */
    customer: optional(CustomerDraft),
    comment: optional(text(MAX_COMMENT)),
    photo: optional(VisitorPhoto),
  }),
  /** Where in the portal to go on. */
  output: object({ link: string() }),
});
