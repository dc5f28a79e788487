import { Mail, Pin, X } from 'lucide';
import { type ReactElement, useRef, useState } from 'react';
import type { Notification } from '../../../../shared/api/content/home.ts';
import { dismissNotifications, listNotifications, updateNotification } from '../../../../shared/api/first-screen.ts';
import { formatDate } from '../../../../shared/text/dates.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Icon } from '../../../../widget/ui/Icon.tsx';
import { api } from '../../core/api.ts';
import { Card } from '../../kit/Card.tsx';
import { Html } from '../../kit/Html.tsx';
import { Loaded } from '../../kit/Loaded.tsx';
import { toast } from '../../kit/toast.tsx';
import { useQuery } from '../../kit/useQuery.ts';
import './notifications.css';
import { texts } from './texts.ts';

const AT_FIRST = 3;

/** What `dated` does for text. A date that a `>` follows before any `<` stands inside a tag. */
const withWholeDates = (html: string): string =>
  html.replace(/\d\d-\d\d-\d{4}(?![^<]*>)/g, '<span class="nowrap">$&</span>');

function Item({ notification, onToggle }: { notification: Notification; onToggle(): void }): ReactElement {
  const { content, created_at, viewed, canBeDeleted } = notification;
  return (
    <li data-viewed={viewed}>
      <div>
        <Html html={withWholeDates(content)} />
        <time className="muted small" dateTime={created_at}>
          {formatDate(created_at)}
        </time>
      </div>
      {canBeDeleted ? (
        <Button
          variant="ghost"
          small
          icon={viewed ? Mail : X}
          label={viewed ? texts.restore : texts.dismiss}
          onClick={onToggle}
        />
      ) : (
        <span className="notification-pin muted" role="img" aria-label={texts.pinned} title={texts.pinned}>
          <Icon icon={Pin} size={16} />
        </span>
      )}
    </li>
  );
}

export function Notifications(): ReactElement {
  const query = useQuery(listNotifications, {});
  const [depth, setDepth] = useState<'first' | 'unread' | 'all'>('first');
  const body = useRef<HTMLDivElement>(null);
  const all = query.data ?? [];
  const unread = all.filter(({ viewed }) => !viewed);
  const shown = { first: unread.slice(0, AT_FIRST), unread, all }[depth];
  const dismissible = unread.filter(({ canBeDeleted }) => canBeDeleted);

  /** Shows the change at once; if the server refuses, it says so and shows what is true. */
  function mark(which: Notification[], viewed: boolean, call: Promise<unknown>): void {
    query.set(all.map((one) => (which.includes(one) ? { ...one, viewed } : one)));
    // The button that was pressed is about to go.
    if (depth !== 'all' || which.length > 1) body.current?.focus({ preventScroll: true });
    call.catch((error: unknown) => {
      toast.error(error);
      query.reload();
    });
  }
  const toggle = (one: Notification): void =>
    mark([one], !one.viewed, api(updateNotification, { id: one.id, viewed: !one.viewed }));
  const dismissAll = (): void =>
    mark(dismissible, true, api(dismissNotifications, { up_to: Math.max(...all.map(({ id }) => id)) }));

  function further(): [label: string, to: typeof depth] | null {
    if (shown.length < unread.length) return [texts.moreNotifications(unread.length - shown.length), 'unread'];
    if (shown.length < all.length) return [texts.earlier, 'all'];
    return depth === 'first' ? null : [texts.fewer, 'first'];
  }
  const next = further();

  return (
    <Card
      className="notifications"
      title={texts.notifications}
      actions={
        dismissible.length > 1 && (
          <Button variant="link" small onClick={dismissAll}>
            {texts.dismissAll}
          </Button>
        )
      }
    >
      <Loaded query={query} lines={3} inline>
        {() => (
          <div ref={body} tabIndex={-1}>
            {shown.length === 0 && <p className="muted">{texts.noNotifications}</p>}
            <ul className="plain-list">
              {shown.map((one) => (
                <Item key={one.id} notification={one} onToggle={() => toggle(one)} />
              ))}
            </ul>
            {next && (
              <Button variant="link" small onClick={() => setDepth(next[1])}>
                {next[0]}
              </Button>
            )}
          </div>
        )}
      </Loaded>
    </Card>
  );
}
