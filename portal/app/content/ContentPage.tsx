import type { ReactElement } from 'react';
import { getPage } from '../../../shared/api/content/pages.ts';
import type { PageProps } from '../core/page.ts';
import { Html } from '../kit/Html.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { PageHeader } from '../kit/PageHeader.tsx';
import { useQuery } from '../kit/useQuery.ts';
import './content.css';
import { texts } from './texts.ts';

export default function ContentPage({ params: { slug = '' } }: PageProps): ReactElement {
  const query = useQuery(getPage, { slug });
  return (
    <Loaded query={query} lines={8}>
      {({ title, subtitle, content, menu, meta }) => (
        <>
          <meta name="description" content={meta.description} />
          <PageHeader title={title} subtitle={subtitle} />
          <div className="content-page">
            <Html html={content} />
            {menu.length > 1 && (
              <nav className="sticky" aria-label={texts.related}>
                <p className="menu-heading">{texts.related}</p>
                <ul className="menu">
                  {menu.map(({ name, link }) => (
                    <li key={`${name} ${link}`}>
                      <a className="menu-item" href={link} aria-current={link === `/${slug}` ? 'page' : undefined}>
                        {name}
                      </a>
                    </li>
                  ))}
                </ul>
              </nav>
            )}
          </div>
        </>
      )}
    </Loaded>
  );
}
