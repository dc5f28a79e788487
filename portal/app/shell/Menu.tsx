import { useStore } from '@nanostores/react';
import { ChevronDown, type IconNode } from 'lucide';
import { type ReactElement, useState } from 'react';
import { Icon } from '../../../widget/ui/Icon.tsx';
import { $route } from '../core/router.ts';
import { Slot } from '../kit/Slot.tsx';

declare module '../core/extensions.ts' {
  interface Slots {
    /** Behind the menu item with this link. */
    [badge: `badge:${string}`]: object;
  }
}

export interface MenuEntry {
  name: string;
  link?: string | null;
  icon?: IconNode;
  children?: MenuEntry[];
}

const linksOf = (entries: MenuEntry[]): string[] =>
  entries.flatMap(({ link, children = [] }) => [...(link ? [link] : []), ...linksOf(children)]);

export function Menu({ entries }: { entries: MenuEntry[] }): ReactElement {
  const { path, page } = useStore($route);
  const here = page?.menu ?? path;
  const [current] = linksOf(entries)
    .filter((link) => here === link || here.startsWith(`${link}/`))
    .sort((a, b) => b.length - a.length);
  return <Entries entries={entries} current={current} />;
}

function Entries({ entries, current }: { entries: MenuEntry[]; current?: string }): ReactElement {
  return (
    <ul className="menu">
      {entries.map((entry) => (
        <Entry key={`${entry.name} ${entry.link}`} entry={entry} current={current} />
      ))}
    </ul>
  );
}

/** Scrolls a long menu to the current page. `scrollIntoView` would also move where the Tab key starts. */
function reveal(item: HTMLElement | null): void {
  const list = item?.closest('nav');
  if (!item || !list) return;
  const hidden = item.getBoundingClientRect().bottom - list.getBoundingClientRect().bottom;
  if (hidden > 0 || hidden < item.offsetHeight - list.clientHeight) list.scrollTop += hidden + item.offsetHeight;
}

function Entry({ entry, current }: { entry: MenuEntry; current?: string }): ReactElement {
  const { name, link, icon, children = [] } = entry;
  const [toggled, setToggled] = useState<boolean | null>(null);
  if (!link && !icon) {
    return (
      <li className="menu-group">
        <div className="menu-heading">{name}</div>
        <Entries entries={children} current={current} />
      </li>
    );
  }

  const open = toggled ?? (current !== undefined && linksOf([entry]).includes(current));
  const label = (
    <>
      {icon && <Icon icon={icon} />}
      <span className="menu-name">{name}</span>
    </>
  );
  return (
    <li>
      <div className="menu-row">
        {link && (
          <a
            className="menu-item"
            href={link}
            ref={link === current ? reveal : undefined}
            aria-current={link === current ? 'page' : undefined}
          >
            {label}
            <Slot name={`badge:${link}`} props={{}} quiet />
          </a>
        )}
        {children.length > 0 && (
          <button
            type="button"
            className="menu-item"
            aria-label={name}
            aria-expanded={open}
            onClick={() => setToggled(!open)}
          >
            {!link && label}
            <Icon icon={ChevronDown} size={16} />
          </button>
        )}
      </div>
      {open && children.length > 0 && <Entries entries={children} current={current} />}
    </li>
  );
}
