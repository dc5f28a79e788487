import { CloudAlert, CloudCheck, CloudOff, CloudUpload } from 'lucide';
import type { ReactElement } from 'react';
import { LinkButton } from '../kit/LinkButton.tsx';
import { DEVICE_PAGE } from './pages.ts';
import { texts } from './texts.ts';
import { inStep, useDevice } from './useDevice.ts';

export default function DeviceButton(): ReactElement {
  const { away, problem, held, changes, synced_at } = useDevice();
  const icon = held || problem ? CloudAlert : away ? CloudOff : changes.length || !synced_at ? CloudUpload : CloudCheck;
  const { long, short } = inStep(synced_at);
  return (
    <LinkButton small variant="ghost" href={DEVICE_PAGE} icon={icon} title={long}>
      <span className="sr-only">{`${texts.title}: ${long}`}</span>
      <span aria-hidden="true">{short}</span>
    </LinkButton>
  );
}
