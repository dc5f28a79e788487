import { useStore } from '@nanostores/react';
import type { ComponentType } from 'react';
import { mayEnter, type Permission } from '../../../shared/api/access.ts';
import type { Session } from '../../../shared/stores/session.ts';
import { session } from './api.ts';
import { $device } from './device.ts';
import { $route } from './router.ts';

/** The places that an area leaves open for those after it, with their props. Each is declared beside its `<Slot>`. */
// biome-ignore lint/suspicious/noEmptyInterface: filled by declaration merging
export interface Slots {}

export interface ExtensionOf<S extends keyof Slots> {
  slot: S;
  /** `public` is for a page that needs no login. */
  access: Permission | 'public';
  /** A further condition, tested again at each navigation, and when the device opens. */
  when?(session: Session): boolean;
  /** For a slot whose page has an index: the anchor and the name there. */
  section?: { id: string; title: string };
  load(): Promise<{ default: ComponentType<Slots[S]> }>;
}

export type Extension = { [S in keyof Slots]: ExtensionOf<S> }[keyof Slots];

let extensions: (Extension & { key: number })[] = [];

export function provideExtensions(all: Extension[]): void {
  extensions = all.map((extension, key) => ({ ...extension, key }));
}

/** What the user gets in a slot. */
export function useExtensions<S extends keyof Slots>(slot: S): (ExtensionOf<S> & { key: number })[] {
  const current = useStore(session.$session);
  useStore($route);
  useStore($device);
  const applies = ({ access, when }: Extension): boolean =>
    access === 'public' || (!!current?.user && mayEnter(current.user, access) && (when?.(current) ?? true));
  return extensions.filter((extension) => extension.slot === slot && applies(extension)) as never;
}

/** For a slot that shows later, when the connection may be gone. A failure shows when the slot does. */
export function preloadSlot(slot: keyof Slots): void {
  for (const extension of extensions) if (extension.slot === slot) extension.load().catch(() => {});
}
