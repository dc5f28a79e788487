import { CircleCheck, Send, Undo2 } from 'lucide';
import { type ReactElement, useState } from 'react';
import {
  type CatalogueOverview,
  checkDraft,
  type DraftChange,
  discardDraft,
} from '../../../../shared/api/catalogue/admin.ts';
import { formatDateTime } from '../../../../shared/text/dates.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Checkbox } from '../../../../widget/ui/Field.tsx';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { api } from '../../core/api.ts';
import { Card } from '../../kit/Card.tsx';
import { confirm } from '../../kit/confirm.tsx';
import { EmptyState } from '../../kit/EmptyState.tsx';
import { Failure } from '../../kit/Failure.tsx';
import { LinkButton } from '../../kit/LinkButton.tsx';
import { useAction } from '../../kit/useAction.ts';
import { useQuery } from '../../kit/useQuery.ts';
import { StateBadge } from '../DraftNotice.tsx';
import { type FindingLine, Findings } from '../Findings.tsx';
import { itemLink } from '../links.ts';
import { texts as common } from '../texts.ts';
import { PublishDialog } from './PublishDialog.tsx';
import { texts } from './texts.ts';

export function DraftCard({ overview, reload }: { overview: CatalogueOverview; reload(): void }): ReactElement {
  const { changes, live_version } = overview;
  const [skipped, setSkipped] = useState<string[]>([]);
  const [publishing, setPublishing] = useState(false);
  const items = changes.filter(({ item }) => !skipped.includes(item)).map(({ item, revision }) => ({ item, revision }));
  const check = useQuery(checkDraft, items.length > 0 ? { items } : null);
  const found = check.loading || check.error ? undefined : check.data;
  const lines = (wanted: string): FindingLine[] =>
    (found?.findings ?? [])
      .filter(({ severity }) => severity === wanted)
      .map((one) => ({ ...one, href: one.item && itemLink(one.item, one.path) }));
  const [errors, warnings] = [lines('error'), lines('warning')];

  const discard = useAction(async ({ item, title, revision }: DraftChange) => {
    const question = {
      title: `${texts.discardNamed(title)}?`,
      text: texts.discardText,
      yes: texts.discard,
      no: common.cancel,
    };
    if (await confirm({ ...question, danger: true }))
      await api(discardDraft, { items: [{ item, revision }] }).finally(reload);
  });

  if (changes.length === 0) {
    return (
      <Card title={texts.draft} flush>
        <EmptyState icon={CircleCheck} title={texts.noChanges} text={texts.noChangesText} />
      </Card>
    );
  }
  const outcome = errors.length > 0 ? texts.blocked : warnings.length > 0 ? texts.warned : texts.sound;
  const footer = (
    <>
      <span className="muted small" role="status">
        {check.loading ? texts.checking : found && outcome}
      </span>
      <Button variant="primary" icon={Send} disabled={!found || errors.length > 0} onClick={() => setPublishing(true)}>
        {texts.publish}
      </Button>
    </>
  );
  return (
    <Card
      className="catalogue-draft"
      title={texts.draft}
      subtitle={changes.length > 1 && texts.draftHint}
      footer={footer}
    >
      <ul className="catalogue-changes plain-list">
        {changes.map((change) => {
          const { item, title, state, details, author, updated_at, overrules } = change;
          return (
            <li key={item}>
              <div>
                <div className="row">
                  <Checkbox
                    label={<strong>{title}</strong>}
                    checked={!skipped.includes(item)}
                    onValue={(on) => setSkipped(on ? skipped.filter((other) => other !== item) : [...skipped, item])}
                  />
                  <StateBadge state={state} />
                </div>
                <p className="small pre-line">{details.join('\n')}</p>
                <p className="muted small">{[author, formatDateTime(updated_at)].filter(Boolean).join(' · ')}</p>
                {overrules && <Notice tone="warning">{texts.overrules}</Notice>}
              </div>
              {state !== 'removed' && (
                <LinkButton small href={itemLink(item)}>
                  {texts.open}
                </LinkButton>
              )}
              <Button
                variant="ghost"
                small
                icon={Undo2}
                label={texts.discardNamed(title)}
                onClick={() => discard.run(change)}
              />
            </li>
          );
        })}
      </ul>
      {check.error !== undefined && <Failure error={check.error} retry={check.reload} />}
      <Findings tone="danger" title={texts.errors(errors.length)} lines={errors} />
      <Findings tone="warning" title={texts.warnings(warnings.length)} lines={errors.length > 0 ? [] : warnings} />
      {found && found.overruled.length > 0 && <Notice tone="warning">{texts.overruled(found.overruled)}</Notice>}
      {publishing && (
        <PublishDialog
          items={items}
          liveVersion={live_version}
          onClose={() => {
            setPublishing(false);
            reload();
          }}
        />
      )}
    </Card>
  );
}
