import { array, is, nullable, optional, string, type } from 'superstruct';
import { type saveTemplate as endpoint, MAX_TEMPLATES } from '../../../../shared/api/cart/templates.ts';
import { newId } from '../../../../shared/api/client.ts';
import type { InputOf } from '../../../../shared/api/endpoint.ts';
import { NumberOrText } from '../../../../shared/api/fields.ts';
import type { Line } from '../../../../shared/api/line.ts';
import { describeDrawing } from '../../../../shared/drawing/describe.ts';
import { ralHex } from '../../../../shared/drawing/ral.ts';
import type { Answers, ProductRules } from '../../../../shared/engine/product.ts';
import { summarise } from '../../../../shared/engine/summary.ts';
import { lock } from '../../core/db/transaction.ts';
import { toJson } from '../../core/db/values.ts';
import { invalid } from '../../core/http/errors.ts';
import { type Author, record } from '../../core/record.ts';
import { type Services, timestamp } from '../../core/services.ts';
import { answersFrom } from '../../lines/entries.ts';
import { type Pricing, priceLine } from '../../lines/price-line.ts';
import { texts as lineTexts } from '../../lines/texts.ts';
import { texts } from './texts.ts';

type Input = Omit<InputOf<typeof endpoint>, 'data'> & { data?: unknown };

const Value = optional(nullable(NumberOrText));
const Entries = array(type({ featureCode: optional(nullable(string())), value: Value, optionCode: Value }));

function answersIn(data: unknown, product: ProductRules): Answers {
  let entries = data ?? [];
  try {
    if (typeof data === 'string') entries = JSON.parse(data);
  } catch {
    // Text that is no JSON is refused below.
  }
  if (!is(entries, Entries)) throw invalid('data', texts.unreadable);
  const answered = entries.flatMap(({ featureCode, value, optionCode }) =>
    featureCode && (optionCode || value !== '') ? [{ code: featureCode, value, option: optionCode || null }] : [],
  );
  return answersFrom(product, answered);
}

function lineOf(pricing: Pricing, input: Input): Line {
  const live = pricing.catalogue.products.get(input.type.toLowerCase());
  if (!live) throw invalid('type', lineTexts.unknownProduct);
  const { product, engine } = live;
  const { cleared, chosen, answers: first, finished } = engine.resolve(input.answers ?? answersIn(input.data, product));
  if (cleared[0]) throw invalid(`answers.${cleared[0].code}`, cleared[0].reason);
  if (!finished && Object.keys(chosen).length === 0) throw invalid('answers', texts.empty);
  const answers = { ...first, ...chosen };
  const line = priceLine(pricing, { id: newId(), product: product.slug, answers, quantity: 1 });
  const drawing = describeDrawing(product, answers, ralHex);
  return { ...line, summary: summarise(live.public, answers, []), drawing, notice: null };
}

export async function saveTemplate(
  tx: Services,
  author: Author,
  { company_id, pricing }: { company_id: number; pricing: Pricing },
  input: Input,
): Promise<number> {
  const line = lineOf(pricing, input);
  await lock(tx, `templates ${company_id}`);
  const others = await tx.db.selectFrom('templates').select('id').where('company_id', '=', company_id).execute();
  if (others.length >= MAX_TEMPLATES) throw invalid('templates', texts.full);
  const { name, description } = input;
  const { id } = await tx.db
    .insertInto('templates')
    .values({ company_id, user_id: author?.id, name, description, line: toJson(line), created_at: timestamp(tx) })
    .returning('id')
    .executeTakeFirstOrThrow();
  await record(tx, author, { action: 'template.saved', subject_id: id, company_id });
  return id;
}
