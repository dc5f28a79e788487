import { Plus, Puzzle } from 'lucide';
import { type ReactElement, useState } from 'react';
import { type Article, listArticles, listPartCategories } from '../../../../shared/api/lines/parts.ts';
import { Badge } from '../../../../widget/ui/Badge.tsx';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Money } from '../../../../widget/ui/Money.tsx';
import { DataTable } from '../../kit/DataTable.tsx';
import { Loaded } from '../../kit/Loaded.tsx';
import { PageHeader } from '../../kit/PageHeader.tsx';
import { useList } from '../../kit/useList.ts';
import { useQuery } from '../../kit/useQuery.ts';
import { useDestination } from '../product/destination.ts';
import { Categories } from './Categories.tsx';
import { PartDialog } from './PartDialog.tsx';
import './parts.css';
import { texts } from './texts.ts';

function Price({ article, vatIncluded }: { article: Article; vatIncluded: boolean }): ReactElement {
  return (
    <span>
      {article.net && !vatIncluded && (
        <span title={texts.netHint}>
          <Badge>{texts.net}</Badge>{' '}
        </span>
      )}
      {article.on_request ? (
        texts.onRequest
      ) : (
        <Money cents={vatIncluded ? article.consumer_cents : article.purchase_cents} />
      )}
      <span className="parts-per muted small">{article.unit === 'MM' && texts.perMetre}</span>
    </span>
  );
}

export default function PartsPage(): ReactElement {
  // In quote mode a consumer may look on, so no purchase price shows.
  const { vatIncluded } = useDestination().stores.cart;
  const tree = useQuery(listPartCategories, { articles: false });
  const list = useList(listArticles, { sort: { by: 'code', direction: 'asc' }, filters: ['category'] });
  const [chosen, setChosen] = useState<Article | null>(null);
  // The list's own, which is newer after a refused price.
  const article = chosen && (list.data?.data.find(({ code }) => code === chosen.code) ?? chosen);

  return (
    <>
      <PageHeader title={texts.title} subtitle={texts.subtitle} />
      <div className="parts">
        <div>
          <Loaded query={tree} lines={1} inline>
            {({ categories }) => <Categories categories={categories} {...list.filter('category')} />}
          </Loaded>
        </div>
        <DataTable
          label={texts.title}
          list={list}
          search={texts.search}
          rowKey={({ code }) => code}
          onOpen={(row) => setChosen(row)}
          empty={{ icon: Puzzle, title: texts.empty }}
          actions={(row) => (
            <Button small icon={Plus} label={texts.addNamed(row.name)} onClick={() => setChosen(row)} />
          )}
          columns={[
            { title: texts.code, sort: 'code', nowrap: true, cell: ({ code }) => code },
            { title: texts.name, sort: 'name', cell: ({ name }) => name },
            { title: texts.unit, cell: ({ unit, per }) => per ?? texts.units[unit] },
            {
              title: vatIncluded ? texts.price : texts.cost,
              sort: vatIncluded ? 'consumer_price' : 'price',
              align: 'right',
              nowrap: true,
              cell: (row) => <Price article={row} vatIncluded={vatIncluded} />,
            },
          ]}
        />
      </div>
      {article && <PartDialog article={article} onRefused={list.reload} onClose={() => setChosen(null)} />}
    </>
  );
}
