import { CircleCheck, Send } from 'lucide';
import { type ReactElement, useState } from 'react';
import type { CatalogueOverview } from '../../../../shared/api/catalogue/admin.ts';
import { renewCases } from '../../../../shared/api/catalogue/cases.ts';
import type { Review } from '../../../../shared/api/catalogue/proof.ts';
import { isError } from '../../../../shared/catalogue/fault.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { api } from '../../core/api.ts';
import { Card } from '../../kit/Card.tsx';
import { confirm } from '../../kit/confirm.tsx';
import { EmptyState } from '../../kit/EmptyState.tsx';
import { Failure } from '../../kit/Failure.tsx';
import { Tabs } from '../../kit/Tabs.tsx';
import { toast } from '../../kit/toast.tsx';
import { useAction } from '../../kit/useAction.ts';
import { reloadOnAnswer } from '../reloading.ts';
import { Effects } from '../review/Effects.tsx';
import { Proof } from '../review/Proof.tsx';
import { texts as words } from '../review/texts.ts';
import { type Reviewing, useReview } from '../review/useReview.ts';
import { texts as common } from '../texts.ts';
import { Changes } from './Changes.tsx';
import { type Publication, PublishDialog } from './PublishDialog.tsx';
import { texts } from './texts.ts';

/** What stands between this review and publishing; nothing when it may go. */
function obstacleIn({ findings, cases, doubts }: Review, confirmed: string[]): string | undefined {
  if (findings.some(isError)) return texts.blocked;
  if (cases.failed > 0) return texts.casesFail;
  const open = doubts.filter(({ id }) => !confirmed.includes(id)).length;
  return open > 0 ? texts.unconfirmed(open) : undefined;
}

function Progress({ progress }: Pick<Reviewing, 'progress'>): ReactElement {
  // The last share of the work is the catalogue as a whole.
  const text = progress?.total ? words.progress(progress.done, progress.total - 1) : words.checking;
  return (
    <div className="review-progress">
      <span className="muted small">{text}</span>
      <progress
        aria-label={words.title}
        max={progress?.total || undefined}
        value={progress?.total ? progress.done : undefined}
      />
    </div>
  );
}

export function DraftCard({ overview, reload }: { overview: CatalogueOverview; reload(): void }): ReactElement {
  const { changes, live_version } = overview;
  const [skipped, setSkipped] = useState<string[]>([]);
  const [confirmed, setConfirmed] = useState<string[]>([]);
  const [tab, setTab] = useState<'changes' | 'effects'>('changes');
  const [publishing, setPublishing] = useState(false);
  const [typed, setTyped] = useState<Publication>();
  const items = changes.filter(({ item }) => !skipped.includes(item)).map(({ item, revision }) => ({ item, revision }));
  const { last, current, progress, error } = useReview(items, overview);
  const review = items.length > 0 && error === undefined ? last : undefined;

  const renew = useAction<void>(async (_, options) => {
    const { renewTitle, renewText: text, renewYes: yes } = words.cases;
    if (
      !current ||
      !(await confirm({ title: renewTitle(current.cases.failed), text, yes, no: common.cancel, danger: true }))
    )
      return;
    const done = await reloadOnAnswer(api(renewCases, { items }, options), reload);
    setSkipped(skipped.filter((item) => !done.items.includes(item)));
    toast.success(words.cases.renewed(done.renewed, done.removed));
  });

  if (changes.length === 0) {
    return (
      <Card title={texts.draft} flush>
        <EmptyState icon={CircleCheck} title={texts.noChanges} text={texts.noChangesText} />
      </Card>
    );
  }
  const busy = items.length > 0 && !current && error === undefined;
  const obstacle = current && obstacleIn(current, confirmed);
  const footer = (
    <>
      <span className="muted small" role="status">
        {busy ? words.checking : current && (obstacle ?? texts.ready)}
      </span>
      <Button variant="primary" icon={Send} disabled={!current || !!obstacle} onClick={() => setPublishing(true)}>
        {texts.publish}
      </Button>
    </>
  );
  const tabs = [
    { key: 'changes' as const, label: texts.changes(changes.length) },
    { key: 'effects' as const, label: texts.effects, disabled: !review },
  ];
  return (
    <Card
      className="catalogue-draft"
      title={texts.draft}
      subtitle={changes.length > 1 && texts.draftHint}
      footer={footer}
    >
      {items.length === 0 && <p className="muted">{words.nothingChosen}</p>}
      {error !== undefined && <Failure error={error} retry={reload} />}
      {busy && (!review || progress) && <Progress progress={progress} />}
      {review && (
        <div className="review-outcome stack" aria-busy={busy}>
          <Proof review={review} confirmed={confirmed} onConfirm={setConfirmed} renew={renew} />
        </div>
      )}
      <Tabs label={texts.draft} tabs={tabs} value={review ? tab : 'changes'} onValue={setTab}>
        {review && tab === 'effects' ? (
          <Effects review={review} />
        ) : (
          <Changes overview={overview} review={review} skipped={skipped} onSkipped={setSkipped} reload={reload} />
        )}
      </Tabs>
      {publishing && (
        <PublishDialog
          items={items}
          confirmed={confirmed}
          liveVersion={live_version}
          typed={typed}
          onClose={(kept) => {
            setTyped(kept);
            setPublishing(false);
            reload();
          }}
        />
      )}
    </Card>
  );
}
