import type { ReactElement } from 'react';
import { type Dealer, getDealer, updateDealer } from '../../../../shared/api/accounts/dealers.ts';
import { formatDate } from '../../../../shared/text/dates.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { TextField } from '../../../../widget/ui/Field.tsx';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { Skeleton } from '../../../../widget/ui/Spinner.tsx';
import { api } from '../../core/api.ts';
import type { PageProps } from '../../core/page.ts';
import { Card } from '../../kit/Card.tsx';
import { confirm } from '../../kit/confirm.tsx';
import { Facts } from '../../kit/Facts.tsx';
import { LinkButton } from '../../kit/LinkButton.tsx';
import { Loaded } from '../../kit/Loaded.tsx';
import { PageHeader } from '../../kit/PageHeader.tsx';
import { SettingRow } from '../../kit/SettingRow.tsx';
import { Slot } from '../../kit/Slot.tsx';
import { toast } from '../../kit/toast.tsx';
import { useAction } from '../../kit/useAction.ts';
import { useQuery } from '../../kit/useQuery.ts';
import { EditableCard } from '../details/EditableCard.tsx';
import { CompanyFields, companyFacts, orBlank } from '../details/fields.tsx';
import { DealerSwitches } from './DealerSwitches.tsx';
import { DealerUsers } from './DealerUsers.tsx';
import { DiscountsCard, type SaveDealer } from './DiscountsCard.tsx';
import './dealers.css';
import { texts } from './texts.ts';
import { VatCard } from './VatCard.tsx';

declare module '../../core/extensions.ts' {
  interface Slots {
    'dealer.cards': { companyId: number };
  }
}

export default function DealerPage({ params }: PageProps): ReactElement {
  const id = Number(params.id);
  const query = useQuery(getDealer, { id });
  const save: SaveDealer = (changes) => api(updateDealer, { ...changes, id }).then(query.set);
  return (
    <Loaded query={query} lines={10}>
      {(dealer) => <DealerView dealer={dealer} save={save} />}
    </Loaded>
  );
}

function DealerView({ dealer, save }: { dealer: Dealer; save: SaveDealer }): ReactElement {
  const { id, name, active, customer_number, street_name, house_number, postcode, place, country } = dealer;
  const address = { street_name, house_number, postcode, place, country };
  const toggle = useAction(async () => {
    if (!active || (await confirm({ text: texts.deactivateText(name), danger: true }))) await save({ active: !active });
  });
  // A fitter belongs to no dealer, so one who is invited here would otherwise not be on offer here.
  const addFitter = (userId: number): unknown =>
    save({ partner_ids: [userId], base: { partner_ids: [] } }).catch(toast.error);
  return (
    <>
      <PageHeader
        title={name}
        subtitle={texts.since(formatDate(dealer.created_at))}
        back={{ href: '/beheer/dealers', label: texts.title }}
      >
        <LinkButton href={`/beheer/bestellingen?company_id=${id}`}>{texts.orders}</LinkButton>
      </PageHeader>
      {!active && <Notice tone="warning">{texts.inactiveText}</Notice>}
      <div className="split dealers-page">
        <div className="stack">
          <EditableCard
            title={texts.company}
            values={{ name, customer_number, email: dealer.email, phone_number: dealer.phone_number, ...address }}
            save={(edited) => save(edited())}
            fields={({ field }) => (
              <>
                <CompanyFields field={field} />
                <TextField label={texts.number} optional maxLength={50} {...field('customer_number')} />
              </>
            )}
          >
            <Facts columns={2} facts={[...companyFacts(dealer), [texts.number, orBlank(customer_number)]]} />
          </EditableCard>
          <DealerUsers key={String(active)} companyId={id} onFitter={addFitter} />
        </div>
        <div className="stack">
          <DiscountsCard dealer={dealer} save={save} />
          <VatCard dealer={dealer} save={save} />
          <DealerSwitches key={dealer.partners.length} dealer={dealer} />
        </div>
        <div className="stack">
          <Slot name="dealer.cards" props={{ companyId: id }} placeholder={<Skeleton lines={4} />} />
          <Card flush>
            <SettingRow title={texts.access} note={texts.accessNote}>
              <Button small busy={toggle.busy} onClick={() => toggle.run()}>
                {active ? texts.deactivate : texts.activate}
              </Button>
            </SettingRow>
          </Card>
        </div>
      </div>
    </>
  );
}
