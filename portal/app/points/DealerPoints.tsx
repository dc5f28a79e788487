import { type ReactElement, useState } from 'react';
import { correctDealerPoints, listDealerPoints } from '../../../shared/api/points/points.ts';
import { readSize } from '../../../shared/engine/size-input.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Select, TextField } from '../../../widget/ui/Field.tsx';
import { api } from '../core/api.ts';
import { Card } from '../kit/Card.tsx';
import { FormDialog } from '../kit/Form.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { Pager } from '../kit/Pager.tsx';
import { Table } from '../kit/Table.tsx';
import { toast } from '../kit/toast.tsx';
import { useForm } from '../kit/useForm.ts';
import { useList } from '../kit/useList.ts';
import { ledgerColumns } from './ledger-columns.tsx';
import { texts } from './texts.ts';

const countOf = (typed: string): number => readSize(typed, 'punten').value ?? 0;

function Correction({
  companyId,
  onDone,
  onClose,
}: {
  companyId: number;
  onDone(): void;
  onClose(): void;
}): ReactElement {
  const form = useForm({
    initial: { sign: '1', points: '', description: '' },
    validate: ({ points }) => ({ points: countOf(points) < 1 && texts.countInvalid }),
    async submit({ sign, points, description }, options): Promise<void> {
      await api(
        correctDealerPoints,
        { company_id: companyId, points: Number(sign) * countOf(points), description },
        options,
      );
      toast.success(texts.corrected);
      onDone();
      onClose();
    },
  });
  return (
    <FormDialog title={texts.correct} form={form} onClose={onClose}>
      <div className="fields">
        <Select label={texts.kind} {...form.field('sign')}>
          <option value="1">{texts.add}</option>
          <option value="-1">{texts.subtract}</option>
        </Select>
        <TextField label={texts.count} inputMode="numeric" {...form.field('points')} />
        <TextField className="span" label={texts.reason} hint={texts.reasonHint} {...form.field('description')} />
      </div>
    </FormDialog>
  );
}

/** A dealer's points as staff see them, on that dealer's page in the back office. */
export default function DealerPoints({ companyId }: { companyId: number }): ReactElement {
  const list = useList(listDealerPoints, { local: true, input: { company_id: companyId, per_page: 5 } });
  const [correcting, setCorrecting] = useState(false);
  return (
    <>
      <Card
        flush
        title={texts.points}
        subtitle={list.data ? texts.balanceIs(list.data.balance) : '–'}
        actions={
          <Button small onClick={() => setCorrecting(true)}>
            {texts.correct}
          </Button>
        }
      >
        {list.data?.total !== 0 && (
          <Loaded query={list} lines={3} inline>
            {(page) => (
              <>
                <Table label={texts.ledger} rows={page.data} rowKey={({ id }) => id} columns={ledgerColumns()} />
                <Pager page={page} onPage={list.setPage} />
              </>
            )}
          </Loaded>
        )}
      </Card>
      {correcting && <Correction companyId={companyId} onDone={list.reload} onClose={() => setCorrecting(false)} />}
    </>
  );
}
