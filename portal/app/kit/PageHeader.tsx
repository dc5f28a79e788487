import { ChevronLeft } from 'lucide';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { Icon } from '../../../widget/ui/Icon.tsx';
import { setTitle } from '../core/title.ts';

interface PageHeaderProps {
  title: string;
  subtitle?: ReactNode;
  /** Stands beside the title: a status, say. */
  badge?: ReactNode;
  back?: { href: string; label: string };
  /** The page's actions; at most one is primary. */
  children?: ReactNode;
}

export function PageHeader({ title, subtitle, badge, back, children }: PageHeaderProps): ReactElement {
  useEffect(() => setTitle(title), [title]);
  return (
    <div className="page-head">
      <div className="page-title">
        {back && (
          <a className="page-back" href={back.href}>
            <Icon icon={ChevronLeft} size={16} />
            {back.label}
          </a>
        )}
        <div className="row">
          <h1>{title}</h1>
          {badge}
        </div>
        {subtitle && <p className="muted">{subtitle}</p>}
      </div>
      {children && <div className="row">{children}</div>}
    </div>
  );
}
