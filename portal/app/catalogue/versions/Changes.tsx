import { Undo2 } from 'lucide';
import { type ReactElement, useState } from 'react';
import { type CatalogueOverview, type DraftChange, discardDraft } from '../../../../shared/api/catalogue/admin.ts';
import type { Review } from '../../../../shared/api/catalogue/proof.ts';
import { formatDateTime } from '../../../../shared/text/dates.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Checkbox } from '../../../../widget/ui/Field.tsx';
import { api } from '../../core/api.ts';
import { confirm } from '../../kit/confirm.tsx';
import { LinkButton } from '../../kit/LinkButton.tsx';
import { useAction } from '../../kit/useAction.ts';
import { StateBadge } from '../DraftNotice.tsx';
import { itemLink } from '../links.ts';
import { Amounts, AmountsDialog, type AmountsOf } from '../review/Amounts.tsx';
import { texts as reviewTexts } from '../review/texts.ts';
import { texts as common } from '../texts.ts';
import { texts } from './texts.ts';

interface ChangesProps {
  overview: CatalogueOverview;
  review: Review | undefined;
  skipped: string[];
  onSkipped(items: string[]): void;
  reload(): void;
}

/** Where many amounts moved alike, a few show it. */
const FEW = 3;

/** The draft's changes, each with a tick and its amounts as old → new. */
export function Changes({
  overview: { changes, planned },
  review,
  skipped,
  onSkipped,
  reload,
}: ChangesProps): ReactElement {
  const [opened, setOpened] = useState<AmountsOf>();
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
  const amounts = new Map(review?.amounts.map((one) => [one.item, one]));

  return (
    <>
      <ul className="catalogue-changes plain-list">
        {changes.map((change) => {
          const { item, title, state, details, author, updated_at } = change;
          const { rows = [], count = 0, used_by = [] } = amounts.get(item) ?? {};
          // Cases only follow the amounts above them.
          const most = item.startsWith('cases:') ? 0 : count === rows.length ? count : FEW;
          const shown = rows.filter(({ odd }, at) => odd || at < most);
          const by = [author, formatDateTime(updated_at), used_by.length > 0 && texts.usedBy(used_by)];
          return (
            <li key={item}>
              <div>
                <div className="row">
                  <Checkbox
                    label={<strong>{title}</strong>}
                    checked={!skipped.includes(item)}
                    onValue={(on) => onSkipped(on ? skipped.filter((other) => other !== item) : [...skipped, item])}
                  />
                  <StateBadge state={state} />
                </div>
                <p className="small pre-line">{details.join('\n')}</p>
                <p className="muted small">{by.filter(Boolean).join(' · ')}</p>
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
              {count > 0 && (
                <section>
                  {shown.length > 0 && (
                    <Amounts label={reviewTexts.amounts.label(title)} rows={shown} plannedAt={planned?.live_at} />
                  )}
                  {count > shown.length && (
                    <Button variant="ghost" small onClick={() => setOpened({ item, title })}>
                      {reviewTexts.amounts.all(count)}
                    </Button>
                  )}
                </section>
              )}
            </li>
          );
        })}
      </ul>
      {opened && <AmountsDialog {...opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}
