import type { ReactElement, ReactNode } from 'react';
import { classes } from '../../../widget/ui/classes.ts';

interface CardProps {
  title?: ReactNode;
  subtitle?: ReactNode;
  actions?: ReactNode;
  /** Without padding, for a table that runs to the edges. */
  flush?: boolean;
  footer?: ReactNode;
  className?: string;
  children?: ReactNode;
}

export function Card({ title, subtitle, actions, flush, footer, className, children }: CardProps): ReactElement {
  return (
    <section className={classes('card', className)}>
      {(title || actions) && (
        <div className="card-head">
          <div>
            {title && <h2>{title}</h2>}
            {subtitle && <p className="muted small">{subtitle}</p>}
          </div>
          {actions && <div className="row">{actions}</div>}
        </div>
      )}
      {children && <div className={flush ? 'card-flush' : 'card-body stack'}>{children}</div>}
      {footer && <div className="card-foot row">{footer}</div>}
    </section>
  );
}
