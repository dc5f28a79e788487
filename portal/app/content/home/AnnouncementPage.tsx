import type { ReactElement } from 'react';
import { getAnnouncement } from '../../../../shared/api/content/home.ts';
import type { PageProps } from '../../core/page.ts';
import { Html } from '../../kit/Html.tsx';
import { Loaded } from '../../kit/Loaded.tsx';
import { PageHeader } from '../../kit/PageHeader.tsx';
import { useQuery } from '../../kit/useQuery.ts';
import { Dateline } from './NewsList.tsx';
import { texts } from './texts.ts';

export default function AnnouncementPage({ params }: PageProps): ReactElement {
  const query = useQuery(getAnnouncement, { id: Number(params.id) || 0 });
  return (
    <Loaded query={query} lines={8}>
      {(item) => (
        <article className="stack narrow">
          <PageHeader
            title={item.title}
            subtitle={<Dateline {...item} />}
            back={{ href: '/nieuws', label: texts.allNews }}
          />
          {item.image_path_url && <img className="news-picture" src={item.image_path_url} alt="" />}
          <Html html={item.description} />
        </article>
      )}
    </Loaded>
  );
}
