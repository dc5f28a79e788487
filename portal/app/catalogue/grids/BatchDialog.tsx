import { type ReactElement, useCallback, useState } from 'react';
import { type GridRow, MAX_GRIDS_AT_ONCE, saveDraftGrids } from '../../../../shared/api/catalogue/admin.ts';
import { ApiError, newId } from '../../../../shared/api/client.ts';
import { MAX_SHEET_MEGABYTES } from '../../../../shared/api/sheets.ts';
import { gridTitle } from '../../../../shared/pricing/grid.ts';
import { api } from '../../core/api.ts';
import { FilePicker } from '../../kit/FilePicker.tsx';
import { FormDialog } from '../../kit/Form.tsx';
import type { SheetSource } from '../../kit/sheets/useSheet.ts';
import { toast } from '../../kit/toast.tsx';
import { useForm } from '../../kit/useForm.ts';
import { texts as common } from '../texts.ts';
import { VatSelect } from '../VatSelect.tsx';
import { BatchFile, type Entry, type Outcome } from './BatchFile.tsx';
import { namesake } from './fit.ts';
import { texts as gridTexts } from './texts.ts';

const texts = gridTexts.batch;

interface BatchDialogProps {
  grids: GridRow[];
  onSaved(): void;
  onClose(): void;
}

/** New prices for several grids, a file or sheet each. They go into the draft together or not at all. */
export function BatchDialog({ grids, onSaved, onClose }: BatchDialogProps): ReactElement {
  const names = grids.map(({ name }) => name);
  const [entries, setEntries] = useState<Entry[]>([]);
  const [outcomes, setOutcomes] = useState<Record<string, Outcome>>({});
  const [conflicts, setConflicts] = useState(0);
  const report = useCallback((id: string, outcome: Outcome) => setOutcomes((all) => ({ ...all, [id]: outcome })), []);
  const ready = entries.flatMap(({ id }) => outcomes[id]?.ready ?? []);

  const form = useForm({
    initial: { files: null, vat: null as boolean | null },
    validate: () => ({
      files:
        (entries.length === 0 && texts.noFiles) ||
        (entries.length > MAX_GRIDS_AT_ONCE && texts.tooMany(MAX_GRIDS_AT_ONCE)) ||
        (ready.length < entries.length && texts.notReady),
    }),
    async submit(): Promise<void> {
      await api(saveDraftGrids, { grids: ready }).catch((error: unknown) => {
        if (!(error instanceof ApiError) || error.status !== 409) throw error;
        // The server's advice is to reload, which would lose the files. Only what they replace is fetched anew.
        setConflicts(conflicts + 1);
        throw new ApiError(409, { message: texts.overtaken });
      });
      toast.success(texts.saved(ready.length));
      onSaved();
      onClose();
    },
  });
  const { vat } = form.values;
  const insists = !!form.errors.files;
  if (insists && ready.length > 0 && ready.length === entries.length && ready.length <= MAX_GRIDS_AT_ONCE) {
    form.reset(form.values);
  }

  function change(next: (all: Entry[]) => Entry[]): void {
    setEntries(next);
    form.reset(form.values);
  }
  const entryFor = (source: SheetSource): Entry => ({
    id: newId(),
    source,
    name: namesake(source.sheet ?? source.file.name, names),
  });
  const replace = (id: string, others: Entry[]): void =>
    change((all) => all.flatMap((entry) => (entry.id === id ? others : entry)));
  const untouched = names.filter((name) => !entries.some((entry) => entry.name === name));
  // As the form's own message it is scrolled into view, however long the list.
  const message = form.message ?? (form.errors.files || null);

  return (
    <FormDialog
      title={texts.title}
      size="large"
      form={{ ...form, message }}
      submitLabel={gridTexts.save}
      onClose={onClose}
    >
      <FilePicker
        label={texts.files}
        hint={texts.filesHint}
        multiple
        maxMegabytes={MAX_SHEET_MEGABYTES}
        onFile={(file) => change((all) => [...all, entryFor({ file })])}
      />
      {(vat !== null || entries.some(({ id }) => outcomes[id]?.lacksVat)) && (
        <VatSelect
          hint={texts.vatHint}
          error={insists && entries.some(({ id }) => outcomes[id]?.needsVat) ? common.vat.required : undefined}
          value={vat}
          onValue={(to) => form.set({ vat: to, files: null })}
        />
      )}
      {entries.length > 0 && (
        <>
          <ul className="grid-batch plain-list" aria-label={texts.chosen}>
            {entries.map((entry) => (
              <BatchFile
                key={entry.id}
                entry={entry}
                names={names}
                twice={entries.some((other) => other !== entry && other.name === entry.name)}
                usualVat={vat}
                insists={insists}
                conflicts={conflicts}
                onOutcome={report}
                onName={(name) => replace(entry.id, [{ ...entry, name }])}
                onSplit={(sheets) =>
                  replace(
                    entry.id,
                    sheets.map((sheet) => entryFor({ ...entry.source, sheet, siblings: sheets.join('/') })),
                  )
                }
                onRemove={() => replace(entry.id, [])}
              />
            ))}
          </ul>
          <p className="muted small" role="status">
            {texts.progress(ready.length, entries.length)}{' '}
            {untouched.length > 0 && texts.untouched(untouched.map(gridTitle))}
          </p>
        </>
      )}
    </FormDialog>
  );
}
