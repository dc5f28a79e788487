import { useStore } from '@nanostores/react';
import type { ComponentType, ReactElement } from 'react';
import { type Area, mayEnter } from '../../../shared/api/access.ts';
import type { Session } from '../../../shared/stores/session.ts';
import { session } from '../core/api.ts';
import { $route } from '../core/router.ts';
import { useLoaded } from '../core/useLoaded.ts';
import { extensions } from '../extensions.ts';
import { Boundary } from './Boundary.tsx';

export interface Extension {
  /** Above the header, among its buttons, or behind the menu item with this link. */
  slot: 'banner' | 'header' | `badge:/${string}`;
  area: Area;
  /** A further condition, tested again at each navigation. */
  when?(session: Session): boolean;
  load(): Promise<{ default: ComponentType }>;
}

function Loaded({ extension }: { extension: Extension }): ReactElement | null {
  const Component = useLoaded(extension.load);
  return Component && <Component />;
}

export function Extensions({ slot }: { slot: string }): ReactElement[] {
  const current = useStore(session.$session);
  useStore($route);
  const applies = ({ area, when }: Extension): boolean =>
    !!current?.user && mayEnter(current.user, area) && (when?.(current) ?? true);
  return extensions
    .filter((extension) => extension.slot === slot && applies(extension))
    .map((extension) => (
      <Boundary key={extensions.indexOf(extension)} fallback={null}>
        <Loaded extension={extension} />
      </Boundary>
    ));
}
