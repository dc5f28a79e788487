import type { ReactElement } from 'react';
import { ApiError } from '../../../../shared/api/client.ts';
import type { ImportRefusal } from '../../../../shared/api/sheets.ts';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { Failure } from '../Failure.tsx';
import './sheets.css';
import { texts } from './texts.ts';

export function refusalOf(error: unknown): ImportRefusal | null {
  if (!(error instanceof ApiError) || ![413, 422].includes(error.status)) return null;
  const { body, message } = error;
  return body.faults ? (body as unknown as ImportRefusal) : { faults: [{ place: '', message }], count: 1 };
}

/** Why a file was refused, fault by fault; or else why the call failed. */
export function ImportFaults({ error, retry }: { error: unknown; retry(): void }): ReactElement {
  const refusal = refusalOf(error);
  return refusal ? <FaultList {...refusal} /> : <Failure error={error} retry={retry} />;
}

export function FaultList({ faults, count }: Pick<ImportRefusal, 'faults' | 'count'>): ReactElement {
  return (
    <Notice tone="danger">
      <strong>{texts.refused(count)}</strong>
      <ul className="sheet-faults plain-list" aria-label={texts.faults}>
        {faults.map(({ place, message }) => (
          <li key={place + message}>
            {place && <span>{place}</span>} {message}
          </li>
        ))}
        {count > faults.length && <li>{texts.more(count - faults.length)}</li>}
      </ul>
    </Notice>
  );
}
