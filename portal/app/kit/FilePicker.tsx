import { RotateCw, Upload, X } from 'lucide';
import { type DragEvent, type ReactElement, type ReactNode, useState } from 'react';
import { Button } from '../../../widget/ui/Button.tsx';
import { Field, type FieldProps } from '../../../widget/ui/Field.tsx';
import { Icon } from '../../../widget/ui/Icon.tsx';
import { useHold } from './holds.ts';
import { texts } from './texts.ts';
import { type Transfer, type TransferOptions, useTransfers } from './useTransfers.ts';

interface FilePickerProps extends FieldProps, TransferOptions {
  accept?: string;
  disabled?: boolean;
}

/** Choose or drop files. One that is refused stays in the list with its name and reason, while the others go on. */
export function FilePicker(props: FilePickerProps): ReactElement {
  const { accept, disabled, multiple, maxMegabytes, delay, keepFor, onFile, onDone, ...field } = props;
  const { transfers, take, retry, withdraw } = useTransfers({ multiple, maxMegabytes, delay, keepFor, onFile, onDone });
  // A photo that was just taken is nowhere else, so the next step waits until it has arrived or is given up.
  const list = useHold<HTMLUListElement>(
    'upload',
    transfers.some(({ problem, retriable }) => !problem || retriable),
  );
  const [over, setOver] = useState(false);

  function dropped(event: DragEvent): void {
    event.preventDefault();
    setOver(false);
    if (!disabled) take([...event.dataTransfer.files]);
  }

  const row = ({ id, file, share, problem, retriable }: Transfer): ReactNode => (
    <li key={id}>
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
        <Button variant="ghost" small icon={X} label={texts.withdraw(file.name)} onClick={() => withdraw(id)} />
      )}
      {retriable && <Button small icon={RotateCw} label={texts.retry} onClick={() => retry([{ id, file }])} />}
      {problem && <Button variant="ghost" small icon={X} label={texts.close} onClick={() => withdraw(id)} />}
    </li>
  );

  return (
    <Field {...field}>
      {(control) => (
        <>
          <div className="drop" data-over={over}>
            <Icon icon={Upload} />
            <span aria-hidden="true">
              <strong>{multiple ? texts.chooseFiles : texts.chooseFile}</strong>
              <span className="drop-hint"> {texts.orDrop}</span>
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
          {transfers.length > 0 && (
            <ul ref={list} className="transfers">
              {transfers.map(row)}
            </ul>
          )}
        </>
      )}
    </Field>
  );
}
