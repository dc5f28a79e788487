import type { ReactElement } from 'react';
import { orderPath } from '../../../shared/orders/status.ts';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { closingTexts as texts } from './texts.ts';

export function RevisedNotice({ id, revision }: { id: number; revision: number }): ReactElement {
  return (
    <Notice tone="warning">
      {texts.revised(revision)} <a href={orderPath(id)}>{texts.seeRevision}</a>
    </Notice>
  );
}
