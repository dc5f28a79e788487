import { Plus } from 'lucide';
import type { ReactElement } from 'react';
import { readAmount } from '../../../../shared/catalogue/amounts.ts';
import { findStep, inWords } from '../../../../shared/catalogue/conditions.ts';
import type { PriceRule, Product } from '../../../../shared/pricing/catalogue.ts';
import { gridTitle, isGridRule } from '../../../../shared/pricing/grid.ts';
import { formatEuro } from '../../../../shared/pricing/money.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { VatSelect } from '../VatSelect.tsx';
import { useEditor } from './editor.ts';
import { ItemList } from './ItemList.tsx';
import { PriceRuleForm } from './PriceRuleForm.tsx';
import { texts } from './texts.ts';

const words = texts.price;

function amountInWords(product: Product, rule: PriceRule): string {
  if (rule.on_request) return words.onRequest;
  if (isGridRule(rule)) return rule.grid && words.gridNamed(gridTitle(rule.grid));
  if ('percent' in rule) return words.share(String(rule.percent).replace('.', ','), rule.of ?? []);
  if (!('amount' in rule)) return 'part' in rule ? words.part(rule.part, rule.quantity) : '';
  const amount = readAmount(rule.amount);
  if (!amount) return rule.amount;
  const per =
    amount.per === 'metre'
      ? words.metre(findStep(product, amount.step)?.title ?? amount.step)
      : amount.per === 'area' && words.area;
  return `${formatEuro(amount.cents)} ${(per || '').toLowerCase()}`.trim();
}

export function PriceTab(): ReactElement {
  const { product, set, open } = useEditor();
  const { price } = product;
  const labels = price.map(({ label }) => label);
  // A percentage counts every rule of a label, so a new rule gets one of its own.
  let label = labels.length > 0 ? words.surcharge : words.base;
  for (let number = 2; labels.includes(label); number++) label = `${words.surcharge} ${number}`;
  const fresh: [string, object][] = [
    [words.addGrid, { grid: '', unit: 'mm' }],
    [words.addAmount, { amount: '' }],
    [words.addPercent, { percent: '', of: labels.slice(0, 1) }],
  ];
  function add(rule: object): void {
    set(['price'], [...price, { label, ...rule }]);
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
            amountInWords(product, rule),
            rule.net && words.netShort,
            rule.when && texts.steps.onlyIf(inWords(product, rule.when)),
          ],
        })}
      >
        {(rule, index) => <PriceRuleForm rule={rule} index={index} />}
      </ItemList>
      <div className="row">
        {fresh.slice(0, labels.length > 0 ? undefined : -1).map(([title, rule]) => (
          <Button key={title} icon={Plus} aria-label={words.adding(title)} onClick={() => add(rule)}>
            {title}
          </Button>
        ))}
      </div>
    </>
  );
}
