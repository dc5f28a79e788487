import type { ReactElement } from 'react';
import {
  type Dealer,
  MAX_DISCOUNT,
  type updateDealer,
  WRONG_DISCOUNT,
} from '../../../../shared/api/accounts/dealers.ts';
import type { InputOf } from '../../../../shared/api/endpoint.ts';
import { AmountField } from '../../kit/AmountField.tsx';
import { type Fact, Facts } from '../../kit/Facts.tsx';
import { EditableCard } from '../details/EditableCard.tsx';
import { texts } from './texts.ts';

export type SaveDealer = (changes: Omit<InputOf<typeof updateDealer>, 'id'>) => Promise<void>;

/** No slug has an underscore. */
const STANDARD = 'discount_basis_points';

type Discounts = Record<string, number | null>;

function inputOf({ [STANDARD]: standard, ...own }: Discounts): Parameters<SaveDealer>[0] {
  const given = Object.entries(own).flatMap(([slug, value]) => (value === null ? [] : [[slug, value]]));
  return { discount_basis_points: standard ?? 0, product_discounts: Object.fromEntries(given) };
}

export function DiscountsCard({ dealer, save }: { dealer: Dealer; save: SaveDealer }): ReactElement {
  const values: Discounts = {
    ...Object.fromEntries(dealer.products.map(({ slug }) => [slug, null])),
    ...dealer.product_discounts,
    [STANDARD]: dealer.discount_basis_points,
  };
  const problem = (name: string, value: number | null): string | false =>
    value === null ? name === STANDARD && texts.discountNeeded : value > MAX_DISCOUNT && WRONG_DISCOUNT;
  const fact = ({ slug, title }: Dealer['products'][number]): Fact => {
    const own = values[slug];
    const standard = <span className="muted">{texts.percent(dealer.discount_basis_points)}</span>;
    const special = <strong>{texts.percent(own ?? 0)}</strong>;
    return [title, own == null ? standard : special];
  };
  return (
    <EditableCard
      title={texts.discounts}
      values={values}
      validate={(typed) =>
        Object.fromEntries(Object.entries(typed).map(([name, value]) => [name, problem(name, value)]))
      }
      save={(edited) => save(edited(inputOf))}
      fields={({ field }) => (
        <>
          <AmountField label={texts.standard} unit="%" required hint={texts.discountsNote} {...field(STANDARD)} />
          {dealer.products.map(({ slug, title }) => (
            <AmountField key={slug} label={title} unit="%" placeholder={texts.standard} {...field(slug)} />
          ))}
        </>
      )}
    >
      <Facts facts={[[texts.standard, texts.percent(dealer.discount_basis_points)], ...dealer.products.map(fact)]} />
    </EditableCard>
  );
}
