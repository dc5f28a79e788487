import {
  Blinds,
  BookOpen,
  Coins,
  Copy,
  File,
  FileText,
  Globe,
  House,
  type IconNode,
  Inbox,
  Package,
  Plug,
  Puzzle,
  Settings,
  ShoppingCart,
  Tablet,
  UserRound,
  Wrench,
} from 'lucide';

const ICONS: Record<string, IconNode> = {
  '': House,
  product: Blinds,
  winkelwagen: ShoppingCart,
  onderdelen: Puzzle,
  'mijn-bestellingen': Package,
  'mijn-offertes': FileText,
  'mijn-montageopdrachten': Wrench,
  'mijn-sjablonen': Copy,
  'mijn-gegevens': UserRound,
  'mijn-website': Globe,
  koppelingen: Plug,
  leads: Inbox,
  kiosk: Tablet,
  documentatie: BookOpen,
  'punten-saldo': Coins,
  beheer: Settings,
};

/** The server's menu has no icons; a link's first segment picks one. */
export function iconFor(link: string): IconNode {
  return (link.startsWith('/') && ICONS[link.split('/')[1] ?? '']) || File;
}
