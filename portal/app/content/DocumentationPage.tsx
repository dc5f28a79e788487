import { ArrowRight, BookOpen, Cog, Ruler } from 'lucide';
import type { ReactElement } from 'react';
import { listUnused } from '../../../shared/api/content/first-steps.ts';
import { Icon } from '../../../widget/ui/Icon.tsx';
import { EmptyState } from '../kit/EmptyState.tsx';
import { LinkButton } from '../kit/LinkButton.tsx';
import { PageHeader } from '../kit/PageHeader.tsx';
import { useQuery } from '../kit/useQuery.ts';
import './content.css';
import { MANUAL_CATEGORIES, texts } from './texts.ts';

const ICONS = { '1': Cog, '2': Ruler, '3': BookOpen };

export default function DocumentationPage(): ReactElement {
  const { data: unused, loading } = useQuery(listUnused, {});
  const filled = loading ? [] : MANUAL_CATEGORIES.filter(({ slug }) => !unused?.includes(`/documentatie/${slug}`));
  return (
    <>
      <PageHeader title={texts.documentation} subtitle={texts.documentationText} />
      {!loading && filled.length === 0 && <EmptyState icon={BookOpen} title={texts.noDocuments} />}
      <ul className="plain-list manual-categories">
        {filled.map(({ id, slug, name, text }) => (
          <li key={id} className="card manual-category">
            <span className="manual-icon">
              <Icon icon={ICONS[id]} size={22} />
            </span>
            <h2>{name}</h2>
            <p className="muted">{text}</p>
            <LinkButton href={`/documentatie/${slug}`}>
              {texts.view}
              <span className="sr-only"> {name}</span>
              <Icon icon={ArrowRight} size={16} />
            </LinkButton>
          </li>
        ))}
      </ul>
    </>
  );
}
