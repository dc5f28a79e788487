import type { ReactElement, ReactNode } from 'react';
import { type ExtensionOf, type Slots, useExtensions } from '../core/extensions.ts';
import { useLoaded } from '../core/useLoaded.ts';
import { Boundary } from './Boundary.tsx';

interface Shown<S extends keyof Slots> {
  props: Slots[S];
  /** Shown while it loads. */
  placeholder?: ReactNode;
}

export function Extended<S extends keyof Slots>({
  extension,
  props,
  placeholder,
}: Shown<S> & { extension: ExtensionOf<S> }): ReactNode {
  const Component = useLoaded(extension.load);
  return Component ? <Component {...props} /> : placeholder;
}

/** Shows what later areas add here. A `quiet` slot leaves out what fails to load, for a page that works without it. */
export function Slot<S extends keyof Slots>({
  name,
  quiet,
  ...shown
}: Shown<S> & { name: S; quiet?: boolean }): ReactElement[] {
  return useExtensions(name).map((extension) => (
    <Boundary key={extension.key} fallback={quiet ? null : undefined}>
      <Extended extension={extension} {...shown} />
    </Boundary>
  ));
}
