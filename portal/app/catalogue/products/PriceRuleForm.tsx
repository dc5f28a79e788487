import { Upload } from 'lucide';
import { type ReactElement, useState } from 'react';
import { gridItem } from '../../../../shared/api/catalogue/admin.ts';
import { readAmount, type SimpleAmount, writeAmount } from '../../../../shared/catalogue/amounts.ts';
import { findStep } from '../../../../shared/catalogue/conditions.ts';
import type { Path } from '../../../../shared/catalogue/fault.ts';
import { renamePriceRule } from '../../../../shared/catalogue/rename.ts';
import type { Grid, GridRule, PriceRule } from '../../../../shared/pricing/catalogue.ts';
import { findGrid, gridTitle, hasSizes, isGridRule } from '../../../../shared/pricing/grid.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { AmountField } from '../../kit/AmountField.tsx';
import { LinkButton } from '../../kit/LinkButton.tsx';
import { GridImportDialog } from '../grids/GridImportDialog.tsx';
import { itemLink } from '../links.ts';
import { ConditionAt } from './ConditionField.tsx';
import { useEditor, useReading } from './editor.ts';
import { FormulaField, hasArea } from './FormulaField.tsx';
import {
  type Choice,
  Choose,
  ChooseAt,
  FlagAt,
  isNumberStep,
  NameField,
  NumberAt,
  sizeSteps,
  stepChoices,
  Ticks,
  useValue,
} from './fields.tsx';
import { texts } from './texts.ts';

const words = texts.price;

function GridFields({ rule, path }: { rule: GridRule; path: Path }): ReactElement {
  const { written: product, grids, units, set, addGrid } = useEditor();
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
        <GridImportDialog
          vatIncluded={product.prices_include_vat}
          onSaved={(name, saved) => {
            addGrid(name, saved);
            choose(name, saved);
          }}
          onClose={() => setImporting(false)}
        />
      )}
    </>
  );
}

/** `per` is `piece`, `area`, `formula`, or a step's code behind `METRE`. */
type AmountEntry = { cents: number | null; per: string };
const METRE = 'metre:';

function toEntry(amount: SimpleAmount | null, source: string): AmountEntry {
  if (!amount) return { cents: null, per: source ? 'formula' : 'piece' };
  return { cents: amount.cents, per: amount.per === 'metre' ? METRE + amount.step : amount.per };
}

function toSource({ cents, per }: AmountEntry): string {
  if (cents === null) return '';
  if (per.startsWith(METRE)) return writeAmount({ cents, per: 'metre', step: per.slice(METRE.length) });
  return writeAmount({ cents, per: per === 'area' ? per : 'piece' });
}

function AmountFields({ path }: { path: Path }): ReactElement {
  const { product, set } = useEditor();
  const { value = '', error } = useValue<string>(path);
  const [entry, keep] = useReading(value, () => toEntry(readAmount(value), value), toSource);
  const [asFormula, setAsFormula] = useState(entry.per === 'formula');
  const per = asFormula ? 'formula' : entry.per;
  const choices: Choice[] = [
    ['piece', words.piece],
    ...(hasArea(product) ? [['area', words.area] as Choice] : []),
    ...product.features
      .filter(isNumberStep)
      .map(({ code, title }): Choice => [METRE + code, words.metre(title || code)]),
    ['formula', words.formula],
  ];
  function choose(to: string): void {
    setAsFormula(to === 'formula');
    if (to !== 'formula') set(path, keep({ ...entry, per: to }));
  }
  return (
    <div className="fields">
      {per !== 'formula' && (
        <AmountField
          label={words.amount}
          hint={words.amountHint}
          negative
          error={error}
          value={entry.cents}
          onValue={(cents) => set(path, keep({ ...entry, cents }))}
        />
      )}
      <Choose label={words.per} choices={choices} value={per} onValue={choose} />
      {per === 'formula' && (
        <div className="span">
          <FormulaField
            type="number"
            label={words.amountFormula}
            error={error}
            value={value}
            onValue={(source) => set(path, source)}
          />
        </div>
      )}
    </div>
  );
}

function PercentFields({ index }: { index: number }): ReactElement {
  const { product } = useEditor();
  const earlier = product.price.slice(0, index).map(({ label }): Choice => [label, label]);
  return (
    <>
      <div className="fields">
        <NumberAt path={['price', index, 'percent']} label={words.percent} hint={words.amountHint} unit="%" keepKey />
      </div>
      <Ticks label={words.of} choices={earlier} {...useValue<string[]>(['price', index, 'of'])} />
    </>
  );
}

export function PriceRuleForm({ rule, index }: { rule: PriceRule; index: number }): ReactElement {
  const { product, replace } = useEditor();
  const path = ['price', index];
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
      <ConditionAt path={[...path, 'when']} label={words.when} empty={words.always} />
      <FlagAt path={[...path, 'net']} label={words.net} />
    </>
  );
}
