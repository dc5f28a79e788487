import { Plus } from 'lucide';
import type { ReactElement } from 'react';
import { inWords } from '../../../../shared/catalogue/forms/conditions.ts';
import { codeFor, renameValue, valueAt } from '../../../../shared/catalogue/rename.ts';
import type { Advice, NamedValue } from '../../../../shared/engine/product.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { CalculationAt } from '../forms/CalculationField.tsx';
import { ConditionAt } from '../forms/ConditionField.tsx';
import { FlagAt, More, NameField, TextAt } from '../forms/fields.tsx';
import { ItemList } from '../forms/ItemList.tsx';
import { useEditor } from './editor.ts';
import { texts } from './texts.ts';

/** Adds an item to one of the product's lists, and folds it out. */
export function AddButton({ to, item, children }: { to: string; item: object; children: string }): ReactElement {
  const { product, set, open } = useEditor();
  const items = (valueAt(product, [to]) ?? []) as object[];
  function add(): void {
    set([to], [...items, item]);
    open([to, items.length]);
  }
  return (
    <div className="row">
      <Button icon={Plus} onClick={add}>
        {children}
      </Button>
    </div>
  );
}

function Heading({ title, intro }: { title: string; intro: string }): ReactElement {
  return (
    <div className="editor-section">
      <h2>{title}</h2>
      <p className="muted small">{intro}</p>
    </div>
  );
}

export function AdviceList(): ReactElement {
  const { written } = useEditor();
  const words = texts.advice;
  return (
    <>
      <Heading {...words} />
      <ItemList<Advice>
        path={['advice']}
        copy={(advice) => advice}
        heading={({ text, when }, index) => ({
          title: text || words.named(index + 1),
          summary: [when && texts.steps.onlyIf(inWords(written, when))],
        })}
      >
        {(_, index) => (
          <>
            <TextAt path={['advice', index, 'text']} label={words.text} hint={words.textHint} long />
            <ConditionAt path={['advice', index, 'when']} label={words.when} empty={words.always} />
          </>
        )}
      </ItemList>
      <AddButton to="advice" item={{}}>
        {words.add}
      </AddButton>
    </>
  );
}

export function ValueList(): ReactElement {
  const { product, tried, replace } = useEditor();
  const words = texts.values;
  const codes = product.values?.map(({ code }) => code) ?? [];
  return (
    <>
      <Heading {...words} />
      <ItemList<NamedValue>
        path={['values']}
        copy={(value) => ({ ...value, code: codeFor(value.code, codes) })}
        heading={({ code, title, unit, show }) => ({
          title: title || code,
          summary: [tried?.values[code] != null && words.now(tried.values[code], unit), show && words.shown],
        })}
      >
        {({ code }, index) => (
          <>
            <div className="fields">
              <TextAt path={['values', index, 'title']} label={texts.name} />
              <TextAt path={['values', index, 'unit']} label={texts.steps.unit} optional />
            </div>
            <CalculationAt path={['values', index, 'formula']} label={words.formula} anyValue />
            <FlagAt path={['values', index, 'show']} label={words.show} />
            <More paths={[['values', index, 'code']]}>
              <NameField
                label={texts.code}
                code
                value={code}
                taken={codes}
                onRename={(to) => replace(renameValue(product, index, to))}
              />
            </More>
          </>
        )}
      </ItemList>
      <AddButton to="values" item={{ code: codeFor(words.fresh, codes) }}>
        {words.add}
      </AddButton>
    </>
  );
}
