import type { ReactElement } from 'react';
import type { Address } from '../../../shared/api/address.ts';
import { customerName } from '../../../shared/api/customers/customers.ts';
import { REQUIRED } from '../../../shared/api/fields.ts';
import { getCheckout } from '../../../shared/api/orders/orders.ts';
import { Failure } from '../../../shared/stores/failure.ts';
import { addressLines } from '../../../shared/text/address.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Checkbox, TextArea, TextField } from '../../../widget/ui/Field.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { texts } from '../cart/texts.ts';
import { useSettings } from '../core/settings.ts';
import { useMayEnter } from '../core/user.ts';
import { AddressFields } from '../kit/AddressFields.tsx';
import { Card } from '../kit/Card.tsx';
import { DateField } from '../kit/DateField.tsx';
import { Form } from '../kit/Form.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { useForm } from '../kit/useForm.ts';
import { useQuery } from '../kit/useQuery.ts';
import { LeadPicker } from '../leads/LeadPicker.tsx';
import { BLANK_ORDER, checkOrder, type OrderForm, sendOrder } from './order-form.ts';

interface CheckoutProps {
  /** Whether a quantity on screen is one that the cart did not take. */
  hasWrongQuantity(): boolean;
}

export default function Checkout(props: CheckoutProps): ReactElement {
  const query = useQuery(getCheckout, {});
  return (
    <Card className="cart-checkout" title={texts.orderDetails}>
      <Loaded query={query} lines={8} inline>
        {({ address }) => <CheckoutForm {...props} address={address} />}
      </Loaded>
    </Card>
  );
}

function CheckoutForm({ address, hasWrongQuantity }: CheckoutProps & { address: Address | null }): ReactElement {
  const hasLeads = useMayEnter('leads');
  const factory = useSettings()?.company_address;
  const form = useForm<OrderForm>({
    initial: { ...BLANK_ORDER, to: address ? 'own' : 'other' },
    draft: 'order',
    validate: checkOrder,
    async submit(values, options): Promise<void> {
      if (hasWrongQuantity()) throw new Failure('refused', texts.wrongQuantity);
      await sendOrder(hasLeads ? values : { ...values, lead: BLANK_ORDER.lead }, options);
    },
  });
  const { values } = form;
  const way = (to: OrderForm['to'], label: string, place?: string): ReactElement => (
    <Checkbox
      type="radio"
      name="to"
      checked={values.to === to}
      onValue={() => form.set({ to })}
      label={
        <>
          {label}
          {place && <span className="muted small cart-place"> {place}</span>}
        </>
      }
    />
  );

  return (
    <Form form={form}>
      <div className="cart-columns">
        <div className="stack">
          <TextField
            label={texts.customer}
            required
            maxLength={200}
            autoComplete="off"
            {...form.field('customer_name')}
          />
          {hasLeads && (
            <LeadPicker
              label={texts.lead}
              value={values.lead}
              error={form.errors.lead || undefined}
              onValue={(lead, row) =>
                form.set({ lead, customer_name: values.customer_name || (row ? customerName(row) : '') })
              }
            />
          )}
          <TextArea label={texts.comment} optional maxLength={2000} {...form.field('comment')} />
        </div>
        <div className="stack">
          <fieldset>
            <legend className="field-label">{texts.delivery}</legend>
            {address && way('own', texts.toOwn, addressLines(address).join(', '))}
            {way('other', texts.toOther)}
            {way('pickup', texts.pickup, factory?.replaceAll('\n', ', '))}
          </fieldset>
          {values.to === 'other' && (
            <div className="fields">
              <AddressFields field={form.field} />
            </div>
          )}
          <DateField
            label={texts.preferredDate}
            optional
            min="today"
            hint={texts.preferredHint}
            {...form.field('preferred_delivery_date')}
          />
        </div>
      </div>
      {Object.values(form.errors).includes(REQUIRED) && <Notice tone="danger">{texts.fieldsMissing}</Notice>}
      <div className="row cart-confirm">
        <Checkbox
          label={
            <>
              {texts.agree}{' '}
              <a href="/algemene-voorwaarden" target="_blank" rel="noopener">
                {texts.terms}
              </a>
            </>
          }
          {...form.check('terms')}
        />
        <Button type="submit" variant="primary" busy={form.busy}>
          {texts.order}
        </Button>
      </div>
    </Form>
  );
}
