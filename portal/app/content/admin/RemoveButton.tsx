import { Trash2 } from 'lucide';
import type { ReactElement } from 'react';
import type { removePage } from '../../../../shared/api/content/content-admin.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { api } from '../../core/api.ts';
import { clip } from '../../kit/Clipped.tsx';
import { confirm } from '../../kit/confirm.tsx';
import { toast } from '../../kit/toast.tsx';
import { useAction } from '../../kit/useAction.ts';
import { texts } from './texts.ts';

interface RemoveButtonProps {
  endpoint: typeof removePage;
  id: number;
  name: string;
  /** Also after a refusal, which may mean that a colleague removed it first. */
  onDone(): void;
}

export function RemoveButton({ endpoint, id, name, onDone }: RemoveButtonProps): ReactElement {
  const short = clip(name, 60);
  const remove = useAction(async () => {
    if (!(await confirm({ text: texts.removeQuestion(short), danger: true }))) return;
    await api(endpoint, { id }).finally(onDone);
    toast.success(texts.removed);
  });
  return <Button variant="ghost" small icon={Trash2} label={texts.removeNamed(short)} onClick={() => remove.run()} />;
}
