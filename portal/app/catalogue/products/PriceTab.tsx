import type { ReactElement } from 'react';
import { CHARGES_ITEM } from '../../../../shared/api/catalogue/admin.ts';
import { amountInWords } from '../../../../shared/catalogue/forms/amount.ts';
import { inWords } from '../../../../shared/catalogue/forms/conditions.ts';
import { termsOf } from '../../../../shared/catalogue/forms/terms.ts';
import type { BookProduct } from '../../../../shared/pricing/book.ts';
import type { PriceRule } from '../../../../shared/pricing/catalogue.ts';
import { gridTitle, isGridRule } from '../../../../shared/pricing/grid.ts';
import { navigate } from '../../core/router.ts';
import { amountKinds } from '../forms/amount-kinds.ts';
import { FlagAt } from '../forms/fields.tsx';
import { ItemList } from '../forms/ItemList.tsx';
import { AddKind, type Kind } from '../forms/KindDialog.tsx';
import { CHARGES, itemLink } from '../links.ts';
import { VatSelect } from '../VatSelect.tsx';
import { useEditor } from './editor.ts';
import { PriceRuleForm } from './PriceRuleForm.tsx';
import { texts } from './texts.ts';

const words = texts.price;
/** Once per order is no rule of the product, but a charge. */
const CHARGE = {};

function ruleInWords(product: BookProduct, rule: PriceRule): string {
  if (rule.on_request) return words.onRequest;
  if (isGridRule(rule)) return rule.grid && words.gridNamed(gridTitle(rule.grid));
  if ('percent' in rule) return words.share(String(rule.percent).replace('.', ','), rule.of ?? []);
  if ('amount' in rule) return amountInWords(product, termsOf(product), rule.amount);
  return 'part' in rule ? words.partNamed(rule.part) : '';
}

export function PriceTab(): ReactElement {
  const { product, written, charges, set, open } = useEditor();
  const { price } = product;
  const labels = price.map(({ label }) => label);
  const kinds = (): Kind<object>[] => [
    { ...words.kinds.grid, value: { grid: '', unit: 'mm' } },
    ...amountKinds(termsOf(written)),
    { ...words.kinds.percent, value: labels.length > 0 ? { percent: '', of: labels.slice(0, 1) } : undefined },
    { ...words.kinds.part, value: { part: '' } },
    { ...words.kinds.request, value: { on_request: true } },
    { ...words.kinds.charge, value: CHARGE },
  ];
  function add(rule: object): void {
    if (rule === CHARGE) {
      navigate(`${CHARGES}?voor=${product.slug}`);
      return;
    }
    // A percentage counts every rule of a label, so a new rule gets one of its own.
    let label = labels.length > 0 ? words.surcharge : words.base;
    for (let number = 2; labels.includes(label); number++) label = `${words.surcharge} ${number}`;
    set(['price'], [...price, { label, ...(labels.length === 0 && { base: true }), ...rule }]);
    open(['price', price.length]);
  }
  return (
    <>
      <VatSelect
        hint={words.vatHint}
        value={product.prices_include_vat}
        onValue={(included) => set(['prices_include_vat'], included)}
      />
      <p className="muted small">{words.intro}</p>
      <ItemList<PriceRule>
        path={['price']}
        copy={(rule) => rule}
        heading={(rule) => ({
          title: rule.label,
          summary: [
            ruleInWords(written, rule),
            rule.net && words.netShort,
            rule.when && texts.steps.onlyIf(inWords(written, rule.when)),
          ],
        })}
      >
        {(rule, index) => <PriceRuleForm rule={rule} index={index} />}
      </ItemList>
      <AddKind title={words.add} kinds={kinds} onPick={add} />
      {charges.length > 0 && (
        <p className="row small">
          <span className="muted">{words.charges}</span>
          {charges.map(({ index, label }) => (
            <a key={index} href={itemLink(CHARGES_ITEM, [index])}>
              {label}
            </a>
          ))}
        </p>
      )}
      <FlagAt path={['takes_requests']} label={words.requests} hint={words.requestsHint} />
    </>
  );
}
