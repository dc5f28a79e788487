import { useStore } from '@nanostores/react';
import { type ReactElement, useEffect, useLayoutEffect } from 'react';
import { customerName } from '../../../shared/api/customers/customers.ts';
import { REQUIRED } from '../../../shared/api/fields.ts';
import { getCheckout } from '../../../shared/api/orders/orders.ts';
import { isDomestic } from '../../../shared/orders/domestic.ts';
import { leadDaysOf, tooEarlyFor, workingDays } from '../../../shared/orders/lead-time.ts';
import { hasOpenPrice } from '../../../shared/pricing/on-request.ts';
import { addressLines } from '../../../shared/text/address.ts';
import { dayOf } from '../../../shared/text/dates.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Checkbox, TextArea, TextField } from '../../../widget/ui/Field.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { portalStores } from '../cart/stores.ts';
import { texts } from '../cart/texts.ts';
import { useSettings } from '../core/settings.ts';
import { useMayEnter } from '../core/user.ts';
import { AddressFields } from '../kit/AddressFields.tsx';
import { Card } from '../kit/Card.tsx';
import { DateField } from '../kit/DateField.tsx';
import { dated } from '../kit/dated.tsx';
import { Form } from '../kit/Form.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { useFormStore } from '../kit/useForm.ts';
import { useQuery } from '../kit/useQuery.ts';
import { useReturn } from '../kit/useReturn.ts';
import { LeadPicker } from '../leads/LeadPicker.tsx';
import { $ownAddress, type OrderForm, orderForm, settleOrder, wayOf } from './order-form.ts';
import { texts as orderTexts } from './texts.ts';

/** It is on the page of an empty cart too, which may be empty because an order was placed whose answer was lost. */
export default function Checkout(): ReactElement | null {
  const { status, lines, failure } = useStore(portalStores.cart.$state);
  const { busy } = useStore(orderForm.$state);
  const query = useQuery(getCheckout, {});
  useReturn(settleOrder);
  // biome-ignore lint/correctness/useExhaustiveDependencies: whenever the cart changes
  useEffect(() => void settleOrder(), [status, lines, lines.length === 0 && busy]);
  useLayoutEffect(() => $ownAddress.set(query.data?.address ?? null), [query.data]);
  // The cart tells its own failure, and its button then serves this form too.
  const unread = !query.data && query.error !== undefined;
  // biome-ignore lint/correctness/useExhaustiveDependencies: when the cart has recovered
  useEffect(() => void (!failure && unread && query.reload()), [failure]);
  if (lines.length === 0 || (failure && unread)) return null;
  return (
    <Card className="cart-checkout" title={texts.orderDetails}>
      <Loaded query={query} lines={8} inline>
        {({ reverse_charge }) => <CheckoutForm reverseCharge={reverse_charge} />}
      </Loaded>
    </Card>
  );
}

function CheckoutForm({ reverseCharge }: { reverseCharge: boolean }): ReactElement {
  const hasLeads = useMayEnter('leads');
  const factory = useSettings()?.company_address;
  const address = useStore($ownAddress);
  const form = useFormStore(orderForm);
  const { values } = form;
  const { lines, charges } = useStore(portalStores.cart.$state);
  const onRequest = hasOpenPrice({ lines, charges });
  const leadDays = leadDaysOf(lines);
  const late = tooEarlyFor(values.preferred_delivery_date, lines, dayOf(new Date()));
  const pickup = values.to === 'pickup';
  useEffect(() => void portalStores.setPickup(pickup), [pickup]);
  const domestic = reverseCharge && wayOf(values) === 'other' && isDomestic(values, address);
  useEffect(() => void portalStores.setDomestic(domestic), [domestic]);
  const way = (to: OrderForm['to'], label: string, place?: string): ReactElement => (
    <Checkbox
      type="radio"
      name="to"
      checked={wayOf(values) === to}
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
            {way('other', address ? texts.toOther : texts.toAddress)}
            {way('pickup', texts.pickup, factory?.replaceAll('\n', ', '))}
          </fieldset>
          {wayOf(values) === 'other' && (
            <div className="fields">
              <AddressFields field={form.field} />
            </div>
          )}
          {domestic && <Notice>{orderTexts.domestic}</Notice>}
          <DateField
            label={texts.preferredDate}
            optional
            min="today"
            hint={leadDays === null ? texts.preferredHint : orderTexts.leadTime(workingDays(leadDays))}
            {...form.field('preferred_delivery_date')}
          />
          {late && <Notice tone="warning">{dated(late)}</Notice>}
        </div>
      </div>
      {Object.values(form.errors).includes(REQUIRED) && <Notice tone="danger">{texts.fieldsMissing}</Notice>}
      {onRequest && <Notice>{orderTexts.willAsk}</Notice>}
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
          {onRequest ? orderTexts.ask : texts.order}
        </Button>
      </div>
    </Form>
  );
}
