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
import { texts as common } from '../texts.ts';
import { texts } from './texts.ts';

export function ImportDialog({ overview, onClose }: { overview: CatalogueOverview; onClose(): void }): ReactElement {
  const [outcome, setOutcome] = useState<{ done?: OutputOf<typeof importCatalogue>; error?: unknown }>({});
  async function send(file: File, api: Api): Promise<void> {
    setOutcome({});
    try {
      setOutcome({ done: await api(importCatalogue, { file, revision: overview.revision }) });
    } catch (error) {
      // The picker itself offers a retry for a call that failed.
      if (!refusalOf(error)) throw error;
      setOutcome({ error });
    }
  }
  const { done, error } = outcome;
  const pending = overview.changes.length;
  return (
    <Dialog title={texts.importTitle} onClose={onClose} footer={<Button onClick={onClose}>{common.close}</Button>}>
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
          <FilePicker label={texts.zip} accept=".zip" maxMegabytes={60} onFile={send} />
          {error !== undefined && <ImportFaults error={error} retry={() => setOutcome({})} />}
        </div>
      )}
    </Dialog>
  );
}
