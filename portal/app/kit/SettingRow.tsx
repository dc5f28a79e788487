import type { ReactElement, ReactNode } from 'react';
import { dated } from './dated.tsx';
import './setting-row.css';

interface SettingRowProps {
  title: string;
  badge?: ReactNode;
  note?: ReactNode;
  /** Its buttons or its control. */
  children?: ReactNode;
}

/** One setting in a `<Card flush>`: what it is on the left, what to do with it on the right. */
export function SettingRow({ title, badge, note, children }: SettingRowProps): ReactElement {
  return (
    <div className="setting-row">
      <div>
        <div className="row">
          <h3>{title}</h3>
          {badge}
        </div>
        {note && <p className="muted small">{dated(note)}</p>}
      </div>
      {children && <div className="row">{children}</div>}
    </div>
  );
}
