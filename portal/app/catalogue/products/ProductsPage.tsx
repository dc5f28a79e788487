import { Blinds, Plus } from 'lucide';
import { type ReactElement, useState } from 'react';
import { getCatalogueDraft, type ProductRow, productItem } from '../../../../shared/api/catalogue/admin.ts';
import { gridTitle } from '../../../../shared/pricing/grid.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { DrawingView } from '../../../../widget/ui/DrawingView.tsx';
import { Card } from '../../kit/Card.tsx';
import { EmptyState } from '../../kit/EmptyState.tsx';
import { LinkButton } from '../../kit/LinkButton.tsx';
import { Loaded } from '../../kit/Loaded.tsx';
import { PageHeader } from '../../kit/PageHeader.tsx';
import { type Column, Table } from '../../kit/Table.tsx';
import { useQuery } from '../../kit/useQuery.ts';
import { DraftNotice, needsProduct, StateBadge } from '../DraftNotice.tsx';
import { itemLink } from '../links.ts';
import { texts as common } from '../texts.ts';
import { NewProductDialog } from './NewProductDialog.tsx';
import './products.css';
import { texts } from './texts.ts';

const columns: Column<ProductRow>[] = [
  {
    title: texts.product,
    cell: ({ title, image_path, drawing }) => (
      <span className="editor-product">
        <span className="picture" aria-hidden="true">
          {image_path ? <img src={image_path} alt="" /> : drawing && <DrawingView drawing={drawing} thumbnail />}
        </span>
        {title}
      </span>
    ),
  },
  { title: texts.tabs.features, cell: ({ steps }) => steps },
  { title: texts.grids, minor: true, cell: ({ grids }) => grids.map(gridTitle).join(', ') || '–' },
  { title: common.status, cell: ({ state }) => <StateBadge state={state} /> },
];

export default function ProductsPage(): ReactElement {
  const overview = useQuery(getCatalogueDraft, {});
  const priced = !!overview.data && needsProduct(overview.data);
  const [adding, setAdding] = useState(false);
  return (
    <>
      <PageHeader title={texts.title} subtitle={texts.subtitle}>
        <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
          {texts.add}
        </Button>
      </PageHeader>
      {!priced && <DraftNotice overview={overview.data} />}
      <Loaded query={overview}>
        {({ products }) => (
          <Card flush>
            {products.length > 0 ? (
              <Table
                label={texts.title}
                rows={products}
                columns={columns}
                rowKey={({ slug }) => slug}
                href={({ slug }) => itemLink(productItem(slug))}
              />
            ) : (
              <EmptyState icon={Blinds} title={texts.empty} text={priced ? texts.pricedText : texts.emptyText}>
                {!priced && <LinkButton href="/beheer/prijslijsten">{texts.toPriceLists}</LinkButton>}
              </EmptyState>
            )}
          </Card>
        )}
      </Loaded>
      {adding && overview.data && <NewProductDialog overview={overview.data} onClose={() => setAdding(false)} />}
    </>
  );
}
