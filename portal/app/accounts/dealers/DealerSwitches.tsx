import { type ReactElement, useState } from 'react';
import { type Dealer, updateDealer } from '../../../../shared/api/accounts/dealers.ts';
import { searchFor } from '../../../../shared/text/search.ts';
import { Checkbox, TextField } from '../../../../widget/ui/Field.tsx';
import { api } from '../../core/api.ts';
import { Card } from '../../kit/Card.tsx';
import { HeldChanges } from '../../kit/HeldChanges.tsx';
import { SaveIndicator } from '../../kit/SaveIndicator.tsx';
import { useAutosave } from '../../kit/useAutosave.ts';
import { texts } from './texts.ts';

/** With more fitters than this, the list shows the chosen ones and what a search finds. */
const LISTED = 8;

export function DealerSwitches({ dealer }: { dealer: Dealer }): ReactElement {
  const { id, leads_enabled, quotes_enabled, partners } = dealer;
  const features = useAutosave(`dealer-features:${id}`, {
    initial: { leads_enabled, quotes_enabled },
    save: (changes, { base }) => api(updateDealer, { id, ...changes, base }),
    delay: 0,
  });
  const fitters = useAutosave(`dealer-partners:${id}`, {
    initial: { partner_ids: partners.filter(({ chosen }) => chosen).map((partner) => partner.id) },
    save: (changes, { base }) => api(updateDealer, { id, ...changes, base }),
    delay: 0,
  });
  const ids = fitters.values.partner_ids;
  const [search, setSearch] = useState('');
  const many = partners.length > LISTED;
  const shown = partners.filter(
    ({ id, name, email, chosen }) =>
      !many || chosen || ids.includes(id) || (search.trim() && searchFor(search)(name, email)),
  );
  return (
    <>
      <Card title={texts.features} actions={<SaveIndicator autosave={features} />}>
        <HeldChanges autosave={features} />
        <Checkbox label={texts.leads} hint={texts.leadsNote} {...features.check('leads_enabled')} />
        <Checkbox label={texts.quotes} hint={texts.quotesNote} {...features.check('quotes_enabled')} />
      </Card>
      <Card title={texts.partners} actions={<SaveIndicator autosave={fitters} />}>
        <HeldChanges autosave={fitters} />
        <p className="muted small">{partners.length > 0 ? texts.partnersNote : texts.noPartners}</p>
        {many && <TextField label={texts.findPartner} type="search" value={search} onValue={setSearch} />}
        {shown.map((partner) => (
          <Checkbox
            key={partner.id}
            label={partner.name}
            hint={partner.email}
            checked={ids.includes(partner.id)}
            onValue={(on) =>
              fitters.change({ partner_ids: on ? [...ids, partner.id] : ids.filter((other) => other !== partner.id) })
            }
          />
        ))}
      </Card>
    </>
  );
}
