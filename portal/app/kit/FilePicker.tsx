import { RotateCw, Upload, X } from 'lucide';
import { type DragEvent, type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import { type Api, ApiError, newId } from '../../../shared/api/client.ts';
import { messageOf } from '../../../shared/stores/toasts.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Field, type FieldProps } from '../../../widget/ui/Field.tsx';
import { Icon } from '../../../widget/ui/Icon.tsx';
import { onLeave } from '../shell/router.ts';
import { texts } from './texts.ts';
import { toast } from './toast.tsx';
import { uploadApi } from './upload.ts';
import { useReconnect } from './useReconnect.ts';

interface FilePickerProps extends FieldProps {
  accept?: string;
  multiple?: boolean;
  maxMegabytes?: number;
  disabled?: boolean;
  /** Milliseconds before chosen files start, in which a wrong one can be taken back. */
  delay?: number;
  /** Handles one file; they go one after another. Send it with the given `api` to show its progress. */
  onFile(file: File, api: Api): unknown;
  /** After the last of the chosen files. */
  onDone?(count: { arrived: number; failed: number }): void;
}

interface Transfer {
  id: string;
  file: File;
  /** Null until its turn. */
  share: number | null;
  problem?: string;
  retriable?: boolean;
}

/** Choose or drop files. One that is refused stays in the list with its name and reason, while the others go on. */
export function FilePicker({
  accept,
  multiple,
  maxMegabytes,
  disabled,
  delay = 0,
  onFile,
  onDone,
  ...field
}: FilePickerProps): ReactElement {
  const [transfers, setTransfers] = useState<Transfer[]>([]);
  const [over, setOver] = useState(false);
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  // A later file must not be handled with what the page knew before an earlier one arrived.
  const latest = useRef({ onFile, onDone });
  latest.current = { onFile, onDone };
  const withdrawn = useRef(new Set<string>());
  const drop = (id: string): void => setTransfers((all) => all.filter((transfer) => transfer.id !== id));
  const update = (id: string, changes: Partial<Transfer>): void =>
    setTransfers((all) => all.map((transfer) => (transfer.id === id ? { ...transfer, ...changes } : transfer)));

  async function send({ id, file }: Transfer): Promise<boolean> {
    if (maxMegabytes && file.size > maxMegabytes * 2 ** 20) {
      update(id, { problem: texts.fileTooLarge(maxMegabytes) });
      return false;
    }
    update(id, { share: 0 });
    try {
      await latest.current.onFile(
        file,
        uploadApi((share) => update(id, { share })),
      );
      drop(id);
      return true;
    } catch (error) {
      const refused = error instanceof ApiError && [413, 415, 422].includes(error.status);
      const reason = refused ? Object.values(error.errors)[0]?.[0] : undefined;
      update(id, { problem: reason ?? messageOf(error), retriable: !refused });
      return false;
    }
  }

  function take(files: File[]): void {
    const added = files.slice(0, multiple ? undefined : 1).map((file) => ({ id: newId(), file, share: null }));
    if (added.length === 0) return;
    setTransfers((all) => [...all.filter(({ problem }) => multiple || !problem), ...added]);
    const start = new Promise((resolve) => setTimeout(resolve, delay));
    queue.current = queue.current.then(async () => {
      await start;
      const count = { arrived: 0, failed: 0 };
      for (const transfer of added)
        if (!withdrawn.current.delete(transfer.id)) count[(await send(transfer)) ? 'arrived' : 'failed']++;
      if (count.arrived + count.failed > 0) latest.current.onDone?.(count);
    });
  }

  function retry(failed: Pick<Transfer, 'id' | 'file'>[]): void {
    for (const { id } of failed) drop(id);
    take(failed.map(({ file }) => file));
  }
  const waiting = transfers.filter(({ retriable }) => retriable);
  useReconnect(() => retry(waiting));
  useEffect(() => {
    if (waiting.length > 0)
      return onLeave(async () => toast.error(texts.filesLeft(waiting.map(({ file }) => file.name))));
  }, [waiting]);

  function dropped(event: DragEvent): void {
    event.preventDefault();
    setOver(false);
    if (!disabled) take([...event.dataTransfer.files]);
  }

  const row = ({ id, file, share, problem, retriable }: Transfer): ReactNode => (
    <li key={id} data-waiting={retriable}>
      <span>
        {file.name}
        {problem && (
          <span className="field-error" role="alert">
            {problem}
          </span>
        )}
      </span>
      {!problem && <progress aria-label={file.name} value={share === 1 ? undefined : (share ?? 0)} />}
      {share === null && !problem && (
        <Button
          variant="ghost"
          small
          icon={X}
          label={texts.withdraw(file.name)}
          onClick={() => {
            withdrawn.current.add(id);
            drop(id);
          }}
        />
      )}
      {retriable && <Button small icon={RotateCw} label={texts.retry} onClick={() => retry([{ id, file }])} />}
      {problem && <Button variant="ghost" small icon={X} label={texts.close} onClick={() => drop(id)} />}
    </li>
  );

  return (
    <Field {...field}>
      {(control) => (
        <>
          <div className="drop" data-over={over}>
            <Icon icon={Upload} />
            <span aria-hidden="true">
              <strong>{multiple ? texts.chooseFiles : texts.chooseFile}</strong> {texts.orDrop}
            </span>
            <input
              type="file"
              {...control}
              accept={accept}
              multiple={multiple}
              disabled={disabled}
              onDragEnter={() => setOver(true)}
              onDragLeave={() => setOver(false)}
              onDrop={dropped}
              onChange={({ currentTarget }) => {
                take([...(currentTarget.files ?? [])]);
                // Or choosing the same file again would not count as a change.
                currentTarget.value = '';
              }}
            />
          </div>
          {transfers.length > 0 && <ul className="transfers">{transfers.map(row)}</ul>}
        </>
      )}
    </Field>
  );
}
