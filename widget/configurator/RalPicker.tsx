import { type KeyboardEvent, type ReactElement, useEffect, useId, useLayoutEffect, useRef, useState } from 'react';
import { searchRal } from '../../shared/drawing/ral-search.ts';
import type { Stores } from '../../shared/stores/stores.ts';
import { FailureNotice } from '../FailureNotice.tsx';
import { useHost } from '../host.ts';
import { Spinner } from '../ui/Spinner.tsx';
import { RAL_TEXTS } from './ral-texts.ts';
import { Swatch } from './Swatch.tsx';
import { useRal } from './use-ral.ts';

export { default as css } from './ral.css?inline';

interface RalPickerProps {
  stores: Stores;
  code: string | undefined;
  /** The step was confirmed without a colour. */
  missing: boolean;
  onPick: (code: string) => void;
}

export default function RalPicker({ stores, code, missing, onPick }: RalPickerProps): ReactElement {
  const { texts: given, report } = useHost();
  const texts = { ...RAL_TEXTS, ...given };
  const { colours, failure, retry } = useRal(stores, true);
  const [open, setOpen] = useState(false);
  const [query, setQuery] = useState('');
  const [at, setAt] = useState(0);
  const root = useRef<HTMLDivElement>(null);
  const id = useId();
  const found = open && colours ? searchRal(colours, query) : [];
  const picked = colours?.find((colour) => colour.code === code);
  const element = (selector: string): HTMLElement | null | undefined => root.current?.querySelector(selector);

  useEffect(() => {
    if (failure) report(failure);
  }, [failure, report]);
  useEffect(() => {
    if (missing) setOpen(true);
  }, [missing]);
  useEffect(() => {
    // Seen from the document, the target of a click in a shadow root is its host.
    const outside = (event: Event): unknown =>
      root.current && !event.composedPath().includes(root.current) && setOpen(false);
    document.addEventListener('click', outside, true);
    return () => document.removeEventListener('click', outside, true);
  }, []);
  // biome-ignore lint/correctness/useExhaustiveDependencies: follows the highlighted colour
  useLayoutEffect(() => {
    element('input')?.focus();
    element('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' });
  }, [open, at]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: it appears and grows behind the step's buttons
  useLayoutEffect(() => {
    if (root.current?.closest('form:focus-within')) root.current.scrollIntoView({ block: 'nearest' });
  }, [open, colours]);

  function pick(chosen: string): void {
    onPick(chosen);
    setOpen(false);
    root.current?.closest('form')?.querySelector<HTMLElement>('[type=submit]')?.focus();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (move) setAt(Math.max(0, Math.min(found.length - 1, at + move)));
    else if (event.key === 'Escape') {
      setOpen(false);
      element('button')?.focus();
    } else if (event.key !== 'Enter') return;
    else if (found[at]) pick(found[at].code);
    event.preventDefault();
  }

  return (
    <div ref={root} className="ral" data-missing={missing}>
      <button type="button" className="input" aria-expanded={open} onClick={() => setOpen(!open)}>
        <Swatch hex={code && (picked?.hex ?? '#fff')} />
        {code ? `RAL ${code} - ${picked?.name ?? ''}` : texts.ralPick}
      </button>
      {failure && <FailureNotice failure={failure} onRetry={retry} />}
      {open && (
        <div className="ral-panel">
          <input
            className="input"
            role="combobox"
            aria-label={texts.ralSearch}
            aria-expanded={found.length > 0}
            aria-controls={id}
            aria-activedescendant={found[at] && id + at}
            placeholder={texts.ralSearch}
            autoComplete="off"
            value={query}
            onChange={(event) => {
              setQuery(event.currentTarget.value);
              setAt(0);
            }}
            onKeyDown={onKeyDown}
          />
          <div id={id} role="listbox" aria-label={texts.ralPick} hidden={!found.length}>
            {found.map((colour, index) => (
              // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the search field holds the focus and the keys
              <div
                key={colour.code}
                id={id + index}
                role="option"
                aria-selected={index === at}
                onClick={() => pick(colour.code)}
              >
                <Swatch hex={colour.hex} />
                RAL {colour.code} - {colour.name}
              </div>
            ))}
          </div>
          {!found.length && <p className="muted">{colours ? texts.nothingFound : !failure && <Spinner />}</p>}
        </div>
      )}
    </div>
  );
}
