import type { ReactElement } from 'react';
import { DEMO_PASSWORD, type DEMO_USERS } from '../../../../shared/demo.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { MailboxLink } from './MailboxLink.tsx';
import { texts } from './texts.ts';

const ACCOUNTS: Record<keyof typeof DEMO_USERS, string> = texts.accounts;

export function DemoAccounts({ onPick }: { onPick(values: { email: string; password: string }): void }): ReactElement {
  return (
    <div className="login-demo stack small">
      <p className="muted">{texts.pick}</p>
      <div className="row">
        {Object.entries(ACCOUNTS).map(([key, name]) => (
          <Button key={key} small onClick={() => onPick({ email: `${key}@example.com`, password: DEMO_PASSWORD })}>
            {name}
          </Button>
        ))}
      </div>
      <MailboxLink />
    </div>
  );
}
