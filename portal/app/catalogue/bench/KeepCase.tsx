import { BadgeCheck } from 'lucide';
import { type ReactElement, useState } from 'react';
import { saveCase } from '../../../../shared/api/catalogue/cases.ts';
import type { Case } from '../../../../shared/pricing/catalogue.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { api } from '../../core/api.ts';
import { LinkButton } from '../../kit/LinkButton.tsx';
import { toast } from '../../kit/toast.tsx';
import { useAction } from '../../kit/useAction.ts';
import { CASES } from '../links.ts';
import { texts } from './texts.ts';

/** Keeps what the bench shows as a case, and then leads to it. */
export function KeepCase({ result }: { result: Case }): ReactElement {
  const [kept, setKept] = useState('');
  const json = JSON.stringify(result);
  const keep = useAction(async () => {
    await api(saveCase, result);
    setKept(json);
    toast.success(texts.kept);
  });
  return kept === json ? (
    <LinkButton small icon={BadgeCheck} href={`${CASES}?product=${result.product}`}>
      {texts.toCases}
    </LinkButton>
  ) : (
    <Button small icon={BadgeCheck} busy={keep.busy} onClick={() => keep.run()}>
      {texts.keep}
    </Button>
  );
}
