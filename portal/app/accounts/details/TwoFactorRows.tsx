import { type ReactElement, useState } from 'react';
import * as account from '../../../../shared/api/accounts/account.ts';
import { getTwoFactorSetup } from '../../../../shared/api/accounts/session.ts';
import type { OutputOf } from '../../../../shared/api/endpoint.ts';
import { messageOf } from '../../../../shared/stores/toasts.ts';
import { Badge } from '../../../../widget/ui/Badge.tsx';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Dialog } from '../../../../widget/ui/Dialog.tsx';
import { api } from '../../core/api.ts';
import { confirm } from '../../kit/confirm.tsx';
import { SettingRow } from '../../kit/SettingRow.tsx';
import { toast } from '../../kit/toast.tsx';
import { useAction } from '../../kit/useAction.ts';
import { confirmKept, useKeepGuard } from '../../kit/useKeepGuard.ts';
import { CodeForm } from '../CodeForm.tsx';
import { withRecentLogin } from '../confirm-login.tsx';
import { RecoveryCodes } from '../RecoveryCodes.tsx';
import { ScanCode, type Setup } from '../TwoFactorSetup.tsx';
import { texts as login } from '../texts.ts';
import { texts } from './texts.ts';

interface TwoFactorRowsProps {
  status: OutputOf<typeof account.getTwoFactorStatus>;
  onChanged(): void;
}

type Shown = { setup: Setup } | { codes: string[] } | 'remember' | null;

function CodesDialog({ codes, onClose }: { codes: string[]; onClose(): void }): ReactElement {
  return (
    <Dialog title={login.recoveryCodes} size="small" onClose={useKeepGuard(true, onClose, confirmKept)}>
      <RecoveryCodes codes={codes} onDone={onClose} />
    </Dialog>
  );
}

export function TwoFactorRows({ status, onChanged }: TwoFactorRowsProps): ReactElement {
  const [shown, show] = useState<Shown>(null);
  const close = (): void => show(null);
  function done(message: string, next: Shown = null): void {
    show(next);
    onChanged();
    toast.success(message);
  }

  const setUp = useAction(async () => show({ setup: await withRecentLogin(() => api(getTwoFactorSetup, {})) }));
  const disable = useAction(
    async () => {
      if (!(await confirm({ text: texts.disableText, danger: true }))) return;
      await withRecentLogin(() => api(account.disableTwoFactor, {}));
      done(texts.disabled);
    },
    (error) => toast.error(`${texts.notDisabled} ${messageOf(error)}`),
  );
  const renew = useAction(async () => {
    if (!(await confirm({ text: texts.renewText, danger: true }))) return;
    show({ codes: (await withRecentLogin(() => api(account.renewRecoveryCodes, {}))).recoveryCodes });
    onChanged();
  });
  const forget = useAction(() => api(account.forgetDevices, {}).then(() => done(texts.forgotten)));

  const { confirmed, required, remembered, remembered_devices } = status;
  const badges = (
    <>
      <Badge tone={confirmed ? 'success' : 'neutral'}>{confirmed ? texts.on : texts.off}</Badge>
      {required && <Badge tone="info">{texts.required}</Badge>}
    </>
  );
  const toggle = confirmed ? disable : setUp;
  return (
    <>
      <SettingRow title={texts.twoFactor} badge={badges} note={texts.twoFactorNote}>
        {!(confirmed && required) && (
          <Button small busy={toggle.busy} onClick={() => toggle.run()}>
            {confirmed ? texts.disable : texts.setUp}
          </Button>
        )}
      </SettingRow>
      {confirmed && (
        <>
          <SettingRow title={login.recoveryCodes} note={texts.codesLeft(status.recovery_codes_left)}>
            <Button small busy={renew.busy} onClick={() => renew.run()}>
              {texts.renewCodes}
            </Button>
          </SettingRow>
          <SettingRow title={texts.devices} note={texts.devicesNote(remembered_devices, remembered)}>
            {!remembered && (
              <Button small onClick={() => show('remember')}>
                {texts.rememberThis}
              </Button>
            )}
            {remembered_devices > 0 && (
              <Button small busy={forget.busy} onClick={() => forget.run()}>
                {texts.forget}
              </Button>
            )}
          </SettingRow>
        </>
      )}
      {shown === 'remember' ? (
        <Dialog key="remember" title={texts.rememberThis} size="small" onClose={close}>
          <CodeForm remember onVerified={() => done(login.verified)} />
        </Dialog>
      ) : shown && 'setup' in shown ? (
        <Dialog key="setup" title={texts.setUp} size="small" onClose={close}>
          <div className="stack">
            <ScanCode setup={shown.setup} onVerified={(codes) => done(login.twoFactorSet, { codes })} />
          </div>
        </Dialog>
      ) : (
        shown && <CodesDialog codes={shown.codes} onClose={close} />
      )}
    </>
  );
}
