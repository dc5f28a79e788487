import { Download, FilePlus2 } from 'lucide';
import type { ReactElement } from 'react';
import { ApiError } from '../../../shared/api/client.ts';
import type { Quote } from '../../../shared/api/quotes/quote.ts';
import { quotePath } from '../../../shared/quotes/lifecycle.ts';
import type { Choice } from '../../../shared/stores/offline/decisions.ts';
import type { Device } from '../../../shared/stores/offline/device.ts';
import { saveAsNewQuote } from '../../../shared/stores/offline/stand-ins/copy-quote.ts';
import type { Change } from '../../../shared/stores/offline/types.ts';
import { formatDateTime } from '../../../shared/text/dates.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { navigate } from '../core/router.ts';
import { Card } from '../kit/Card.tsx';
import { confirm } from '../kit/confirm.tsx';
import { dated } from '../kit/dated.tsx';
import { Facts } from '../kit/Facts.tsx';
import { LinkButton } from '../kit/LinkButton.tsx';
import { useAction } from '../kit/useAction.ts';
import { type Description, describe } from './describe.ts';
import type { Named } from './records.ts';
import { saveAsFile } from './save-as-file.ts';
import { texts as pageTexts, decisionTexts as texts } from './texts.ts';

interface UnsentProps {
  device: Device;
  record: Named;
  /** All of that record's. */
  changes: Change[];
}

function Mine({ mine, pictures }: Description): ReactElement {
  return (
    <>
      {mine.length > 0 && <Facts facts={mine} columns={2} />}
      {pictures.length > 0 && (
        <div className="row offline-pictures">
          {pictures.map((url) => (
            <img key={url} src={url} alt={texts.photo} />
          ))}
        </div>
      )}
    </>
  );
}

function reasonOf({ status, body }: NonNullable<Change['refusal']>, theirs: unknown, insists: boolean): string {
  if (body.conflicts) return texts.clash;
  // The server's words are for a page that can be reloaded.
  if (insists) return (theirs as Partial<Quote>).status === 'Verstuurd' ? texts.sent : texts.changed;
  const { message, errors } = new ApiError(status, body);
  if (status === 403 || status === 404) return texts.gone;
  return [...new Set(Object.values(errors).flat())].join(' ') || message;
}

/** Both sides of a change that the server has refused, and the ways on. */
function Decision({ device, record, changes, change }: UnsentProps & { change: Change }): ReactElement {
  const description = describe(device, change);
  const choose = useAction(async (choice: Choice) => {
    if (choice !== 'discard' || (await confirm({ ...texts.discard, danger: true })))
      await device.decide(change.key, choice);
  });
  const keep = useAction(() => saveAsFile(device, record, changes));
  const choices = device.choicesFor(change);
  const isQuote = record.href.startsWith('/offerte/');
  const mendable = change.refusal?.status === 422 && !change.refusal.body.file && !record.href.startsWith('/montage');
  const rescue = useAction(async () => navigate(quotePath(await saveAsNewQuote(device, record.path))));
  const reason = change.refusal && reasonOf(change.refusal, device.theirs(record.path), choices.includes('insist'));
  return (
    <>
      <div className="offline-sides">
        <div className="stack">
          <h4>{texts.mine}</h4>
          <Mine {...description} />
        </div>
        <div className="stack">
          <h4>{texts.theirs}</h4>
          <Notice tone="warning">
            {reason} {mendable && texts.mend}
          </Notice>
          {description.theirs.length > 0 && <Facts facts={description.theirs} columns={2} />}
        </div>
      </div>
      <div className="row row-fill">
        {mendable && <LinkButton href={record.href}>{texts.open}</LinkButton>}
        {isQuote && !mendable && choices.includes('discard') && !change.refusal?.body.file && (
          <Button icon={FilePlus2} busy={rescue.busy} onClick={() => rescue.run()}>
            {texts.asQuote}
          </Button>
        )}
        {choices.map((choice) => (
          <Button key={choice} disabled={choose.busy} onClick={() => choose.run(choice)}>
            {texts.choices[choice]}
          </Button>
        ))}
        {choices.includes('discard') && (
          <Button icon={Download} busy={keep.busy} onClick={() => keep.run()}>
            {texts.asFile}
          </Button>
        )}
      </div>
    </>
  );
}

/** What one record has on the device only. */
export function Unsent(props: UnsentProps): ReactElement {
  const { device, record, changes } = props;
  const held = changes.some(({ refusal }) => refusal);
  return (
    <Card title={<a href={record.href}>{record.name}</a>} subtitle={dated(record.note)}>
      <ol className="plain-list offline-changes facts-wide">
        {changes.map((change) => (
          <li key={change.at} className="stack">
            <div>
              <h3>{device.titleOf(change)}</h3>
              <p className="muted small">
                {dated(pageTexts.madeAt(formatDateTime(new Date(change.at))))}{' '}
                {held && !change.refusal && `· ${pageTexts.behind}`}
              </p>
            </div>
            {change.refusal ? <Decision {...props} change={change} /> : <Mine {...describe(device, change)} />}
          </li>
        ))}
      </ol>
    </Card>
  );
}
