import { type ReactElement, useState } from 'react';
import { type CatalogueOverview, importCatalogue } from '../../../../shared/api/catalogue/admin.ts';
import type { Api } from '../../../../shared/api/client.ts';
import type { OutputOf } from '../../../../shared/api/endpoint.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Dialog } from '../../../../widget/ui/Dialog.tsx';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { FilePicker } from '../../kit/FilePicker.tsx';
import { ImportFaults, refusalOf } from '../../kit/sheets/ImportFaults.tsx';
import { Findings } from '../Findings.tsx';
import { isOvertaken } from '../reloading.ts';
import { texts as common } from '../texts.ts';
import { texts } from './texts.ts';

interface ImportDialogProps {
  overview: CatalogueOverview;
  reload(): void;
  onClose(): void;
}

interface Outcome {
  busy?: boolean;
  done?: OutputOf<typeof importCatalogue>;
  overtaken?: boolean;
  error?: unknown;
}

export function ImportDialog({ overview, reload, onClose }: ImportDialogProps): ReactElement {
  const [outcome, setOutcome] = useState<Outcome>({});
  async function send(file: File, api: Api): Promise<void> {
    setOutcome({ busy: true });
    try {
      setOutcome({ done: await api(importCatalogue, { file, revision: overview.revision }) });
    } catch (error) {
      const overtaken = isOvertaken(error);
      setOutcome(refusalOf(error) ? { error } : { overtaken });
      if (overtaken) reload();
      // The picker itself offers a retry for a call that failed.
      else if (!refusalOf(error)) throw error;
    }
  }
  const { busy, done, overtaken, error } = outcome;
  const pending = overview.changes.length;
  const footer = busy ? (
    <span className="muted small" role="status">
      {texts.importing}
    </span>
  ) : (
    <Button onClick={onClose}>{common.close}</Button>
  );
  return (
    <Dialog title={texts.importTitle} onClose={onClose} footer={footer}>
      {done ? (
        <div className="stack">
          <Notice tone="success">{texts.imported(done.changes)}</Notice>
          <Findings
            tone="warning"
            title={texts.warnings(done.warnings.length)}
            lines={done.warnings.map((message) => ({ place: '', message, href: null }))}
          />
        </div>
      ) : (
        <div className="stack">
          <p className="muted">{texts.importText}</p>
          {pending > 0 && <Notice tone="warning">{texts.importReplaces(pending)}</Notice>}
          <FilePicker label={texts.zip} accept=".zip" maxMegabytes={60} disabled={busy} onFile={send} />
          {overtaken && <Notice tone="danger">{texts.importOvertaken}</Notice>}
          {error !== undefined && <ImportFaults error={error} retry={() => setOutcome({})} />}
        </div>
      )}
    </Dialog>
  );
}
