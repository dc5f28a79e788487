import { useStore } from '@nanostores/react';
import { Download } from 'lucide';
import { type ReactElement, useState } from 'react';
import * as api from '../../../../shared/api/office/dealer-import.ts';
import { getImportProgress } from '../../../../shared/api/progress.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { texts as dealerTexts, importTexts as texts } from '../../accounts/dealers/texts.ts';
import { $route, setQuery } from '../../core/router.ts';
import { Card } from '../../kit/Card.tsx';
import { download } from '../../kit/download.ts';
import { LinkButton } from '../../kit/LinkButton.tsx';
import { PageHeader } from '../../kit/PageHeader.tsx';
import { SheetInput } from '../../kit/sheets/SheetInput.tsx';
import { useSheet } from '../../kit/sheets/useSheet.ts';
import { Table } from '../../kit/Table.tsx';
import { Tabs } from '../../kit/Tabs.tsx';
import { useAction } from '../../kit/useAction.ts';
import { useProgress } from '../../kit/useProgress.ts';

const ENDPOINTS = { dealers: api.importDealers, orders: api.importOrders };

export default function ImportPage(): ReactElement {
  const kind = useStore($route).query.get('kind') === 'orders' ? 'orders' : 'dealers';
  return (
    <>
      <PageHeader
        title={dealerTexts.import}
        subtitle={texts.subtitle}
        back={{ href: '/beheer/dealers', label: dealerTexts.title }}
      />
      <Tabs
        label={texts.what}
        tabs={api.IMPORT_KINDS.map((key) => ({ key, label: texts[key].tab }))}
        value={kind}
        onValue={(key) => setQuery({ kind: key })}
      >
        <Import key={kind} kind={kind} />
      </Tabs>
    </>
  );
}

function Import({ kind }: { kind: api.ImportKind }): ReactElement {
  const own = texts[kind];
  const reading = useSheet(ENDPOINTS[kind], { preview: true });
  const [added, setAdded] = useState<number>();
  const example = useAction(() => download(api.getImportExample, { kind }));
  const run = useAction(async () => {
    setAdded((await reading.send({ preview: false })).added);
    reading.setSource(null);
  });
  const stored = useProgress(getImportProgress, run.busy);
  const next = (
    <LinkButton small href={own.next.href}>
      {own.next.label}
    </LinkButton>
  );
  const { data } = reading;
  return (
    <>
      {added !== undefined && !reading.source && (
        <Notice tone="success" action={next}>
          {texts.done(own.records(added))}
        </Notice>
      )}
      <div className={data ? undefined : 'split'}>
        <Card>
          <fieldset className="stack" disabled={run.busy}>
            <SheetInput reading={reading} stored={run.busy ? stored : null} />
          </fieldset>
        </Card>
        {!data && (
          <Card title={texts.columns}>
            <p>
              <strong>{texts.needed}:</strong> {own.needed}
            </p>
            <p>
              <strong>{texts.further}:</strong> {own.further}
            </p>
            <p className="muted small">{own.note}</p>
            <Button icon={Download} busy={example.busy} onClick={() => example.run()}>
              {texts.example}
            </Button>
          </Card>
        )}
      </div>
      {data?.added === 0 && <Notice>{texts.nothing}</Notice>}
      {data && data.added > 0 && (
        <Card
          title={texts.preview}
          subtitle={[
            texts.found(own.records(data.added), own.parts(data.parts)),
            data.known > 0 && texts.known(own.records(data.known)),
            data.added > data.sample.length && texts.first(data.sample.length),
          ]
            .filter(Boolean)
            .join(' ')}
          actions={
            <Button variant="primary" busy={run.busy} onClick={() => run.run()}>
              {texts.run(own.records(data.added))}
            </Button>
          }
          flush
        >
          <Table
            label={texts.preview}
            rows={[...data.sample.entries()]}
            rowKey={([place]) => place}
            columns={data.headings.map((title, at) => ({
              title,
              cell: ([, cells]) => <span className="pre-line">{cells[at]}</span>,
            }))}
          />
        </Card>
      )}
    </>
  );
}
