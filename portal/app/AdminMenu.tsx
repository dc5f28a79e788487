import { useStore } from '@nanostores/react';
import {
  ArrowLeft,
  BadgeCheck,
  BadgeEuro,
  Bell,
  Blinds,
  BookOpen,
  ClipboardList,
  Factory,
  Files,
  History,
  LayoutDashboard,
  ListChecks,
  ListTree,
  Newspaper,
  Package,
  Plug,
  ReceiptEuro,
  ScanLine,
  ScrollText,
  Settings,
  Store,
  Table2,
  UserSearch,
  Users,
  Wrench,
} from 'lucide';
import { atom } from 'nanostores';
import { type ReactNode, useEffect } from 'react';
import { listUnused } from '../../shared/api/first-screen.ts';
import { api } from './core/api.ts';
import { $route } from './core/router.ts';
import { useSettings } from './core/settings.ts';
import { useMayEnter } from './core/user.ts';
import { Menu, type MenuEntry } from './shell/Menu.tsx';
import { texts } from './shell/texts.ts';

const workshopMenu: MenuEntry[] = [
  { name: 'Werkplaats', link: '/beheer/werkplaats', icon: Factory },
  { name: 'Scannen', link: '/beheer/scannen', icon: ScanLine },
];
const PORTAL: MenuEntry = { name: texts.toPortal, link: '/', icon: ArrowLeft };
const JOBS: MenuEntry = { name: 'Montageopdrachten', link: '/mijn-montageopdrachten', icon: Wrench };

/** The navigation of the back office. An entry with `children` and no `link` is a heading. */
const adminMenu: MenuEntry[] = [
  // One entry a line.
  { name: 'Overzicht', link: '/beheer', icon: LayoutDashboard },
  { name: 'Bestellingen', link: '/beheer/bestellingen', icon: Package },
  { name: 'Prijsaanvragen', link: '/beheer/prijsaanvragen', icon: BadgeEuro },
  ...workshopMenu,
  { name: 'Dealers', link: '/beheer/dealers', icon: Store },
  { name: 'Gebruikers', link: '/beheer/gebruikers', icon: Users },
  {
    name: 'Catalogus',
    children: [
      { name: 'Producten', link: '/beheer/producten', icon: Blinds },
      { name: 'Prijslijsten', link: '/beheer/prijslijsten', icon: Table2 },
      { name: 'Toeslagen', link: '/beheer/toeslagen', icon: ReceiptEuro },
      { name: 'Onderdelen', link: '/beheer/onderdelen', icon: Wrench },
      { name: 'Controleprijzen', link: '/beheer/controleprijzen', icon: BadgeCheck },
      { name: 'Versies', link: '/beheer/versies', icon: History },
    ],
  },
  {
    name: 'Inhoud',
    children: [
      { name: 'Nieuws', link: '/beheer/nieuws', icon: Newspaper },
      { name: 'Meldingen', link: '/beheer/meldingen', icon: Bell },
      { name: 'Documentatie', link: '/beheer/documentatie', icon: BookOpen },
      { name: "Pagina's", link: '/beheer/paginas', icon: Files },
      { name: 'Intakevragen', link: '/beheer/intakevragen', icon: ListChecks },
      { name: 'Montageformulieren', link: '/beheer/montageformulieren', icon: ClipboardList },
      { name: 'Menu', link: '/beheer/menu', icon: ListTree },
    ],
  },
  {
    name: 'Systeem',
    children: [
      { name: 'Instellingen', link: '/beheer/instellingen', icon: Settings },
      { name: 'Koppelingen', link: '/beheer/koppelingen', icon: Plug },
      { name: 'Logboek', link: '/beheer/logboek', icon: ScrollText },
      { name: 'Persoonsgegevens', link: '/beheer/persoonsgegevens', icon: UserSearch },
    ],
  },
];

/** Kept outside the menu, which a phone mounts anew each time that it opens. */
const $unused = atom<string[] | null>(null);

/** What is left out can come into use on any page. Until that can be asked, all shows. */
function refreshUnused(): void {
  api(listUnused, {}).then($unused.set, () => $unused.set($unused.get() ?? []));
}

const without = (entries: MenuEntry[], links: string[]): MenuEntry[] =>
  entries
    .filter(({ link }) => !link || !links.includes(link))
    .map((entry) => ({ ...entry, children: without(entry.children ?? [], links) }));

export default function AdminMenu(): ReactNode {
  const unused = useStore($unused);
  const { path } = useStore($route);
  const workshop = useSettings()?.workshop;
  // biome-ignore lint/correctness/useExhaustiveDependencies: asked again on each page, and after a switch
  useEffect(refreshUnused, [path, workshop]);
  const [admin, sells, fits] = [useMayEnter('admin'), useMayEnter('ordering'), useMayEnter('assembly')];
  const other = sells ? [PORTAL] : fits ? [JOBS] : [];
  return unused && <Menu entries={[...without(admin ? adminMenu : workshopMenu, unused), ...other]} />;
}
