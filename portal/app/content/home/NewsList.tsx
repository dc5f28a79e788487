import { Newspaper } from 'lucide';
import type { ReactElement } from 'react';
import type { Announcement } from '../../../../shared/api/content/home.ts';
import { formatDate } from '../../../../shared/text/dates.ts';
import { Badge } from '../../../../widget/ui/Badge.tsx';
import { Icon } from '../../../../widget/ui/Icon.tsx';
import { EmptyState } from '../../kit/EmptyState.tsx';
import './news.css';
import { texts } from './texts.ts';

export function Dateline({ tag, date }: Pick<Announcement, 'tag' | 'date'>): ReactElement {
  return (
    <span className="row muted small">
      {tag && <Badge>{tag}</Badge>}
      <time dateTime={date}>{formatDate(date)}</time>
    </span>
  );
}

/** `heading` is the level of the titles, one below that of the list. */
export function NewsList({ items, heading: Heading }: { items: Announcement[]; heading: 'h2' | 'h3' }): ReactElement {
  if (items.length === 0) return <EmptyState icon={Newspaper} title={texts.noNews} />;
  return (
    <ul className="plain-list news-list">
      {items.map((item) => (
        <li key={item.id}>
          <div className="picture">
            {item.image_path_url ? (
              <img src={item.image_path_url} alt="" loading="lazy" />
            ) : (
              <Icon icon={Newspaper} size={24} />
            )}
          </div>
          <div>
            <Heading>
              <a href={`/nieuws/${item.id}`}>{item.title}</a>
            </Heading>
            <p className="muted news-excerpt">{item.excerpt}</p>
            <Dateline {...item} />
          </div>
        </li>
      ))}
    </ul>
  );
}
