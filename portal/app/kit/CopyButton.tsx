import { Copy } from 'lucide';
import type { ReactElement } from 'react';
import { Button } from '../../../widget/ui/Button.tsx';
import { texts } from './texts.ts';
import { toast } from './toast.tsx';
import { useAction } from './useAction.ts';

export function CopyButton({ text }: { text: string }): ReactElement {
  const copy = useAction(
    () => navigator.clipboard.writeText(text).then(() => toast.success(texts.copied)),
    () => toast.error(texts.notCopied),
  );
  return (
    <Button icon={Copy} onClick={() => copy.run()}>
      {texts.copy}
    </Button>
  );
}
