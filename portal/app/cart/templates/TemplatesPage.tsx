import { useStore } from '@nanostores/react';
import { Copy, Trash2 } from 'lucide';
import { type ReactElement, useState } from 'react';
import { deleteTemplate, listTemplates, type Template } from '../../../../shared/api/cart/templates.ts';
import { formatDate } from '../../../../shared/text/dates.ts';
import { fullName } from '../../../../shared/text/names.ts';
import { searchFor } from '../../../../shared/text/search.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { DrawingView } from '../../../../widget/ui/DrawingView.tsx';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { api } from '../../core/api.ts';
import { $route, setQuery } from '../../core/router.ts';
import { clip } from '../../kit/Clipped.tsx';
import { confirm } from '../../kit/confirm.tsx';
import { dated } from '../../kit/dated.tsx';
import { EmptyState } from '../../kit/EmptyState.tsx';
import { LinkButton } from '../../kit/LinkButton.tsx';
import { Loaded } from '../../kit/Loaded.tsx';
import { PageHeader } from '../../kit/PageHeader.tsx';
import { Price } from '../../kit/Price.tsx';
import { SearchField } from '../../kit/SearchField.tsx';
import { toast } from '../../kit/toast.tsx';
import { useAction } from '../../kit/useAction.ts';
import { useQuery } from '../../kit/useQuery.ts';
import { useDestination } from '../product/destination.ts';
import { templateNotice } from './notice.ts';
import { texts } from './texts.ts';
import './templates.css';

const DESCRIPTION_LENGTH = 75;

function TemplateCard({ template, onGone }: { template: Template; onGone(): void }): ReactElement {
  const { id, type, name, description, line, available, created_by_user: author } = template;
  const { cart } = useDestination().stores;
  const [whole, setWhole] = useState(false);
  const remove = useAction(async () => {
    if (!(await confirm({ text: texts.removeQuestion(name), danger: true }))) return;
    await api(deleteTemplate, { id }).finally(onGone);
    toast.success(texts.removed);
  });
  const short = clip(description, DESCRIPTION_LENGTH);
  const { drawing } = line;
  const notice = templateNotice(template, cart);
  return (
    <li className="card template-card">
      <div className="picture" aria-hidden="true">
        {drawing && <DrawingView drawing={drawing} thumbnail />}
      </div>
      <h2>{available ? <a href={`/product/${type}?sjabloon=${id}`}>{name}</a> : name}</h2>
      <p className="row row-between small template-price">
        <span className="muted">
          {line.title}
          {drawing?.width && drawing.height && (
            <>
              {' · '}
              <span className="nowrap">{`${drawing.width} × ${drawing.height} mm`}</span>
            </>
          )}
        </span>
        {line.makeable && <Price cents={cart.unitCents(line)} />}
      </p>
      <p className="small pre-line">
        {whole ? description : short}{' '}
        {short !== description && (
          <Button variant="link" small aria-expanded={whole} onClick={() => setWhole(!whole)}>
            {whole ? texts.less : texts.more}
          </Button>
        )}
      </p>
      {notice && <Notice tone={line.makeable ? 'info' : 'warning'}>{notice}</Notice>}
      <div className="row row-between template-foot">
        <span className="muted small">
          {author && `${fullName(author)} · `}
          {dated(formatDate(template.created_at))}
        </span>
        <Button
          variant="ghost"
          small
          icon={Trash2}
          label={texts.remove(name)}
          busy={remove.busy}
          onClick={() => remove.run()}
        />
      </div>
    </li>
  );
}

export default function TemplatesPage(): ReactElement {
  const query = useQuery(listTemplates, {});
  const search = useStore($route).query.get('search') ?? '';
  const isFound = searchFor(search);
  const matches = ({ name, description, line }: Template): boolean => isFound(name, description, line.title);
  return (
    <>
      <PageHeader title={texts.title} subtitle={texts.subtitle}>
        {!!query.data?.templates.length && (
          <SearchField label={texts.search} value={search} onValue={(text) => setQuery({ search: text })} />
        )}
      </PageHeader>
      <Loaded query={query} lines={8}>
        {({ templates }) =>
          templates.some(matches) ? (
            <ul className="plain-list tiles">
              {templates.filter(matches).map((template) => (
                <TemplateCard key={template.id} template={template} onGone={query.reload} />
              ))}
            </ul>
          ) : (
            <div className="card">
              <EmptyState icon={Copy} title={texts.empty} text={templates.length === 0 && texts.emptyText}>
                {templates.length === 0 && <LinkButton href="/">{texts.start}</LinkButton>}
              </EmptyState>
            </div>
          )
        }
      </Loaded>
    </>
  );
}
