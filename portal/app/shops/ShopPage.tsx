import { type ReactElement, useMemo, useState } from 'react';
import type { InputOf } from '../../../shared/api/endpoint.ts';
import { listProducts, type ProductCard } from '../../../shared/api/lines/products.ts';
import { changeShop, getShop, readColour, type ShopSettings } from '../../../shared/api/shops/shops.ts';
import { formatEuro, VAT_PERCENT } from '../../../shared/pricing/money.ts';
import { consumerCents } from '../../../shared/pricing/selling.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Checkbox, TextField } from '../../../widget/ui/Field.tsx';
import { api } from '../core/api.ts';
import { AmountField } from '../kit/AmountField.tsx';
import { Card } from '../kit/Card.tsx';
import { Form } from '../kit/Form.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { PageHeader } from '../kit/PageHeader.tsx';
import { toAnchor } from '../kit/to-anchor.ts';
import { toast } from '../kit/toast.tsx';
import { type FormState, useForm } from '../kit/useForm.ts';
import { useQuery } from '../kit/useQuery.ts';
import { Counts } from './Counts.tsx';
import { addressError, OriginsField, type OriginValues, withTyped } from './OriginsField.tsx';
import { Preview } from './Preview.tsx';
import { Snippet } from './Snippet.tsx';
import { texts } from './texts.ts';
import './shops.css';

const EXAMPLE = { list_cents: 100_000, vat_included: true, lines: [] };
const DEFAULT_ACCENT = '#b8430f';

interface Values extends OriginValues, Pick<ShopSettings, 'products' | 'show_prices' | 'count_visits'> {
  markup_basis_points: number | null;
  accent: string;
}

function valuesOf({ key: _, server: __, accent, ...settings }: ShopSettings): Values {
  return { ...settings, address: '', accent: accent ?? '' };
}

function inputOf(values: Values): InputOf<typeof changeShop> {
  const { products, show_prices, count_visits, markup_basis_points, accent } = values;
  return {
    origins: withTyped(values),
    products,
    show_prices,
    count_visits,
    markup_basis_points: markup_basis_points ?? 0,
    accent: accent.trim() || null,
  };
}

function markupHint(markup: number, vatPercent: number): string {
  const example = texts.becomes(formatEuro(EXAMPLE.list_cents), formatEuro(consumerCents(EXAMPLE, markup, vatPercent)));
  const other = vatPercent !== VAT_PERCENT;
  return [other && texts.otherVat(vatPercent), (markup || other) && example, texts.markupHint]
    .filter(Boolean)
    .join(' ');
}

export default function ShopPage(): ReactElement {
  const shop = useQuery(getShop, {});
  const products = useQuery(listProducts, {});
  return (
    <>
      <PageHeader title={texts.title} subtitle={texts.subtitle} />
      <Loaded query={shop} lines={12}>
        {(settings) => (
          <Loaded query={products} lines={12}>
            {(cards) => <Shop shop={settings} cards={cards} onSaved={shop.set} />}
          </Loaded>
        )}
      </Loaded>
    </>
  );
}

function Products({ form, cards }: { form: FormState<Values>; cards: ProductCard[] }): ReactElement {
  const chosen = form.values.products;
  const choose = (products: string[] | null): void => form.set({ products });
  return (
    <div className="shop-products">
      <Checkbox
        label={texts.allProducts}
        checked={chosen === null}
        error={form.errors.products}
        onValue={(all) => choose(all ? null : cards.map(({ slug }) => slug))}
      />
      {chosen &&
        cards.map(({ slug, title }) => (
          <Checkbox
            key={slug}
            label={title}
            checked={chosen.includes(slug)}
            onValue={(on) => choose(on ? [...chosen, slug] : chosen.filter((other) => other !== slug))}
          />
        ))}
    </div>
  );
}

interface ShopProps {
  shop: ShopSettings;
  cards: ProductCard[];
  onSaved(shop: ShopSettings): void;
}

/** It saves on request, not while typing: half a markup must never reach a live website. */
function Shop({ shop, cards, onSaved }: ShopProps): ReactElement {
  const form = useForm<Values>({
    initial: valuesOf(shop),
    draft: 'shop',
    validate: (values) => ({ address: addressError(values) }),
    async submit(_, { edited }): Promise<void> {
      const saved = await api(changeShop, edited(inputOf));
      onSaved(saved);
      form.reset(valuesOf(saved));
      toast.success(texts.saved);
    },
  });
  const { values, changed } = form;
  const markup = values.markup_basis_points ?? 0;
  const accent = readColour(values.accent);
  const offered = useMemo(
    () => cards.filter(({ slug }) => values.products?.includes(slug) ?? true),
    [cards, values.products],
  );
  // Below the counts and the preview, which arrive later, it would be pushed out of view again.
  const [cameForCode] = useState(location.hash === '#code');
  const snippet = (
    <div id="code" ref={toAnchor}>
      <Snippet shop={shop} offered={offered} />
    </div>
  );

  return (
    <div className="split shop">
      <Form form={form}>
        <Card title={texts.websites} subtitle={texts.websitesText}>
          <OriginsField form={form} />
        </Card>
        <Card title={texts.prices}>
          <Checkbox label={texts.showPrices} hint={texts.showPricesHint} {...form.check('show_prices')} />
          <AmountField
            label={texts.markup}
            hint={markupHint(markup, shop.consumer_vat_percent)}
            unit="%"
            {...form.field('markup_basis_points')}
          />
          <div className="shop-accent">
            <TextField
              label={texts.accent}
              hint={texts.accentHint}
              placeholder={DEFAULT_ACCENT}
              spellCheck={false}
              {...form.field('accent')}
            />
            <input
              type="color"
              aria-label={texts.pickAccent}
              value={accent ?? DEFAULT_ACCENT}
              onChange={(event) => form.set({ accent: event.currentTarget.value })}
            />
          </div>
        </Card>
        <Card title={texts.products}>
          <Products form={form} cards={cards} />
        </Card>
        <Card title={texts.counting}>
          <Checkbox label={texts.countVisits} hint={texts.countVisitsHint} {...form.check('count_visits')} />
        </Card>
        <div className="row shop-save" data-changed={changed}>
          <Button type="submit" variant="primary" busy={form.busy}>
            {texts.save}
          </Button>
          {changed && (
            <Button variant="ghost" onClick={() => form.reset()}>
              {texts.undo}
            </Button>
          )}
        </div>
      </Form>
      <div className="stack">
        {cameForCode && snippet}
        <Counts on={shop.count_visits} />
        <Preview
          vatPercent={shop.consumer_vat_percent}
          offered={offered}
          accent={accent}
          markup={values.show_prices ? markup : null}
        />
        {!cameForCode && snippet}
      </div>
    </div>
  );
}
