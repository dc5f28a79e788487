import { ChevronLeft, ChevronRight } from 'lucide';
import type { ReactElement } from 'react';
import type { Page } from '../../../shared/api/fields.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { texts } from './texts.ts';

const WINDOW = 5;

function pageWindow(current: number, last: number): number[] {
  const first = Math.max(1, Math.min(current - Math.floor(WINDOW / 2), last - WINDOW + 1));
  return Array.from({ length: Math.min(WINDOW, last) }, (_, offset) => first + offset);
}

/** Shows nothing when there is only one page. */
export function Pager({ page, onPage }: { page: Page<unknown>; onPage: (page: number) => void }): ReactElement | null {
  const { current_page: current, last_page: last, from, to, total } = page;
  if (last <= 1) return null;
  return (
    <nav className="pager" aria-label={texts.pages}>
      <p className="muted small" aria-live="polite">
        <span>{texts.pageOf(current, last)}</span>
        {from !== null && to !== null && ` · ${texts.range(from, to, total)}`}
      </p>
      <div className="pager-pages">
        <Button
          variant="ghost"
          small
          icon={ChevronLeft}
          label={texts.previous}
          disabled={current <= 1}
          onClick={() => onPage(current - 1)}
        />
        {pageWindow(current, last).map((number) => (
          <Button
            key={number}
            variant={number === current ? undefined : 'ghost'}
            small
            aria-label={texts.page(number)}
            aria-current={number === current ? 'page' : undefined}
            onClick={() => onPage(number)}
          >
            {number}
          </Button>
        ))}
        <Button
          variant="ghost"
          small
          icon={ChevronRight}
          label={texts.next}
          disabled={current >= last}
          onClick={() => onPage(current + 1)}
        />
      </div>
    </nav>
  );
}
