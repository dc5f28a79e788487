import type { Template } from '../../../../shared/api/cart/templates.ts';
import type { Line } from '../../../../shared/api/line.ts';
import type { CompanyActor } from '../../core/actor.ts';
import { fromJson } from '../../core/db/values.ts';
import type { Services } from '../../core/services.ts';
import type { Pricing } from '../../lines/price-line.ts';
import { pricingFor } from '../../lines/pricing.ts';
import { refreshLine } from '../../lines/refresh-line.ts';
import { texts as lineTexts } from '../../lines/texts.ts';
import { texts } from './texts.ts';

function asOfToday(pricing: Pricing, stored: Line): Line {
  if (stored.makeable) return refreshLine(pricing, stored, 'purchase_cents');
  if (stored.catalogue_version === pricing.catalogue.version) return stored;
  const engine = pricing.catalogue.products.get(stored.product)?.engine;
  if (!engine) return { ...stored, notice: lineTexts.unknownProduct };
  const { cleared } = engine.resolve(stored.answers);
  const lost = stored.summary
    .filter((entry) => cleared.some(({ code }) => code === entry.code))
    .map(({ title, value }) => `${title} ${value}`);
  return { ...stored, notice: lost.length ? texts.noLongerFits(lost) : null };
}

/** The company's templates, or the one with this id. */
export async function readTemplates(services: Services, actor: CompanyActor, id?: number): Promise<Template[]> {
  const pricing = await pricingFor(services, actor);
  const all = services.db
    .selectFrom('templates')
    .leftJoin('users', 'users.id', 'templates.user_id')
    .select(['templates.id', 'name', 'description', 'line', 'templates.created_at', 'first_name', 'last_name'])
    .where('templates.company_id', '=', actor.company.id)
    .orderBy('templates.id', 'desc');
  const rows = await (id === undefined ? all : all.where('templates.id', '=', id)).execute();
  return rows.map(({ first_name, last_name, ...row }) => {
    const line = asOfToday(pricing, fromJson(row.line));
    return {
      ...row,
      type: line.product,
      options: line.summary.map(({ title, value }) => ({ title, value })),
      created_by_user: first_name === null ? null : { first_name, last_name: last_name ?? '' },
      xml_import_outdated: line.notice !== null,
      available: pricing.catalogue.products.has(line.product),
      line,
    };
  });
}
