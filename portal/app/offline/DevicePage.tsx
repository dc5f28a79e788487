import { useStore } from '@nanostores/react';
import { RefreshCw, Smartphone } from 'lucide';
import type { ReactElement } from 'react';
import { Button } from '../../../widget/ui/Button.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { session } from '../core/api.ts';
import { $device, hasDevice } from '../core/device.ts';
import { Card } from '../kit/Card.tsx';
import { EmptyState } from '../kit/EmptyState.tsx';
import { PageHeader } from '../kit/PageHeader.tsx';
import './offline.css';
import { dated } from '../kit/dated.tsx';
import { type Named, recordsIn } from './records.ts';
import { texts } from './texts.ts';
import { Unsent } from './Unsent.tsx';
import { inStep, useDevice } from './useDevice.ts';

function Standing(): ReactElement | null {
  const { away, problem, held, changes, busy, fetching, synced_at } = useDevice();
  if (changes.length > 0) {
    return (
      <Notice tone={held ? 'danger' : 'warning'}>
        {away && <strong>{texts.away} </strong>}
        {held ? texts.held(held) : `${texts.unsent(changes.length)} ${texts.onlyHereHint}`}
      </Notice>
    );
  }
  if (away) return <Notice tone="warning">{`${texts.away} ${texts.awayHint}`}</Notice>;
  if (problem) return null;
  return busy || fetching || !synced_at ? (
    <Notice>{texts.fetching}</Notice>
  ) : (
    <Notice tone="success">{texts.ready}</Notice>
  );
}

function Contents(): ReactElement {
  const { device, changes, problem, busy, synced_at } = useDevice();
  const records = recordsIn(device.view());
  const along = records.filter(({ minor }) => !minor);
  // Those that wait for the user come first.
  const changed = new Set([...changes.filter(({ refusal }) => refusal), ...changes].map(({ record }) => record));
  const named = (path: string): Named =>
    records.find((record) => record.path === path) ?? { path, href: '/', name: texts.unknown, note: '' };
  return (
    <>
      <PageHeader title={texts.title} subtitle={dated(inStep(synced_at).long)}>
        <Button icon={RefreshCw} busy={busy} onClick={() => device.sync({ force: true })}>
          {texts.sync}
        </Button>
      </PageHeader>
      {problem && <Notice tone="warning">{texts.problems[problem]}</Notice>}
      <Standing />
      {[...changed].map((path) => (
        <Unsent
          key={path}
          device={device}
          record={named(path)}
          changes={changes.filter(({ record }) => record === path)}
        />
      ))}
      {synced_at && (
        <Card title={texts.along} subtitle={texts.keeps}>
          {along.length === 0 && <p className="muted">{texts.nothingAlong}</p>}
          <ul className="plain-list offline-records">
            {along.map(({ path, href, name, note }) => (
              <li key={path}>
                <a href={href}>
                  <strong>{name}</strong> <span className="muted small">{dated(note)}</span>
                </a>
              </li>
            ))}
          </ul>
        </Card>
      )}
      {!problem && !matchMedia('(display-mode: standalone)').matches && (
        <Card title={texts.install} subtitle={texts.installHow} />
      )}
    </>
  );
}

export default function DevicePage(): ReactElement {
  useStore($device);
  const current = useStore(session.$session);
  if (current && hasDevice(current)) return <Contents />;
  return (
    <>
      <PageHeader title={texts.title} />
      <EmptyState icon={Smartphone} title={texts.preparing} text={texts.notHere} />
    </>
  );
}
