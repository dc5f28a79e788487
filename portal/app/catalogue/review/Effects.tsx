import { type ReactElement, useState } from 'react';
import type { ProductEffect, Review, Sample } from '../../../../shared/api/catalogue/proof.ts';
import { formatShare } from '../../../../shared/catalogue/compare-grids.ts';
import { formatEuro } from '../../../../shared/pricing/money.ts';
import { formatNumber } from '../../../../shared/text/numbers.ts';
import { Badge } from '../../../../widget/ui/Badge.tsx';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Card } from '../../kit/Card.tsx';
import { type Column, Table } from '../../kit/Table.tsx';
import { Answers, ListedPrice } from '../cases/CaseTable.tsx';
import { Amounts, Share } from './Amounts.tsx';
import { texts } from './texts.ts';

const words = texts.effects;
const STEP = 10;

const productColumns: Column<ProductEffect>[] = [
  { title: words.product, cell: ({ title }) => title },
  { title: words.tried, align: 'right', minor: true, cell: ({ tried }) => formatNumber(tried) },
  { title: words.changed, align: 'right', cell: ({ changed, lost }) => formatNumber(changed - lost) },
  { title: words.lost, align: 'right', cell: ({ lost }) => (lost > 0 ? <Badge tone="warning">{lost}</Badge> : '0') },
  {
    title: words.range,
    align: 'right',
    nowrap: true,
    cell: ({ range }) => [...new Set(range?.map(formatShare))].join(` ${words.to} `) || '–',
  },
];

const sampleColumns: Column<Sample>[] = [
  {
    title: words.sample,
    cell: ({ title, sizes, origin, after }) => (
      <span>
        <strong>{title}</strong> <span className="nowrap">{sizes}</span>
        <span className="catalogue-note">{[origin, after.reason].filter(Boolean).join(' · ')}</span>
      </span>
    ),
  },
  {
    title: texts.amounts.before,
    align: 'right',
    nowrap: true,
    cell: ({ before }) => (before.price === 'unmakeable' ? texts.amounts.isNew : <ListedPrice price={before.price} />),
  },
  {
    title: texts.amounts.after,
    align: 'right',
    nowrap: true,
    cell: ({ after }) => <ListedPrice price={after.price} />,
  },
  { title: words.range, align: 'right', cell: ({ share, odd }) => <Share share={share} odd={odd} /> },
];

function SampleDetails({ before, after, summary }: Sample): ReactElement {
  const sum = ({ lines }: Sample['before'], wanted: string): number | null =>
    lines.reduce<number | null>((total, { label, cents }) => (label === wanted ? (total ?? 0) + cents : total), null);
  const labels = new Set([...after.lines, ...before.lines].map(({ label }) => label));
  const rows = [...labels].map((place) => {
    const [was = null, now = null] = [before, after].map((side) => sum(side, place));
    const [old = null, next = null] = [was, now].map((cents) => (cents === null ? null : formatEuro(cents)));
    return {
      place,
      before: old,
      after: next,
      share: was && now !== null && was !== now ? now / was - 1 : null,
      odd: false,
    };
  });
  return (
    <div className="stack">
      {after.price !== 'unmakeable' && rows.length > 0 && <Amounts label={words.line} rows={rows} />}
      <Answers summary={summary} />
    </div>
  );
}

function More({ rest, onClick }: { rest: number; onClick(): void }): ReactElement | null {
  if (rest <= 0) return null;
  return (
    <div className="review-more">
      <Button variant="ghost" small onClick={onClick}>
        {words.more} ({formatNumber(rest)})
      </Button>
    </div>
  );
}

/** What the changes do to real products: per product, and then line by line. */
export function Effects({ review: { effects, samples } }: { review: Review }): ReactElement {
  const [slug, setSlug] = useState<string>();
  const [shown, setShown] = useState({ products: STEP, samples: STEP });
  const only = effects.find(({ product }) => product === slug);
  const rows = samples.filter(({ product }) => !only || product === only.product);
  if (effects.length === 0) return <p className="muted">{texts.untouched}</p>;
  return (
    <>
      <Card flush>
        <Table
          label={words.products}
          rows={effects.slice(0, shown.products)}
          columns={productColumns}
          rowKey={({ product }) => product}
          onOpen={effects.length > 1 ? ({ product }) => setSlug(product) : undefined}
        />
        <More rest={effects.length - shown.products} onClick={() => setShown({ ...shown, products: effects.length })} />
      </Card>
      <div className="row row-between">
        <h3 className="review-heading">{only ? words.samplesOf(only.title) : words.samples}</h3>
        {only && (
          <Button small onClick={() => setSlug(undefined)}>
            {words.showAll}
          </Button>
        )}
      </div>
      {rows.length === 0 ? (
        <p className="muted">{words.same}</p>
      ) : (
        <Card flush>
          <Table
            label={words.samples}
            rows={rows.slice(0, shown.samples)}
            columns={sampleColumns}
            rowKey={(sample) => samples.indexOf(sample)}
            expand={(sample) => <SampleDetails {...sample} />}
          />
          <More
            rest={rows.length - shown.samples}
            onClick={() => setShown({ ...shown, samples: shown.samples + 3 * STEP })}
          />
        </Card>
      )}
    </>
  );
}
