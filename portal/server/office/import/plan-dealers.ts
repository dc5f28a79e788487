import { addressLines } from '../../../../shared/text/address.ts';
import { fullName } from '../../../../shared/text/names.ts';
import { formatBasisPoints } from '../../../../shared/text/numbers.ts';
import { dealerRows } from '../../accounts/admin/add-dealers.ts';
import { fromJson } from '../../core/db/values.ts';
import type { Sheet } from '../../core/sheets/sheet.ts';
import { unreadInDutch } from '../../core/sheets/unread.ts';
import { type ImportedDealer, type Present, readDealers } from './dealers-sheet.ts';
import { type ImportOptions, type Installed, type Plan, SAMPLE } from './job.ts';
import { texts } from './texts.ts';

function discountsOf(company: ImportedDealer['company'], products: Present['products']): string[] {
  const own: Record<string, number> = company.product_discounts ? fromJson(company.product_discounts) : {};
  return [
    formatBasisPoints(company.discount_basis_points),
    ...products.flatMap(({ slug, title }) =>
      Object.hasOwn(own, slug) ? `${title}: ${formatBasisPoints(own[slug] ?? 0)}` : [],
    ),
  ];
}

/** Mails no one: the users are invited when the sales desk is ready for them. */
export function planDealers(sheets: Sheet[], installed: Installed, options: ImportOptions): Plan {
  const present = { ...installed, emails: new Set(installed.emails) };
  const { dealers, known, unread } = readDealers(sheets, present, options.sheet);
  const counts = { added: dealers.length, known, parts: dealers.flatMap(({ users }) => users).length };
  const sample = dealers
    .slice(0, SAMPLE)
    .map(({ company, users }) => [
      company.name,
      company.customer_number,
      addressLines(company).join('\n'),
      discountsOf(company, present.products).join('\n'),
      users.map((user) => `${fullName(user)} (${user.email})`).join('\n'),
    ]);
  const result = { ...counts, headings: texts.dealerHeadings, sample, unread: unreadInDutch(unread) };
  return options.preview
    ? { result }
    : { result, dealers: dealers.map(({ company, users }) => dealerRows(company, users)) };
}
