import type { ReactElement, RefObject } from 'react';
import { type CustomerFields, NO_CUSTOMER } from '../../../shared/api/customers/customers.ts';
import { requestKioskQuote } from '../../../shared/api/kiosk/kiosk.ts';
import { MAX_COMMENT } from '../../../shared/api/limits.ts';
import type { CartStore } from '../../../shared/stores/cart.ts';
import type { PhotoStore } from '../../../shared/stores/photo.ts';
import { AttachPhoto } from '../../../widget/impression/AttachPhoto.tsx';
import { Button } from '../../../widget/ui/Button.tsx';
import { Checkbox, TextArea } from '../../../widget/ui/Field.tsx';
import { api } from '../core/api.ts';
import { CustomerInputs } from '../customers/CustomerInputs.tsx';
import { Form } from '../kit/Form.tsx';
import { Price } from '../kit/Price.tsx';
import { useForm } from '../kit/useForm.ts';
import { sendCart } from './stores.ts';
import { texts } from './texts.ts';

export interface Receipt {
  firstName: string;
  number: number;
}

export type Visitor = CustomerFields & { comment: string };

interface RequestFormProps {
  /** Holds what is typed, for an adviser who takes over. */
  typed: RefObject<Visitor | null>;
  cart: CartStore;
  photo: PhotoStore;
  dealer: string;
  onSent(receipt: Receipt): void;
}

/** Unlike a website's form it asks the browser to remember nothing, since the next visitor would be offered it. */
export function RequestForm({ cart, photo, dealer, typed, onSent }: RequestFormProps): ReactElement {
  const form = useForm({
    initial: { ...NO_CUSTOMER, comment: '', consent: false },
    async submit(values, options): Promise<void> {
      const expected_total_cents = cart.totals()?.total_cents;
      const { number } = await sendCart(cart, (lines) =>
        api(
          requestKioskQuote,
          { ...values, country: undefined, lines, expected_total_cents, photo: photo.attachment() },
          options,
        ),
      );
      onSent({ firstName: values.first_name.trim(), number });
    },
  });
  typed.current = form.values;
  return (
    <Form form={form}>
      <p className="muted">{texts.requestText}</p>
      <div className="fields">
        <CustomerInputs brief field={form.field} />
        <TextArea
          className="span"
          label={texts.comment}
          rows={2}
          maxLength={MAX_COMMENT}
          autoComplete="off"
          {...form.field('comment')}
        />
      </div>
      <AttachPhoto store={photo} cart={cart} />
      <Checkbox label={texts.consent(dealer)} {...form.check('consent')} />
      <div className="row row-between">
        <strong>
          {texts.total}: <Price cents={cart.totals()?.total_cents ?? null} />
        </strong>
        <Button type="submit" variant="primary" busy={form.busy}>
          {texts.send}
        </Button>
      </div>
    </Form>
  );
}
