import { parseArgs } from 'node:util';
import { array, type Infer, integer, nullable, number, optional, record, size, string, type, union } from 'superstruct';
import { MAX_PART_MM, MAX_QUANTITY, MIN_PART_MM } from '../../../../shared/api/limits.ts';
import { PART } from '../../../../shared/api/line.ts';
import { pathText } from '../../../../shared/catalogue/fault.ts';
import type { ChargedLine } from '../../../../shared/pricing/charges.ts';
import { partPrice } from '../../../../shared/pricing/parts.ts';
import { PriceError } from '../../../../shared/pricing/price.ts';
import { LIST_TERMS, purchaseCents } from '../../../../shared/pricing/selling.ts';
import { quoted } from '../../../../shared/text/cause.ts';
import { parseJsonFile } from '../../catalogue/json-file.ts';
import { compileCatalogue, type LiveCatalogue, type LiveProduct } from '../../catalogue/live.ts';
import { CatalogueError, loadCatalogue, readLimited } from '../../catalogue/load.ts';
import { printJson, productNamed, Refused, readAnswers, refused } from './answers.ts';

const Line = type({
  product: string(),
  answers: optional(record(string(), union([string(), number()]))),
  part: optional(
    nullable(type({ code: string(), length_mm: optional(nullable(size(integer(), MIN_PART_MM, MAX_PART_MM))) })),
  ),
  quantity: optional(size(integer(), 1, MAX_QUANTITY)),
});
const Order = type({ lines: array(Line) });

type Priced = ChargedLine & { list_cents: number | null };

export async function run(args: string[]): Promise<number> {
  const [dir, file, extra] = parseArgs({ args, allowPositionals: true }).positionals;
  if (!dir || !file || extra) {
    console.error('Usage: lamel price DIR FILE');
    return 2;
  }
  return printJson(async () => {
    const { lines } = await readOrder(file);
    const catalogue = await compileCatalogue(0, (await loadCatalogue(dir, { cases: 'unread' })).catalogue);
    const priced = lines.map((line, index) => {
      try {
        return priceLine(catalogue, line);
      } catch (error) {
        throw error instanceof Refused || error instanceof PriceError
          ? new Refused(`${file}: lines[${index}]: ${error.message}`)
          : error;
      }
    });
    const charges = catalogue.charges(priced, LIST_TERMS, true);
    const lacking = charges.find(({ status }) => status === 'unavailable');
    if (lacking) throw new Refused(`${file}: the charge ${quoted(lacking.label)} has no value for these lines`);
    return {
      lines: priced.map(({ list_cents }) => ({ list_cents })),
      charges: charges.map(({ label, list_cents }) => ({ label, cents: list_cents })),
    };
  });
}

async function readOrder(file: string): Promise<Infer<typeof Order>> {
  const content = await readLimited(file);
  if (!(content instanceof Uint8Array)) throw new Refused(`${file}: ${content.en}`);
  const { value, faults } = parseJsonFile(content);
  if (faults.length > 0) throw new CatalogueError(faults.map((fault) => ({ ...fault, severity: 'error', file })));
  const [failure, order] = Order.validate(value);
  if (order) return order;
  throw new Refused([file, pathText(failure.path), failure.failures()[0]?.message].filter(Boolean).join(': '));
}

function priceLine(
  { data, products, parts }: LiveCatalogue,
  { product, quantity = 1, ...line }: Infer<typeof Line>,
): Priced {
  if (product === PART) {
    const part = parts.get(line.part?.code ?? '');
    const length = line.part?.length_mm ?? null;
    if (!part) throw new Refused(`There is no part ${quoted(line.part?.code ?? '')}`);
    if ((part.unit === 'MM') !== (length !== null))
      throw new Refused('A part has a length_mm exactly when it is sold by length');
    const cents = part.on_request ? null : partPrice(part, length, 0, 0).purchase_cents;
    return { product, answers: {}, quantity, list_cents: cents, purchase_cents: cents };
  }
  const live = products.get(productNamed(data, product).slug) as LiveProduct;
  const given = readAnswers(live.product, Object.entries(line.answers ?? {}));
  const verdict = live.engine.check(given);
  if (!verdict.ok) throw refused(verdict.refusal, given);
  const price = live.price(verdict.answers);
  const purchase_cents = price.on_request ? null : purchaseCents(price, 0);
  return { product, answers: verdict.answers, quantity, list_cents: price.list_cents, purchase_cents };
}
