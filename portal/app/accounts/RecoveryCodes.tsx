import { Download } from 'lucide';
import type { ReactElement } from 'react';
import { Button } from '../../../widget/ui/Button.tsx';
import { CopyButton } from '../kit/CopyButton.tsx';
import { LinkButton } from '../kit/LinkButton.tsx';
import { useAction } from '../kit/useAction.ts';
import './login.css';
import { texts } from './texts.ts';

export function RecoveryCodes({ codes, onDone }: { codes: string[]; onDone(): unknown }): ReactElement {
  const done = useAction(async () => onDone());
  const text = codes.join('\r\n');
  return (
    <div className="stack">
      <p className="muted">{texts.keepCodes}</p>
      <ul className="plain-list login-recovery" aria-label={texts.recoveryCodes}>
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <div className="row">
        <LinkButton
          icon={Download}
          href={`data:text/plain,${encodeURIComponent(text)}`}
          download={texts.codesFile}
          data-autofocus
        >
          {texts.saveCodes}
        </LinkButton>
        <CopyButton text={text} />
      </div>
      <Button variant="primary" wide busy={done.busy} onClick={() => done.run()}>
        {texts.codesKept}
      </Button>
    </div>
  );
}
