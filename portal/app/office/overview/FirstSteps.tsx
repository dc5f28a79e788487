import type { ReactElement } from 'react';
import { listDealerNames } from '../../../../shared/api/accounts/dealers.ts';
import { Card } from '../../kit/Card.tsx';
import { LinkButton } from '../../kit/LinkButton.tsx';
import { SettingRow } from '../../kit/SettingRow.tsx';
import { useQuery } from '../../kit/useQuery.ts';
import { texts } from './texts.ts';

/** What a new installation needs, shown until it has a dealer. */
export function FirstSteps(): ReactElement | null {
  const dealers = useQuery(listDealerNames, {});
  if (dealers.data?.length !== 0) return null;
  return (
    <Card flush title={texts.start}>
      {texts.firstSteps.map(({ title, note, page, href }) => (
        <SettingRow key={href} title={title} note={note}>
          <LinkButton small href={href}>
            {page}
          </LinkButton>
        </SettingRow>
      ))}
    </Card>
  );
}
