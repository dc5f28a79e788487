import { type ReactElement, type SyntheticEvent, useEffect, useId, useLayoutEffect, useRef, useState } from 'react';
import type { CartStore } from '../../shared/stores/cart.ts';
import { type Checkout, type Contact, checkoutOf } from '../../shared/stores/checkout.ts';
import type { Stores } from '../../shared/stores/stores.ts';
import { hasPhoto, PhotoView } from '../impression/OwnHouse.tsx';
import { publicCart } from '../public-data.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Checkbox, TextArea, TextField } from '../ui/Field.tsx';
import { Notice } from '../ui/Notice.tsx';
import { useStore } from '../use-store.ts';
import { CartCharges, CartTotals } from './CartTotals.tsx';
import { CHECKOUT_TEXTS } from './checkout-texts.ts';
import { useCartHost } from './use-cart-host.ts';

interface CheckoutDialogProps {
  stores: Stores;
  checkout: Checkout;
  cart: CartStore;
  onSent: (number: number) => void;
  onClose: () => void;
}

/** Each field with its text and the name by which a browser fills it in. The first three are required. */
const FIELDS = [
  ['first_name', 'firstName', 'given-name'],
  ['last_name', 'lastName', 'family-name'],
  ['email', 'email', 'email'],
  ['phone_number', 'phone', 'tel'],
  ['postcode', 'postcode', 'postal-code'],
  ['place', 'place', 'address-level2'],
] as const;

/** Asks for a quote. The server checks the fields, so that its rules exist once. */
export function CheckoutDialog(props: CheckoutDialogProps): ReactElement {
  const { stores, cart, onSent, onClose } = props;
  const checkout = checkoutOf(props.checkout, cart);
  const { texts: given, element, emit, report } = useCartHost();
  const texts = { ...CHECKOUT_TEXTS, ...given };
  const { contact, errors, sending } = useStore(checkout.$state);
  const [failure, setFailure] = useState<{ message: string } | null>(null);
  const form = useRef<HTMLFormElement>(null);
  const id = useId();
  useEffect(checkout.prepare, []);
  useLayoutEffect(() => {
    if (failure) form.current?.querySelector<HTMLElement>('[aria-invalid=true],[tabindex="0"]')?.focus();
  }, [failure]);

  async function send(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    if (checkout.$state.get().sending) return;
    setFailure(null);
    const sent = publicCart(cart);
    try {
      const { id, number } = await checkout.send(element, stores.photo?.store?.attachment());
      stores.photo?.store?.take(null);
      onSent(number);
      emit('lamel-lead', { id, cart: sent });
    } catch (error) {
      setFailure({ message: report(error) });
    }
  }

  const field = (name: keyof Contact) => ({
    name,
    value: `${contact[name] ?? ''}`,
    error: errors[name]?.[0],
    onValue: (value: string | boolean) => checkout.enter(name, value),
  });

  return (
    <Dialog
      title={texts.checkout}
      className="request"
      onClose={onClose}
      footer={
        <Button type="submit" form={id} variant="primary" busy={sending}>
          {texts.send}
        </Button>
      }
    >
      <form ref={form} id={id} className="stack" part="form" noValidate onSubmit={send}>
        <p className="muted">{texts.checkoutIntro}</p>
        <div className="two">
          {FIELDS.map(([name, text, autoComplete], index) => (
            <TextField
              key={name}
              label={texts[text]}
              type={autoComplete.includes('-') ? 'text' : autoComplete}
              autoComplete={autoComplete}
              optional={index > 2}
              required={index < 3}
              {...field(name)}
            />
          ))}
        </div>
        <TextArea label={texts.comment} optional {...field('comment')} />
        {hasPhoto(stores) && <PhotoView stores={stores} attaching />}
        {/* People never see it, so whoever fills it in is a bot. */}
        <div hidden>
          <TextField label={null} autoComplete="off" {...field('website')} />
        </div>
        <Checkbox
          label={<slot name="consent">{texts.consent}</slot>}
          checked={!!contact.consent}
          {...field('consent')}
        />
        <CartCharges cart={cart} />
        <CartTotals cart={cart} />
        {failure && !Object.keys(errors).some((name) => form.current?.elements.namedItem(name)) && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: taking the focus brings it into view
          <div tabIndex={0}>
            <Notice tone="danger">{failure.message}</Notice>
          </div>
        )}
      </form>
    </Dialog>
  );
}
