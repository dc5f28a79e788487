import { MAX_LINES, MAX_REFERENCE, quantityError } from '../api/limits.ts';
import type { LineDraft } from '../api/line.ts';
import type { ShopLine, ShopPrices } from '../api/shops/embed.ts';
import { formatEuro, VAT_PERCENT } from '../pricing/money.ts';
import { Failure } from './failure.ts';
import type { KeyValueStorage, LineKeeper, Price } from './ports.ts';
import { STORE_TEXTS } from './texts.ts';

export interface LocalKeeperOptions {
  /** Checks and prices drafts, in order. One that cannot be made comes back with `makeable: false` and its reason. */
  price(drafts: ShopLine[]): Promise<ShopPrices>;
  /** Without it, or where it refuses, the lines live in memory. */
  storage?: KeyValueStorage;
  /** Starts the key of each line. */
  prefix?: string;
}

type KeptLine = ShopPrices['lines'][number];

/** `at` gives a line its place in the cart. */
type Entry = { at: number; line: KeptLine };

const VERSION = 1;

const isText = (value: unknown): value is string => typeof value === 'string';

export function asShopLine({ id, product, answers = {}, assumed, quantity, reference }: LineDraft): ShopLine {
  return { id, product, answers, assumed, quantity, reference };
}

/** The price in a shop's answer for one line. */
export function priceIn({ lines: [line], charges }: ShopPrices): Price {
  if (!line?.makeable) throw new Failure('refused', line?.notice ?? '');
  return { cents: line.consumer_cents, advice: line.advice, charges: charges.map(({ label }) => label) };
}

/** All that charges follow from. */
const contentOf = (lines: KeptLine[]): string =>
  JSON.stringify(lines.map((line) => [line.product, line.answers, line.quantity]));

/** Reads a stored line, mending what it can. Only the product and its answers are beyond repair. */
function revive(id: string, stored: string): Entry | null {
  try {
    const { version, at, line } = JSON.parse(stored);
    const { product, title, reference, quantity, answers, summary, notice, consumer_cents } = line;
    const readable = Object.values(answers).every((answer) => isText(answer) || Number.isFinite(answer));
    if (version !== VERSION || !/^[\w.:-]{1,80}$/.test(id) || !/^[\w-]{1,100}$/.test(product.trim())) return null;
    if (!readable || Array.isArray(answers)) return null;
    const counted = typeof quantity === 'number' && !quantityError(quantity);
    const named = isText(reference) && reference.length <= MAX_REFERENCE;
    // A shop may have hidden its prices since this notice named them.
    const told = isText(notice) && (consumer_cents !== null || !notice.includes('€'));
    return {
      at: Number(at) || 0,
      line: {
        id,
        product,
        title: isText(title) ? title : product,
        reference: named ? reference : '',
        remark: '',
        quantity: counted ? quantity : 1,
        mounting: null,
        answers,
        assumed: Array.isArray(line.assumed)
          ? Object.keys(answers).filter((code) => line.assumed.includes(code))
          : undefined,
        summary: Array.isArray(summary) ? summary.filter((entry) => isText(entry?.title) && isText(entry.value)) : [],
        part: null,
        drawing: null,
        catalogue_version: Number(line.catalogue_version) || 0,
        makeable: line.makeable !== false,
        notice: counted && named ? (told ? notice : null) : STORE_TEXTS.repaired,
        consumer_cents: Number.isInteger(consumer_cents) ? consumer_cents : null,
        consumer_vat_percent: /^\d\d?$/.test(line.consumer_vat_percent) ? +line.consumer_vat_percent : VAT_PERCENT,
        charged: !!line.charged,
      },
    };
  } catch {
    return null;
  }
}

/** Keeps each line under a key of its own, so that two tabs never write over each other's lines. */
export function localKeeper({ price, storage, prefix = '' }: LocalKeeperOptions): LineKeeper {
  /** What storage would not take; null for what it would not remove. */
  const memory = new Map<string, string | null>();
  // A drawing becomes markup, so it is only ever taken from the server. So is all that `revive` does not read.
  const served = new Map<string, KeptLine>();
  let last: ShopPrices | undefined;
  let unreadable: string[] = [];
  let lost = 0;

  function entries(): Entry[] {
    const stored = new Map<string, string | null>();
    try {
      for (let index = 0; storage && index < storage.length; index++) {
        const key = storage.key(index);
        if (key?.startsWith(prefix)) stored.set(key.slice(prefix.length), storage.getItem(key));
      }
    } catch {
      // Forbidden storage holds nothing.
    }
    const found: Entry[] = [];
    unreadable = [];
    for (const [id, text] of new Map([...stored, ...memory])) {
      const entry = text !== null && revive(id, text);
      if (entry)
        found.push({ ...entry, line: { ...served.get(id), ...entry.line, drawing: served.get(id)?.drawing ?? null } });
      else if (text !== null) unreadable.push(id);
    }
    lost = Math.max(lost, unreadable.length);
    return found.sort((a, b) => a.at - b.at || (a.line.id < b.line.id ? -1 : 1));
  }

  function write(id: string, entry?: Entry): void {
    const text = entry ? JSON.stringify({ version: VERSION, ...entry, line: { ...entry.line, drawing: null } }) : null;
    if (entry) served.set(id, entry.line);
    memory.set(id, text);
    try {
      if (text) storage?.setItem(prefix + id, text);
      else storage?.removeItem(prefix + id);
      if (storage) memory.delete(id);
    } catch {
      // Full or forbidden: the line stays in memory.
    }
  }

  const lines = (): KeptLine[] => entries().map(({ line }) => line);
  const find = (id: string): Entry | undefined => entries().find(({ line }) => line.id === id);

  async function ask(drafts: ShopLine[]): Promise<KeptLine[]> {
    if (!drafts.length) return [];
    last = await price(drafts);
    return last.lines;
  }

  async function accept(drafts: LineDraft[]): Promise<KeptLine[]> {
    const priced = await ask(drafts.map(asShopLine));
    priced.forEach(({ makeable, notice, consumer_cents: cents }, index) => {
      const seen = drafts[index]?.expected_cents;
      if (!makeable) throw new Failure('refused', notice ?? '');
      if (seen && cents && seen !== cents) throw new Failure('refused', priceChanged(seen, cents));
    });
    return priced;
  }

  return {
    peek: () => ({ lines: lines(), lost }),
    async charges(kept: KeptLine[]) {
      if (!kept.some(({ charged }) => charged)) return [];
      if (!last || contentOf(last.lines) !== contentOf(kept)) last = await price(kept.map(asShopLine));
      return last.charges;
    },
    async load() {
      const asked = lines();
      const priced = await ask(
        asked.map((line) => ({ ...asShopLine(line), catalogue_version: line.catalogue_version })),
      );
      // Another tab may have changed or removed a line while the server answered.
      for (const { at, line: old } of entries()) {
        const index = asked.findIndex(({ id }) => id === old.id);
        const fresh = priced[index];
        if (!fresh || JSON.stringify(asked[index]?.answers) !== JSON.stringify(old.answers)) continue;
        const [from, to] = [old.consumer_cents, fresh.consumer_cents];
        const news = [fresh.notice, from && to && from !== to && priceChanged(from, to)].filter(Boolean).join(' ');
        const kept = fresh.makeable ? fresh : { ...old, makeable: false, consumer_cents: null };
        const { quantity, reference } = old;
        write(old.id, {
          at,
          line: { ...kept, quantity, reference, notice: news || (old.makeable ? old.notice : null) },
        });
      }
      for (const id of unreadable) write(id);
      return lines();
    },
    async add(drafts) {
      if (lines().length + drafts.length > MAX_LINES) throw new Failure('refused', STORE_TEXTS.tooManyLines(MAX_LINES));
      const priced = await accept(drafts);
      let at = Math.max(Date.now(), entries().at(-1)?.at ?? 0);
      for (const line of priced) write(line.id, { at: ++at, line });
      return lines();
    },
    async change(changes) {
      const current = (id: string): Entry => {
        const entry = find(id);
        if (!entry) throw new Failure('refused', STORE_TEXTS.lineGone);
        return entry;
      };
      // A quantity or reference does not touch the unit price, so it is kept without the server.
      const redone = changes.filter((change) => change.answers || 'assumed' in change);
      const priced = await accept(redone.map((change) => ({ ...current(change.id).line, ...change })));
      const changed = changes.map(({ id, quantity, reference }): Entry => {
        const { at, line: old } = current(id);
        const line = priced.find((fresh) => fresh.id === id) ?? old;
        const fields = { quantity: quantity ?? old.quantity, reference: reference?.trim() ?? old.reference };
        return { at, line: { ...line, ...fields, notice: line.makeable ? null : line.notice } };
      });
      for (const entry of changed) write(entry.line.id, entry);
      return lines();
    },
    async remove(ids) {
      for (const id of ids ?? lines().map((line) => line.id)) write(id);
      return lines();
    },
  };
}

function priceChanged(from: number, to: number): string {
  return STORE_TEXTS.priceChanged(formatEuro(from), formatEuro(to));
}
