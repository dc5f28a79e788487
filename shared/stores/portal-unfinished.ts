import { type Api, newId } from '../api/client.ts';
import { checkClearStorage, getConfiguratorData, saveConfiguratorData } from '../api/lines/products.ts';
import { createDraft, type DraftStorage } from './draft.ts';
import type { Unfinished, UnfinishedKeeper } from './ports.ts';
import { createQueue } from './queue.ts';

const FORMAT = 1;

type ByProduct = Record<string, Unfinished>;

function read(data: string | null): ByProduct {
  try {
    const saved = JSON.parse(data ?? '');
    return saved.version === FORMAT ? { ...saved.products } : {};
  } catch {
    return {};
  }
}

/** One record on the server holds the unfinished configuration of each product; the browser keeps its id. */
export function portalUnfinished(api: Api, storage: DraftStorage): UnfinishedKeeper {
  const keptId = createDraft<number>(() => storage, 'lamel:1:configurator-data');
  /** Changes with every save. After another tab's, the record is read again, or the next save would undo it. */
  const writer = createDraft<string>(() => storage, 'lamel:1:configurator-writer');
  const inTurn = createQueue();
  let id: number | null = null;
  let known: { products: ByProduct; writer: string | null } | undefined;

  function remember(next: number | null): void {
    id = next;
    keptId.write(next);
  }

  async function fetchSaved(): Promise<ByProduct> {
    const stored = keptId.read();
    if (!stored || !/^[1-9]\d{0,8}$/.test(`${stored}`)) return {};
    const [saved, check] = await Promise.all([
      api(getConfiguratorData, { id: stored }),
      api(checkClearStorage, { cacheid: `${stored}` }).catch(() => ({ clear: false })),
    ]);
    remember(check.clear || saved.status === 'reset' ? null : stored);
    return id === null ? {} : read(saved.data);
  }

  async function current(): Promise<ByProduct> {
    const last = writer.read();
    if (!known || known.writer !== last) known = { products: await fetchSaved(), writer: last };
    return known.products;
  }

  async function send(products: ByProduct): Promise<void> {
    const hadId = id !== null;
    const data = JSON.stringify({ version: FORMAT, products });
    const saved = await api(saveConfiguratorData, { id, data }, { keepalive: true });
    remember(saved.status === 'reset' ? null : saved.id);
    if (saved.status === 'reset' && hadId) return send(products);
    writer.write(newId());
    known = { products, writer: writer.read() };
  }

  return {
    load: (product) =>
      inTurn(async () => {
        const products = await current();
        return Object.hasOwn(products, product) ? (products[product] ?? null) : null;
      }),
    save: (product, unfinished) =>
      inTurn(async () => {
        const products = await current();
        if (unfinished) products[product] = unfinished;
        else delete products[product];
        await send(products);
      }),
  };
}
