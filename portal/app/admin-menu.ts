import { LayoutDashboard, ListChecks, Store, Users } from 'lucide';
import type { MenuEntry } from './shell/Menu.tsx';

/** The navigation of the back office. An entry with `children` and no `link` is a heading. */
export const adminMenu: MenuEntry[] = [
  // One entry a line.
  { name: 'Overzicht', link: '/beheer', icon: LayoutDashboard },
  { name: 'Intakevragen', link: '/beheer/intakevragen', icon: ListChecks },
  { name: 'Dealers', link: '/beheer/dealers', icon: Store },
  { name: 'Gebruikers', link: '/beheer/gebruikers', icon: Users },
];
