import type { ReactElement } from 'react';
import { listAnnouncements } from '../../../../shared/api/first-screen.ts';
import { Card } from '../../kit/Card.tsx';
import { LinkButton } from '../../kit/LinkButton.tsx';
import { Loaded } from '../../kit/Loaded.tsx';
import { useQuery } from '../../kit/useQuery.ts';
import { NewsList } from './NewsList.tsx';
import { texts } from './texts.ts';

export function LatestNews(): ReactElement {
  const query = useQuery(listAnnouncements, {});
  const all = query.data?.total !== 0 && (
    <LinkButton variant="link" small href="/nieuws">
      {texts.allNews}
    </LinkButton>
  );
  return (
    <Card className="home-news" title={texts.news} actions={all}>
      <Loaded query={query} lines={8} inline>
        {({ data }) => <NewsList items={data} heading="h3" />}
      </Loaded>
    </Card>
  );
}
