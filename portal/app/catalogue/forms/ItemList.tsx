import { ArrowDown, ArrowUp, ChevronRight, Copy, Trash2 } from 'lucide';
import { type ReactElement, type ReactNode, useEffect, useId, useRef } from 'react';
import { isError, type Path } from '../../../../shared/catalogue/fault.ts';
import { valueAt } from '../../../../shared/catalogue/rename.ts';
import { Badge } from '../../../../widget/ui/Badge.tsx';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Icon } from '../../../../widget/ui/Icon.tsx';
import { texts as common } from '../texts.ts';
import { faultsUnder, startsWith, useEditing } from './editing.ts';
import { texts } from './texts.ts';

export interface Heading {
  title: string;
  summary: (string | false | undefined)[];
  swatch?: string;
}

/** A row that folds out into its form. */
export function Fold({
  path,
  heading,
  actions,
  children,
}: {
  path: Path;
  heading: Heading;
  actions?: ReactNode;
  children(): ReactNode;
}): ReactElement {
  const { opened, open, faults } = useEditing();
  const isOpen = startsWith(opened, path);
  const own = faultsUnder(faults, path);
  const wrong = own.some(isError);
  const head = useRef<HTMLDivElement>(null);
  // It may be opened from the list of faults, or move up as a long form above it closes.
  useEffect(() => {
    if (isOpen) head.current?.scrollIntoView({ block: 'nearest' });
  }, [isOpen]);
  return (
    <li className="editor-item" data-open={isOpen}>
      <div ref={head} className="editor-item-head">
        <button type="button" aria-expanded={isOpen} onClick={() => open(isOpen ? path.slice(0, -1) : path)}>
          <Icon icon={ChevronRight} size={16} />
          {heading.swatch && <i style={{ background: heading.swatch }} />}
          <span>
            <strong>{heading.title}</strong>
            <span className="catalogue-note">{heading.summary.filter(Boolean).join(' · ')}</span>
          </span>
          {own.length > 0 && <Badge tone={wrong ? 'danger' : 'warning'}>{wrong ? texts.error : texts.warning}</Badge>}
        </button>
        {actions}
      </div>
      {isOpen && <div className="editor-item-body stack">{children()}</div>}
    </li>
  );
}

interface ItemListProps<T> {
  path: Path;
  heading(item: T, index: number): Heading;
  /** What duplicating gives. */
  copy(item: T): T;
  children(item: T, index: number): ReactNode;
}

/** The steps, options, rules or price rules at a path: to fold out, move, duplicate and remove. */
export function ItemList<T>({ path, heading, copy, children }: ItemListProps<T>): ReactElement | null {
  const { document: edited, set, opened, open } = useEditing();
  const id = useId();
  const items = (valueAt(edited, path) ?? []) as T[];
  if (items.length === 0) return null;

  function move(index: number, by: number, item: T): void {
    const to = index + by;
    if (to < 0 || to >= items.length) return;
    set(path, items.toSpliced(index, 1).toSpliced(to, 0, item));
    if (startsWith(opened, path)) open(path);
    document.getElementById(`${id}${to}:${by}`)?.focus();
  }
  function change(next: T[], toOpen: Path): void {
    set(path, next);
    open(toOpen);
  }

  return (
    <ol className="editor-items plain-list">
      {items.map((item, index) => {
        const shown = heading(item, index);
        const arrow = (by: number): ReactElement => (
          <Button
            id={`${id}${index}:${by}`}
            variant="ghost"
            small
            icon={by < 0 ? ArrowUp : ArrowDown}
            label={(by < 0 ? texts.up : texts.down)(shown.title)}
            aria-disabled={items[index + by] === undefined}
            onClick={() => move(index, by, item)}
          />
        );
        return (
          <Fold
            // biome-ignore lint/suspicious/noArrayIndexKey: its code and title change while it is edited
            key={index}
            path={[...path, index]}
            heading={shown}
            actions={
              <>
                {arrow(-1)}
                {arrow(1)}
              </>
            }
          >
            {() => (
              <>
                {children(item, index)}
                <div className="row row-end">
                  <Button
                    small
                    icon={Copy}
                    onClick={() => change(items.toSpliced(index + 1, 0, copy(item)), [...path, index + 1])}
                  >
                    {texts.copy}
                  </Button>
                  <Button
                    small
                    icon={Trash2}
                    aria-label={common.removeNamed(shown.title)}
                    onClick={() => change(items.toSpliced(index, 1), path)}
                  >
                    {common.remove}
                  </Button>
                </div>
              </>
            )}
          </Fold>
        );
      })}
    </ol>
  );
}
