import { type IconNode, Inbox } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import { classes } from '../../../widget/ui/classes.ts';
import { Icon } from '../../../widget/ui/Icon.tsx';

export interface EmptyStateProps {
  icon?: IconNode;
  title: string;
  text?: ReactNode;
  /** It is the whole page, so its title is the page's heading. */
  page?: boolean;
  /** What to do next. */
  children?: ReactNode;
}

export function EmptyState({ icon = Inbox, title, text, page, children }: EmptyStateProps): ReactElement {
  return (
    <div className={classes('empty', page && 'empty-page')}>
      <span className="empty-icon">
        <Icon icon={icon} size={page ? 28 : 22} />
      </span>
      {page ? <h1>{title}</h1> : <strong>{title}</strong>}
      {text && <p className="muted">{text}</p>}
      {children && <div className="row">{children}</div>}
    </div>
  );
}
