import { useEffect, useMemo, useState } from 'react';
import {
  checkSharedItem,
  getSharedItem,
  type SharedDetails,
  type SharedItem,
  saveSharedItem,
} from '../../../../shared/api/catalogue/admin.ts';
import type { Fault } from '../../../../shared/catalogue/fault.ts';
import { api } from '../../core/api.ts';
import { toast } from '../../kit/toast.tsx';
import { useQuery } from '../../kit/useQuery.ts';
import { type DraftItem, useDraftItem } from '../draft-item.ts';
import type { FindingLine } from '../Findings.tsx';
import { type History, useHistory } from '../forms/editing.ts';
import { itemLink } from '../links.ts';

export interface Shared<T> {
  draft: DraftItem<T>;
  content: T;
  history: History<T>;
  /** The item's own, by their paths as the checks give them. */
  faults: Fault[];
  /** Its errors, and those of the products that read it; or else its warnings. */
  findings: { tone: 'danger' | 'warning'; lines: FindingLine[] };
  book: SharedDetails['book'];
  reloadBook(): Promise<void>;
}

/** A list, a table or the charges while they are edited: saved as one types, and checked after each save. */
export function useShared<T extends SharedItem>(item: string, details: SharedDetails): Shared<T> {
  const draft = useDraftItem(item, { content: details.content as T, revision: details.revision }, (content, revision) =>
    api(saveSharedItem, { item, revision, content }),
  );
  const { data, reload } = useQuery(checkSharedItem, { item });
  const { status } = draft.state;
  useEffect(() => {
    if (status === 'saved') reload();
  }, [status, reload]);
  const [book, setBook] = useState(details.book);

  const faults = useMemo(
    () =>
      (data ?? []).flatMap(({ path, severity, message, ...found }) =>
        found.item === item ? { path, severity, cause: { en: message, nl: message } } : [],
      ),
    [data, item],
  );
  const errors = (data ?? []).filter(({ severity }) => severity === 'error');
  const listed = errors.length > 0 ? errors : (data ?? []);
  return {
    draft,
    content: draft.values.content,
    history: useHistory(draft),
    faults,
    findings: {
      tone: errors.length > 0 ? 'danger' : 'warning',
      lines: listed.map((found) => ({ ...found, href: found.item && itemLink(found.item, found.path) })),
    },
    book,
    reloadBook: () =>
      api(getSharedItem, { item }).then(
        (fresh) => {
          setBook(fresh.book);
          reload();
        },
        (error) => void toast.error(error),
      ),
  };
}
