import type { ReactElement } from 'react';
import { PART } from '../../../../shared/api/line.ts';
import type { Path } from '../../../../shared/catalogue/fault.ts';
import { parseForm, sourceOf } from '../../../../shared/catalogue/forms/terms.ts';
import type { BookProduct } from '../../../../shared/pricing/book.ts';
import type { Charge } from '../../../../shared/pricing/catalogue.ts';
import { AmountFields } from '../forms/AmountFields.tsx';
import { ConditionAt } from '../forms/ConditionField.tsx';
import { EditingContext, useEditing } from '../forms/editing.ts';
import { type Choice, Choose, FlagAt, More, TextAt, Ticks, termChoices, useValue } from '../forms/fields.tsx';
import { VatSelect } from '../VatSelect.tsx';
import { scopeOf } from './scope.ts';
import { texts } from './texts.ts';

export function ChargeForm({
  charge,
  index,
  products,
}: {
  charge: Charge;
  index: number;
  products: BookProduct[];
}): ReactElement {
  const editing = useEditing();
  const at = (key: string): Path => ['charges', index, key];
  const { written, place, lineTerms, groups, totals } = scopeOf(charge, products, editing.written);
  const slugs = useValue<string[]>(at('products'));
  const per = useValue<string[]>(at('per'));
  const vat = useValue<boolean>(at('prices_include_vat'));
  const keys = (per.value ?? []).map((source) => {
    const tree = parseForm(source);
    return tree ? sourceOf(written, tree) : source;
  });
  // What only a formula can say stays a choice.
  const groupChoices = [...keys.map((key): Choice => [key, key]), ...termChoices(groups)];
  function group(to: number, key: string): void {
    const next = [...new Set([...keys, ''].with(to, key))].filter(Boolean);
    per.onValue(next.length > 0 ? next : undefined);
  }
  return (
    <>
      <div className="fields">
        <TextAt path={at('label')} label={texts.label} />
        <VatSelect {...vat} value={vat.value ?? null} />
      </div>
      <Ticks
        label={texts.products}
        hint={slugs.value ? undefined : texts.productsHint}
        error={slugs.error}
        choices={[...products.map(({ slug, title }): Choice => [slug, title]), [PART, texts.parts]]}
        value={slugs.value}
        onValue={(ticked) => slugs.onValue(ticked.length > 0 ? ticked : undefined)}
      />
      <EditingContext.Provider value={{ ...editing, written, place, terms: lineTerms }}>
        <ConditionAt path={at('when')} label={texts.when} empty={texts.always} />
      </EditingContext.Provider>
      {groupChoices.length > 0 && (
        <div className="fields">
          {[...[...keys, ''].entries()].map(([to, key]) => (
            <Choose
              key={to}
              label={to === 0 ? texts.per : texts.andPer}
              empty={to === 0 ? texts.order : texts.nothingMore}
              error={to === 0 && per.error}
              choices={groupChoices}
              value={key}
              onValue={(chosen) => group(to, chosen)}
            />
          ))}
        </div>
      )}
      <EditingContext.Provider value={{ ...editing, written, place, terms: totals }}>
        <AmountFields path={at('amount')} />
      </EditingContext.Provider>
      <div>
        <FlagAt path={at('net')} label={texts.net} />
        <FlagAt path={at('dealer_only')} label={texts.dealerOnly} />
      </div>
      <More paths={[at('reason')]}>
        <TextAt path={at('reason')} label={texts.reason} hint={texts.reasonHint} optional />
      </More>
    </>
  );
}
