import type { WithdrawalRight } from '../../../shared/api/closing/customer-quote.ts';
import type { Quote } from '../../../shared/api/quotes/quote.ts';
import { quoteNumber } from '../../../shared/quotes/lifecycle.ts';
import { withdrawalRight } from '../../../shared/quotes/withdrawal.ts';
import { paragraph, rule, section } from '../core/pdf/blocks.ts';
import type { Content } from '../core/pdf/definition.ts';
import { GAP, MUTED, PAGE_WIDTH } from '../core/pdf/theme.ts';
import type { Letter } from './letter.ts';

const LABEL_WIDTH = 150;

/** A company without its own address for mail, or its own phone, is reached at its adviser's. */
export function rightOf(quote: Quote, { seller, adviser }: Letter): WithdrawalRight | null {
  const reach = { email: seller.email || adviser.email, phone: seller.phone || adviser.phone };
  return withdrawalRight(quote, quoteNumber(quote), { ...seller, ...reach });
}

const blank = (label: string): Content => ({
  marginTop: 20,
  columnGap: GAP,
  columns: [
    { text: label, width: LABEL_WIDTH },
    { marginTop: 11, stack: [rule(PAGE_WIDTH - LABEL_WIDTH - GAP, MUTED)] },
  ],
});

/** On a page of its own, so that the form can be sent without the quote. */
export function withdrawalPages(quote: Quote, letter: Letter): Content {
  const right = rightOf(quote, letter);
  if (!right) return [];
  const { title, lines, fields, footnote } = right.form;
  return {
    pageBreak: 'before',
    stack: [
      section(right.title, ...right.paragraphs),
      section(title, ...lines),
      { unbreakable: true, marginBottom: 14, stack: fields.map(blank) },
      paragraph(footnote, { small: true }),
    ],
  };
}
