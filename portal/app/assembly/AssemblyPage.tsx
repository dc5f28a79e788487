import { Pencil, Printer } from 'lucide';
import { type ReactElement, useState } from 'react';
import { getAssemblyOrder, getWorkSheet } from '../../../shared/api/assembly/assembly.ts';
import { locate } from '../../../shared/api/client.ts';
import { assemblyPath, shownAssemblyStatus } from '../../../shared/assembly/status.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { api } from '../core/api.ts';
import { UndeliveredMails } from '../customers/UndeliveredMails.tsx';
import { LinkButton } from '../kit/LinkButton.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { PageHeader } from '../kit/PageHeader.tsx';
import { StatusBadge } from '../kit/StatusBadge.tsx';
import { useLiveQuery } from '../kit/useLiveQuery.ts';
import { MisfitNotices } from './MisfitNotices.tsx';
import './assembly.css';
import { BriefingDialog } from './BriefingDialog.tsx';
import { AdviserCard, CustomerCard, PartnerCard, SituationCard } from './cards.tsx';
import { FormCards } from './FormCards.tsx';
import type { JobProps } from './job-props.ts';
import { ProductsCard, SupplierCard, ToFitCard } from './Products.tsx';
import { StatusCard } from './StatusCard.tsx';
import { labels, texts } from './texts.ts';
import { Work } from './Work.tsx';

function Job(props: JobProps): ReactElement {
  const { job } = props;
  const { id, hold, dealer } = job;
  const [editing, setEditing] = useState(false);
  const editable = dealer && hold !== 'cancelled';
  return (
    <>
      <PageHeader
        title={texts.title}
        subtitle={`${texts.order} ${job.number} · ${job.dealer_name}`}
        badge={<StatusBadge status={shownAssemblyStatus(job)} />}
        back={{ href: '/mijn-montageopdrachten', label: texts.back }}
      >
        {editable && (
          <Button icon={Pencil} onClick={() => setEditing(true)}>
            {texts.edit}
          </Button>
        )}
        <LinkButton icon={Printer} href={locate(getWorkSheet.path, { id }).url} target="_blank">
          {labels.workSheet}
        </LinkButton>
      </PageHeader>
      {hold && <Notice tone="warning">{texts.holds[hold]}</Notice>}
      {editable && !dealer.partner && job.status !== 'installed' && <Notice tone="warning">{texts.noPartner}</Notice>}
      {dealer && (
        <UndeliveredMails path={assemblyPath(id)} onChanged={() => api(getAssemblyOrder, { id }).then(props.onSaved)} />
      )}
      {!hold && <MisfitNotices {...props} />}
      <div className="assembly-top">
        <CustomerCard job={job} />
        <StatusCard {...props} />
        <ToFitCard job={job} />
      </div>
      <SituationCard job={job} />
      <ProductsCard {...props} />
      <SupplierCard job={job} />
      <div className="split">
        <div className="assembly-column">
          <Work {...props} />
        </div>
        <div className="assembly-column">
          <AdviserCard job={job} />
          <PartnerCard job={job} />
          <FormCards {...props} />
        </div>
      </div>
      {editing && <BriefingDialog {...props} onClose={() => setEditing(false)} />}
    </>
  );
}

export default function AssemblyPage({ params }: { params: Record<string, string> }): ReactElement {
  const query = useLiveQuery(getAssemblyOrder, { id: Number(params.id) });
  return (
    <Loaded query={query} lines={14}>
      {(job) => <Job job={job} onSaved={query.set} />}
    </Loaded>
  );
}
