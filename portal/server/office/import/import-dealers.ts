import type { ImportResult } from '../../../../shared/api/office/dealer-import.ts';
import { addressLines } from '../../../../shared/text/address.ts';
import { fullName } from '../../../../shared/text/names.ts';
import { formatBasisPoints } from '../../../../shared/text/numbers.ts';
import { addUser } from '../../accounts/admin/invite.ts';
import { discountableProducts } from '../../accounts/admin/read-dealers.ts';
import { createCompany } from '../../accounts/companies.ts';
import { fromJson } from '../../core/db/values.ts';
import { type Author, record } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import type { Sheet } from '../../core/sheets/sheet.ts';
import { unreadInDutch } from '../../core/sheets/unread.ts';
import { type ImportedDealer, type Present, readDealers } from './dealers-sheet.ts';
import { type ImportOptions, SAMPLE } from './options.ts';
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
export async function importDealers(
  tx: Services,
  author: Author,
  sheets: Sheet[],
  options: ImportOptions,
): Promise<ImportResult> {
  const present = {
    companies: await tx.db.selectFrom('companies').select(['name', 'customer_number', 'postcode']).execute(),
    emails: new Set((await tx.db.selectFrom('users').select('email').execute()).map(({ email }) => email)),
    products: await discountableProducts(tx),
  };
  const { dealers, known, unread } = readDealers(sheets, present, options.sheet);
  const counts = { added: dealers.length, known, parts: dealers.flatMap(({ users }) => users).length };
  if (!options.preview) {
    for (const { company, users } of dealers) {
      const company_id = await createCompany(tx, author, company);
      for (const user of users) await addUser(tx, author, { ...user, company_id });
    }
    await record(tx, author, { action: 'import.dealers', details: counts });
  }
  const sample = dealers
    .slice(0, SAMPLE)
    .map(({ company, users }) => [
      company.name,
      company.customer_number,
      addressLines(company).join('\n'),
      discountsOf(company, present.products).join('\n'),
      users.map((user) => `${fullName(user)} (${user.email})`).join('\n'),
    ]);
  return { ...counts, headings: texts.dealerHeadings, sample, unread: unreadInDutch(unread) };
}
