import { RotateCw, Trash2 } from 'lucide';
import { type ReactNode, useEffect } from 'react';
import { dismissMail, type FailedMail, listFailedMails, retryMails } from '../../../../shared/api/office/oversight.ts';
import { formatDateTime } from '../../../../shared/text/dates.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { api } from '../../core/api.ts';
import { Card } from '../../kit/Card.tsx';
import { confirm } from '../../kit/confirm.tsx';
import { Failure } from '../../kit/Failure.tsx';
import { Pager } from '../../kit/Pager.tsx';
import { Table } from '../../kit/Table.tsx';
import { toast } from '../../kit/toast.tsx';
import { useAction } from '../../kit/useAction.ts';
import { useList } from '../../kit/useList.ts';
import { Pair } from '../desk/columns.tsx';
import { texts } from './texts.ts';

/** A mail that was tried again comes back by itself when that fails too. */
const REFRESH_MS = 10_000;

/** Shows only when there are any. */
export function FailedMails(): ReactNode {
  const { data, error, reload, setPage } = useList(listFailedMails, { local: true, input: { per_page: 5 } });
  useEffect(() => {
    const timer = setInterval(() => document.hasFocus() && reload(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [reload]);
  const retry = useAction(async (ids: number[] | undefined) => {
    const { count } = await api(retryMails, { ids }).finally(reload);
    toast.success(texts.retried(count));
  });
  const dismiss = useAction(async ({ id, to }: FailedMail) => {
    if (await confirm({ text: texts.dismissQuestion(to), danger: true }))
      await api(dismissMail, { id }).finally(reload);
  });
  if (!data) return error !== undefined && <Failure error={error} retry={reload} />;
  if (data.total === 0) return null;
  return (
    <Card
      flush
      title={texts.mails}
      subtitle={texts.mailsHint}
      actions={
        <Button small icon={RotateCw} busy={retry.busy} onClick={() => retry.run(undefined)}>
          {texts.retryAll}
        </Button>
      }
    >
      <Table<FailedMail>
        label={texts.mails}
        rows={data.data}
        rowKey={({ id }) => id}
        columns={[
          {
            title: texts.mail,
            cell: ({ to, subject, href }) => <Pair under={subject}>{href ? <a href={href}>{to}</a> : to}</Pair>,
          },
          {
            title: texts.state,
            cell: ({ error, next_attempt_at: next }) => (
              <Pair under={texts.literally(error)}>
                {next ? texts.nextAttempt(formatDateTime(next)) : texts.givenUp}
              </Pair>
            ),
          },
          { title: texts.made, nowrap: true, minor: true, cell: ({ created_at }) => formatDateTime(created_at) },
        ]}
        actions={(mail) => (
          <>
            <Button
              variant="ghost"
              small
              icon={RotateCw}
              label={texts.retry(mail.to)}
              onClick={() => retry.run([mail.id])}
            />
            <Button
              variant="ghost"
              small
              icon={Trash2}
              label={texts.dismiss(mail.to)}
              onClick={() => dismiss.run(mail)}
            />
          </>
        )}
      />
      <Pager page={data} onPage={setPage} />
    </Card>
  );
}
