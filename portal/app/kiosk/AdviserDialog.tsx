import type { ReactElement } from 'react';
import { customerName } from '../../../shared/api/customers/customers.ts';
import { leaveKiosk } from '../../../shared/api/kiosk/kiosk.ts';
import type { RequestedLine } from '../../../shared/api/leads/checkout.ts';
import type { CartStore } from '../../../shared/stores/cart.ts';
import type { PhotoStore } from '../../../shared/stores/photo.ts';
import { AttachPhoto } from '../../../widget/impression/AttachPhoto.tsx';
import { Checkbox, TextField } from '../../../widget/ui/Field.tsx';
import { api } from '../core/api.ts';
import { useMayEnter, useUser } from '../core/user.ts';
import { FormDialog } from '../kit/Form.tsx';
import { useForm } from '../kit/useForm.ts';
import { fillOrderForm } from '../orders/order-draft.ts';
import type { Visitor } from './RequestForm.tsx';
import { forgetCart, sendCart } from './stores.ts';
import { texts } from './texts.ts';

interface AdviserDialogProps {
  cart: CartStore;
  photo: PhotoStore;
  /** The pieces that can be taken over. */
  count: number;
  visitor: Visitor | null;
  onClose(): void;
}

/** Without quotes the lines go to the cart, whose order form then starts from what the visitor typed. */
function beginOrder(visitor: Visitor): void {
  const comment = [visitor.email, visitor.phone_number, visitor.comment].filter(Boolean).join('\n');
  fillOrderForm({ customer_name: customerName(visitor), comment });
}

export function AdviserDialog({ cart, photo, count, visitor, onClose }: AdviserDialogProps): ReactElement {
  const user = useUser();
  const asQuote = useMayEnter('newQuote');
  const form = useForm({
    initial: { password: '', takeOver: count > 0 },
    async submit({ password, takeOver }, options): Promise<void> {
      const leave = (lines?: RequestedLine[]): Promise<{ link: string }> =>
        api(
          leaveKiosk,
          {
            password,
            lines,
            photo: lines && asQuote ? photo.attachment() : undefined,
            ...(lines && visitor && { customer: visitor, comment: visitor.comment }),
          },
          options,
        );
      const { link } = await (takeOver ? sendCart(cart, leave) : leave());
      if (takeOver && visitor && !asQuote) beginOrder(visitor);
      forgetCart();
      // A new page load ends the full screen, and lets go of all that the visitor typed.
      location.replace(link);
    },
  });
  return (
    <FormDialog disposable title={texts.adviser} size="small" submitLabel={texts.leave} form={form} onClose={onClose}>
      {/* No password field, which a browser would fill in for whoever stands here. The style hides the letters. */}
      <TextField
        className="kiosk-secret"
        label={texts.password(user.first_name)}
        autoComplete="off"
        autoCapitalize="none"
        autoCorrect="off"
        spellCheck={false}
        {...form.field('password')}
        name={undefined}
      />
      {count > 0 && <Checkbox label={texts.takeOver(count, asQuote)} {...form.check('takeOver')} />}
      {asQuote && form.values.takeOver && <AttachPhoto store={photo} cart={cart} />}
    </FormDialog>
  );
}
