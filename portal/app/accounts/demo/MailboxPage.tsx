import { Paperclip } from 'lucide';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { locate } from '../../../../shared/api/client.ts';
import { getDemoAttachment, type KeptMail, listDemoMails, type MailBlock } from '../../../../shared/api/mailbox.ts';
import { formatDateTime } from '../../../../shared/text/dates.ts';
import { Card } from '../../kit/Card.tsx';
import { EmptyState } from '../../kit/EmptyState.tsx';
import { Facts } from '../../kit/Facts.tsx';
import { LinkButton } from '../../kit/LinkButton.tsx';
import { Loaded } from '../../kit/Loaded.tsx';
import { PageHeader } from '../../kit/PageHeader.tsx';
import { useQuery } from '../../kit/useQuery.ts';
import './mailbox.css';
import { texts } from './texts.ts';

const POLL_MS = 3000;

export default function MailboxPage(): ReactElement {
  const query = useQuery(listDemoMails, {});
  const { loading, error, reload } = query;
  useEffect(() => {
    if (loading || error) return;
    const timer = setTimeout(reload, POLL_MS);
    return () => clearTimeout(timer);
  }, [loading, error, reload]);
  return (
    <main className="mailbox stack">
      <Loaded query={query} lines={8}>
        {(mails) => (
          <>
            <PageHeader title={texts.title} subtitle={texts.subtitle} back={{ href: '/', label: texts.toPortal }} />
            {mails[0] ? (
              <Mailbox mails={mails} newest={mails[0]} />
            ) : (
              <EmptyState title={texts.empty} text={texts.emptyText} />
            )}
          </>
        )}
      </Loaded>
    </main>
  );
}

function Mailbox({ mails, newest }: { mails: KeptMail[]; newest: KeptMail }): ReactElement {
  const [chosen, setChosen] = useState<number>();
  const reader = useRef<HTMLDivElement>(null);
  const open = mails.find(({ id }) => id === chosen) ?? newest;
  function choose(id: number): void {
    setChosen(id);
    reader.current?.scrollIntoView({ block: 'nearest' });
  }
  return (
    <div className="mailbox-panes">
      <ul className="card plain-list mailbox-list" aria-label={texts.list}>
        {mails.map((mail) => (
          <li key={mail.id}>
            <button type="button" aria-current={mail === open} onClick={() => choose(mail.id)}>
              <strong>{mail.subject}</strong>
              <span className="muted small">{mail.to}</span>
            </button>
          </li>
        ))}
      </ul>
      <div ref={reader}>
        <Reader mail={open} />
      </div>
    </div>
  );
}

function Block({ block }: { block: MailBlock }): ReactElement {
  if (typeof block === 'string') return <p className="pre-line">{block}</p>;
  if ('rows' in block) return <Facts facts={block.rows.map(([label, value]) => [label, value || ' '])} />;
  return (
    <div>
      <LinkButton variant="primary" href={block.url}>
        {block.button}
      </LinkButton>
    </div>
  );
}

function Reader({ mail }: { mail: KeptMail }): ReactElement {
  return (
    <Card title={mail.subject}>
      <Facts
        columns={2}
        facts={[
          [texts.from, mail.sender],
          [texts.to, mail.to],
          [texts.date, formatDateTime(mail.created_at)],
          [texts.replyTo, mail.reply_to],
        ]}
      />
      <hr />
      {[...mail.blocks.entries()].map(([place, block]) => (
        <Block key={place} block={block} />
      ))}
      {[...mail.attachments.entries()].map(
        ([place, name]) =>
          name && (
            <div key={place}>
              <LinkButton
                icon={Paperclip}
                href={locate(getDemoAttachment.path, { id: mail.id, place }).url}
                target="_blank"
              >
                {name}
              </LinkButton>
            </div>
          ),
      )}
    </Card>
  );
}
