import { TriangleAlert, WifiOff } from 'lucide';
import { Component, type ReactNode } from 'react';
import { Button } from '../../../widget/ui/Button.tsx';
import { isAway } from '../core/device.ts';
import { EmptyState } from './EmptyState.tsx';
import { frameTexts as texts } from './frame-texts.ts';
import { useReconnect } from './useReconnect.ts';

/** Without the service worker, reloading now would trade the portal for the browser's own error page. */
function Offline(): ReactNode {
  useReconnect(() => location.reload());
  return (
    <EmptyState page icon={WifiOff} title={texts.offline} text={texts.offlineText}>
      {navigator.serviceWorker?.controller && <Button onClick={() => location.reload()}>{texts.retry}</Button>}
    </EmptyState>
  );
}

/** The error page. It reloads to retry, since a browser remembers a module that failed to load. */
export class Boundary extends Component<{ fallback?: ReactNode; children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    if (this.props.fallback !== undefined) return this.props.fallback;
    if (isAway()) return <Offline />;
    return (
      <EmptyState page icon={TriangleAlert} title={texts.crashed} text={texts.crashedText}>
        <Button variant="primary" onClick={() => location.reload()}>
          {texts.retry}
        </Button>
      </EmptyState>
    );
  }
}
