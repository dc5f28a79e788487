import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { OutputOf } from '../../../shared/api/endpoint.ts';
import { getTwoFactorSetup } from '../../../shared/api/first-screen.ts';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { session } from '../core/api.ts';
import { Loaded } from '../kit/Loaded.tsx';
import { useQuery } from '../kit/useQuery.ts';
import { CodeForm } from './CodeForm.tsx';
import { RecoveryCodes } from './RecoveryCodes.tsx';
import { texts } from './texts.ts';

export type Setup = OutputOf<typeof getTwoFactorSetup>;

export function ScanCode({ setup, onVerified }: { setup: Setup; onVerified(codes: string[]): void }): ReactElement {
  return (
    <>
      <p className="muted">{texts.scan}</p>
      <div className="login-qr">
        <img src={setup.qrCode} alt={texts.qr} width={200} height={200} />
        <span className="muted small">{texts.orType}</span>
        <code>{setup.secret.replace(/.{4}(?=.)/g, '$& ')}</code>
        <a className="small" href={setup.uri}>
          {texts.openApp}
        </a>
      </div>
      <CodeForm onVerified={onVerified} />
    </>
  );
}

interface TwoFactorSetupProps {
  intro: string;
  /** A way out, until the recovery codes show: those are never shown again. */
  back?: ReactElement;
  onDone(): Promise<void>;
}

/** The set-up as a step of logging in. */
export function TwoFactorSetup({ intro, back, onDone }: TwoFactorSetupProps): ReactElement {
  const setup = useQuery(getTwoFactorSetup, {});
  const [codes, setCodes] = useState<string[] | null>(null);
  // The login is complete before the codes are saved, and coming back from a password manager must not hide them.
  const release = useRef(() => {});
  useEffect(() => {
    release.current = session.hold();
    return release.current;
  }, []);

  if (codes) {
    return (
      <>
        <Notice tone="success">{texts.twoFactorSet}</Notice>
        <RecoveryCodes
          codes={codes}
          onDone={() => {
            release.current();
            return onDone();
          }}
        />
      </>
    );
  }
  return (
    <>
      <Notice>{intro}</Notice>
      <Loaded query={setup} lines={8} inline>
        {(data) => <ScanCode setup={data} onVerified={setCodes} />}
      </Loaded>
      {back}
    </>
  );
}
