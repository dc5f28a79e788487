import { CircleAlert, CircleCheck, Info } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import { Icon } from './Icon.tsx';

export interface NoticeProps {
  tone?: 'info' | 'success' | 'warning' | 'danger';
  /** A button, such as a retry. */
  action?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone = 'info', action, children }: NoticeProps): ReactElement {
  return (
    <div className="notice" data-tone={tone} role={tone === 'danger' ? 'alert' : 'status'}>
      <Icon icon={tone === 'info' ? Info : tone === 'success' ? CircleCheck : CircleAlert} />
      <div>{children}</div>
      {action}
    </div>
  );
}
