import type { ReactElement } from 'react';
import { type Guide, listFirstSteps, reopenFirstSteps } from '../../../../shared/api/content/first-steps.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { api } from '../../core/api.ts';
import { navigate } from '../../core/router.ts';
import { useMayEnter } from '../../core/user.ts';
import { Card } from '../../kit/Card.tsx';
import { Loaded } from '../../kit/Loaded.tsx';
import { SettingRow } from '../../kit/SettingRow.tsx';
import { useAction } from '../../kit/useAction.ts';
import { useQuery } from '../../kit/useQuery.ts';
import { countDone, START } from './guides.ts';
import { texts } from './texts.ts';

function Row({ guide }: { guide: Guide }): ReactElement {
  const query = useQuery(listFirstSteps, { guide, all: true });
  const reopen = useAction(async () => {
    await api(reopenFirstSteps, { guide });
    navigate(START[guide]);
  });
  return (
    <Loaded query={query} lines={2} inline>
      {(steps) => (
        <SettingRow title={texts.guides[guide]} note={texts.progress(countDone(steps), steps.length)}>
          {countDone(steps) < steps.length && (
            <Button small busy={reopen.busy} onClick={() => reopen.run()}>
              {texts.reopen}
            </Button>
          )}
        </SettingRow>
      )}
    </Loaded>
  );
}

/** Under 'Mijn gegevens': the way back to steps that were hidden. */
export default function ReopenCard(): ReactElement {
  const [desk, dealer] = [useMayEnter('admin'), useMayEnter('ordering')];
  return (
    <Card flush title={texts.title}>
      {desk && <Row guide="desk" />}
      {dealer && <Row guide="dealer" />}
    </Card>
  );
}
