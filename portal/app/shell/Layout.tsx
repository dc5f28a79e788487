import { useStore } from '@nanostores/react';
import { LogOut, Menu as MenuIcon } from 'lucide';
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import { mayEnter } from '../../../shared/api/access.ts';
import type { SessionUser } from '../../../shared/api/accounts/session.ts';
import { fullName } from '../../../shared/text/names.ts';
import { Badge } from '../../../widget/ui/Badge.tsx';
import { Button } from '../../../widget/ui/Button.tsx';
import { Dialog } from '../../../widget/ui/Dialog.tsx';
import { Icon } from '../../../widget/ui/Icon.tsx';
import { startPage } from '../core/guard.ts';
import { $route } from '../core/router.ts';
import { Loaded } from '../kit/Loaded.tsx';
import { Logo } from '../kit/Logo.tsx';
import { Slot } from '../kit/Slot.tsx';
import { Menu, type MenuEntry } from './Menu.tsx';
import { iconFor } from './menu-icons.ts';
import { texts } from './texts.ts';
import { useMenu } from './useMenu.ts';

declare module '../core/extensions.ts' {
  interface Slots {
    /** Above the header. */
    banner: object;
    header: object;
    'admin.menu': object;
  }
}

interface LayoutProps {
  user: SessionUser;
  impersonating: boolean;
  admin: boolean;
  children: ReactNode;
}

const withIcon = (entry: MenuEntry): MenuEntry => ({
  ...entry,
  icon: iconFor(entry.link || entry.children?.[0]?.link || ''),
});

/** Banners make the header taller, and whatever sticks must stay below it. */
function measure(header: HTMLElement): () => void {
  const { style } = document.documentElement;
  const observer = new ResizeObserver(() => style.setProperty('--top-height', `${header.offsetHeight}px`));
  observer.observe(header);
  return () => observer.disconnect();
}

export function Layout({ user, impersonating, admin, children }: LayoutProps): ReactElement {
  const { path } = useStore($route);
  const backOffice = admin || startPage(user).startsWith('/beheer');
  const menu = useMenu(!backOffice, path, user);
  const [drawerAt, setDrawerAt] = useState<string | null>(null);
  const main = useRef<HTMLElement>(null);
  const shown = useRef(path);
  useEffect(() => {
    if (shown.current === path) return;
    shown.current = path;
    setDrawerAt(null);
    // A new page starts at its top for keyboard and screen reader too, unless it took the focus itself.
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [path]);

  const name = fullName(user);
  const navigation = (
    <>
      <nav className="side-menu" aria-label={texts.mainMenu}>
        {backOffice ? (
          <Slot name="admin.menu" props={{}} quiet />
        ) : (
          <Loaded query={menu} lines={7} inline>
            {(entries) => <Menu entries={entries.map(withIcon)} />}
          </Loaded>
        )}
      </nav>
      <div className="side-foot">
        <a className="menu-item" href="/mijn-gegevens" aria-current={path === '/mijn-gegevens' ? 'page' : undefined}>
          <span className="avatar" aria-hidden="true">
            {[user.first_name, user.last_name.split(' ').at(-1) ?? ''].map((part) => [...part][0])}
          </span>
          <span className="menu-name">
            <span className="menu-user">{name}</span>
            <span className="menu-note">{texts.account}</span>
          </span>
        </a>
        <a className="menu-item" href={impersonating ? '/impersonate/leave' : '/logout'}>
          <Icon icon={LogOut} />
          {impersonating ? texts.leaveImpersonation : texts.logOut}
        </a>
      </div>
    </>
  );

  return (
    <div className="frame">
      <a className="skip btn" href="#inhoud">
        {texts.skip}
      </a>
      <aside className="side">
        <a className="side-logo" href={backOffice ? '/beheer' : startPage(user)}>
          <Logo />
          {backOffice && mayEnter(user, 'admin') && <Badge>{texts.backOffice}</Badge>}
        </a>
        {navigation}
      </aside>
      {drawerAt === path && (
        <Dialog title={<Logo />} size="drawer" className="side-drawer" onClose={() => setDrawerAt(null)}>
          {navigation}
        </Dialog>
      )}
      <div className="sheet">
        <header className="top" ref={measure}>
          <Slot name="banner" props={{}} quiet />
          <div className="top-bar">
            <Button
              className="top-menu"
              variant="ghost"
              icon={MenuIcon}
              label={texts.menu}
              onClick={() => setDrawerAt(path)}
            />
            <p className="top-greeting">
              <span>{texts.greeting(new Date().getHours())}, </span>
              <strong>{user.company?.name ?? name}</strong>
            </p>
            {!admin && <Slot name="header" props={{}} quiet />}
          </div>
        </header>
        <main id="inhoud" className="page" tabIndex={-1} ref={main}>
          {children}
        </main>
      </div>
    </div>
  );
}
