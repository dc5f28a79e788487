import { MessageSquare, MessageSquarePlus } from 'lucide';
import { type ReactElement, useState } from 'react';
import { MAX_REMARK } from '../../../shared/api/limits.ts';
import type { CartLine } from '../../../shared/stores/ports.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { TextArea } from '../../../widget/ui/Field.tsx';
import { FormDialog } from '../kit/Form.tsx';
import { useForm } from '../kit/useForm.ts';
import { portalStores } from './stores.ts';
import { texts } from './texts.ts';

function RemarkDialog({ line, onClose }: { line: CartLine; onClose(): void }): ReactElement {
  const form = useForm({
    initial: { remark: line.remark },
    submit: (_, { edited }) => portalStores.cart.change([{ ...edited(), id: line.id }]).then(onClose),
  });
  return (
    <FormDialog title={texts.remarkTitle(line.reference || line.title)} form={form} onClose={onClose}>
      <TextArea label={texts.remark} maxLength={MAX_REMARK} {...form.field('remark')} />
    </FormDialog>
  );
}

export function LineRemark({ line }: { line: CartLine }): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <div slot={`line-${line.id}`}>
      <Button
        className="cart-remark"
        variant="link"
        small
        icon={line.remark ? MessageSquare : MessageSquarePlus}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {line.remark || texts.addRemark}
      </Button>
      {open && <RemarkDialog line={line} onClose={() => setOpen(false)} />}
    </div>
  );
}
