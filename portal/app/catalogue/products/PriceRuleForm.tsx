import { Upload } from 'lucide';
import { type ReactElement, useState } from 'react';
import { gridItem } from '../../../../shared/api/catalogue/admin.ts';
import { findStep } from '../../../../shared/catalogue/expressions.ts';
import type { Path } from '../../../../shared/catalogue/fault.ts';
import { renamePriceRule } from '../../../../shared/catalogue/rename.ts';
import type { Grid, GridRule, PriceRule } from '../../../../shared/pricing/catalogue.ts';
import { findGrid, gridTitle, hasSizes, isGridRule } from '../../../../shared/pricing/grid.ts';
import { optionPrices } from '../../../../shared/pricing/link-prices.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { LinkButton } from '../../kit/LinkButton.tsx';
import { BookDialog } from '../book/BookDialog.tsx';
import { AmountFields } from '../forms/AmountFields.tsx';
import { CalculationAt } from '../forms/CalculationField.tsx';
import { ConditionAt } from '../forms/ConditionField.tsx';
import {
  type Choice,
  Choose,
  ChooseAt,
  FlagAt,
  NameField,
  NumberAt,
  sizeSteps,
  stepChoices,
  Ticks,
  useValue,
} from '../forms/fields.tsx';
import { itemLink, nameIn } from '../links.ts';
import { useEditor } from './editor.ts';
import { PartAt } from './PartAt.tsx';
import { texts } from './texts.ts';

const words = texts.price;

function GridFields({ rule, path }: { rule: GridRule; path: Path }): ReactElement {
  const { written: product, book, units, set, reloadBook } = useEditor();
  const { grids } = book;
  const [importing, setImporting] = useState(false);
  const { error } = useValue([...path, 'grid']);
  const grid = findGrid(grids, rule.grid);
  const sizes = stepChoices(sizeSteps(product));

  /** Keeps the axes that still fit, and otherwise proposes the usual ones. */
  function choose(name: string, chosen: Grid | undefined): void {
    const { rows, columns, column, ...rest } = rule;
    const [width, height] = [findStep(product, 'breedte'), findStep(product, 'hoogte') ?? findStep(product, 'uitval')];
    const axes =
      chosen && !hasSizes(chosen.columns)
        ? {
            rows: column ? rows : width?.code,
            column: chosen.columns.includes(column ?? '') ? column : chosen.columns[0],
          }
        : { rows: columns ? rows : height?.code, columns: columns ?? width?.code };
    set(path, { ...rest, ...axes, grid: name, unit: units.get(name) ?? 'mm' });
  }
  return (
    <>
      <Choose
        label={words.grid}
        error={error}
        choices={Object.keys(grids)
          .sort()
          .map((name) => [name, gridTitle(name)])}
        value={rule.grid}
        onValue={(name) => choose(name, grids[name])}
      />
      <div className="row">
        <Button small icon={Upload} onClick={() => setImporting(true)}>
          {words.importGrid}
        </Button>
        {grid && (
          <LinkButton small href={itemLink(gridItem(rule.grid))}>
            {words.openGrid}
          </LinkButton>
        )}
      </div>
      {grid && (
        <div className="fields">
          {hasSizes(grid.columns) ? (
            <ChooseAt
              path={[...path, 'columns']}
              label={words.columns}
              hint={words.runs(grid.columns)}
              choices={sizes}
            />
          ) : (
            <ChooseAt
              path={[...path, 'column']}
              label={words.column}
              choices={grid.columns.map((name) => [name, name])}
            />
          )}
          <ChooseAt path={[...path, 'rows']} label={words.rows} hint={words.runs(grid.rows)} choices={sizes} />
        </div>
      )}
      {importing && (
        <BookDialog
          item={gridItem('')}
          basis={product.prices_include_vat}
          onSaved={async (entries) => {
            await reloadBook();
            const [only, more] = entries.filter((entry) => entry.grid);
            if (only?.item && !more) choose(nameIn(only.item), only.grid?.now);
          }}
          onClose={() => setImporting(false)}
        />
      )}
    </>
  );
}

function PercentFields({ index }: { index: number }): ReactElement {
  const { written } = useEditor();
  const earlier = [
    ...written.price.slice(0, index).map(({ label }): Choice => [label, label]),
    ...optionPrices(written).map(({ step }): Choice => [step.title, words.ofOptions(step.title)]),
  ];
  return (
    <>
      <div className="fields">
        <NumberAt path={['price', index, 'percent']} label={words.percent} hint={words.percentHint} unit="%" keepKey />
      </div>
      <Ticks label={words.of} choices={earlier} {...useValue<string[]>(['price', index, 'of'])} />
    </>
  );
}

export function PriceRuleForm({ rule, index }: { rule: PriceRule; index: number }): ReactElement {
  const { product, replace } = useEditor();
  const path = ['price', index];
  const priced = ['grid', 'amount', 'percent', 'part'].some((key) => key in rule);
  return (
    <>
      <NameField
        label={words.label}
        value={rule.label}
        onRename={(label) => replace(renamePriceRule(product, index, label))}
      />
      {isGridRule(rule) && <GridFields rule={rule} path={path} />}
      {'amount' in rule && <AmountFields path={[...path, 'amount']} />}
      {'percent' in rule && <PercentFields index={index} />}
      {'part' in rule && (
        <>
          <PartAt path={[...path, 'part']} />
          <CalculationAt path={[...path, 'quantity']} label={words.quantity} hint={words.quantityHint} />
        </>
      )}
      <ConditionAt path={[...path, 'when']} label={words.when} empty={words.always} />
      <div>
        <FlagAt path={[...path, 'base']} label={words.isBase} hint={rule.base && words.baseHint} />
        <FlagAt path={[...path, 'net']} label={words.net} />
        {rule.on_request && priced && <FlagAt path={[...path, 'on_request']} label={words.onRequest} />}
      </div>
    </>
  );
}
