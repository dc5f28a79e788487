import { type ReactElement, useState } from 'react';
import { type Announcement, listAnnouncements } from '../../../../shared/api/content/home.ts';
import type { Page } from '../../../../shared/api/fields.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { api } from '../../core/api.ts';
import { Card } from '../../kit/Card.tsx';
import { Loaded } from '../../kit/Loaded.tsx';
import { PageHeader } from '../../kit/PageHeader.tsx';
import { useAction } from '../../kit/useAction.ts';
import { useQuery } from '../../kit/useQuery.ts';
import { NewsList } from './NewsList.tsx';
import { texts } from './texts.ts';

const PER_PAGE = 5;

function Growing({ first }: { first: Page<Announcement> }): ReactElement {
  const [page, setPage] = useState(first);
  const more = useAction(async () => {
    const next = await api(listAnnouncements, { per_page: PER_PAGE, page: page.current_page + 1 });
    // One that was published meanwhile pushes another onto the next page.
    const unseen = next.data.filter(({ id }) => !page.data.some((shown) => shown.id === id));
    setPage({ ...next, data: [...page.data, ...unseen] });
  });
  return (
    <>
      <NewsList items={page.data} heading="h2" />
      {page.current_page < page.last_page && (
        <Button wide busy={more.busy} onClick={() => more.run()}>
          {texts.loadMore}
        </Button>
      )}
    </>
  );
}

export default function NewsPage(): ReactElement {
  const query = useQuery(listAnnouncements, { per_page: PER_PAGE });
  return (
    <>
      <PageHeader title={texts.news} back={{ href: '/', label: texts.home }} />
      <Card className="narrow">
        <Loaded query={query} lines={10}>
          {(first) => <Growing first={first} />}
        </Loaded>
      </Card>
    </>
  );
}
