import { ArrowLeft } from 'lucide';
import type { ReactElement } from 'react';
import { adminMenu } from '../admin-menu.ts';
import { useMayEnter } from '../core/user.ts';
import { Menu } from './Menu.tsx';
import { texts } from './texts.ts';

export default function AdminMenu(): ReactElement {
  const back = useMayEnter('ordering') ? [{ name: texts.toPortal, link: '/', icon: ArrowLeft }] : [];
  return <Menu entries={[...adminMenu, ...back]} />;
}
