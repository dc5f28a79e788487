import type { ReactElement } from 'react';
import type { Dealer } from '../../../../shared/api/accounts/dealers.ts';
import { VAT_PERCENT } from '../../../../shared/pricing/money.ts';
import { MAX_VAT_PERCENT, WRONG_VAT_PERCENT } from '../../../../shared/pricing/vat.ts';
import { Checkbox, TextField } from '../../../../widget/ui/Field.tsx';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { AmountField } from '../../kit/AmountField.tsx';
import { Facts } from '../../kit/Facts.tsx';
import { EditableCard } from '../details/EditableCard.tsx';
import { orBlank } from '../details/fields.tsx';
import type { SaveDealer } from './DiscountsCard.tsx';
import { vatTexts as texts } from './texts.ts';

interface Values extends Pick<Dealer, 'vat_number' | 'reverse_charge'> {
  /** In basis points, as its field has it. */
  consumer_vat_percent: number | null;
}

function inputOf({ consumer_vat_percent: points, ...rest }: Values): Parameters<SaveDealer>[0] {
  return { ...rest, consumer_vat_percent: (points ?? 0) / 100 };
}

const isRate = (points: number | null): boolean =>
  points !== null && points % 100 === 0 && points <= MAX_VAT_PERCENT * 100;

export function VatCard({ dealer, save }: { dealer: Dealer; save: SaveDealer }): ReactElement {
  const { vat_number, reverse_charge, consumer_vat_percent } = dealer;
  return (
    <EditableCard<Values>
      title={texts.title}
      values={{ vat_number, reverse_charge, consumer_vat_percent: consumer_vat_percent * 100 }}
      validate={(typed) => ({ consumer_vat_percent: !isRate(typed.consumer_vat_percent) && WRONG_VAT_PERCENT })}
      save={(edited) => save(edited(inputOf))}
      fields={({ field, check }) => (
        <>
          <TextField
            className="span"
            label={texts.number}
            optional
            autoCapitalize="characters"
            {...field('vat_number')}
          />
          <Checkbox className="span" label={texts.reverse} hint={texts.reverseHint} {...check('reverse_charge')} />
          <AmountField
            className="span"
            label={texts.consumer}
            unit="%"
            required
            hint={texts.consumerHint}
            {...field('consumer_vat_percent')}
          />
        </>
      )}
    >
      {reverse_charge && !dealer.seller_vat_number && (
        <Notice tone="warning">
          {texts.noOwnNumber} <a href="/beheer/instellingen">{texts.toSettings}</a>
        </Notice>
      )}
      {reverse_charge && dealer.country === 'NL' && <Notice tone="warning">{texts.dutchAddress}</Notice>}
      <Facts
        facts={[
          [texts.number, orBlank(vat_number)],
          [texts.onOrders, reverse_charge ? texts.reversed : texts.percent(VAT_PERCENT)],
          [texts.consumer, texts.percent(consumer_vat_percent)],
        ]}
      />
    </EditableCard>
  );
}
