import type { ReactElement } from 'react';
import type { Path } from '../../../../shared/catalogue/fault.ts';
import { codeFor, renameStep, withValue } from '../../../../shared/catalogue/rename.ts';
import { optionsOf, type Step } from '../../../../shared/engine/product.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { CalculationAt } from '../forms/CalculationField.tsx';
import { ConditionAt } from '../forms/ConditionField.tsx';
import {
  type Choice,
  Choose,
  ChooseAt,
  FlagAt,
  isNumberStep,
  More,
  NameField,
  NumberAt,
  TextAt,
  useValue,
} from '../forms/fields.tsx';
import { useEditor } from './editor.ts';
import { Options } from './Options.tsx';
import { SharedButton } from './SharedButton.tsx';
import { texts } from './texts.ts';

const words = texts.steps;
const FOLDED = ['code', 'min_formula', 'max_formula', 'option_formula', 'placeholder', 'extra_information_title'];

/** The product's own lists, which go before the catalogue's of the same name. */
export function useListChoices(): Choice[] {
  const { product, book } = useEditor();
  return Object.keys({ ...product.option_lists, ...book.lists }).map((name) => [name, words.list(name)]);
}

function ChoiceFields({ step, index }: { step: Step; index: number }): ReactElement {
  const { product, written, set, open } = useEditor();
  const path = ['features', index, 'options'];
  const list = typeof step.options === 'string' ? step.options : '';
  const lists = useListChoices();
  const shared = written.shared?.[list];
  const options = optionsOf(written, step);
  const { error } = useValue(path);
  return (
    <>
      {lists.length > 0 || list ? (
        <Choose
          label={words.source}
          empty={words.own}
          choices={lists}
          value={shared ?? list}
          error={list ? error : undefined}
          onValue={(name) => set(path, name || options)}
        />
      ) : (
        <span className="field-label">{words.source}</span>
      )}
      {list ? (
        <div className="row">
          {shared ? (
            <SharedButton kind="list" name={shared}>
              {words.editList}
            </SharedButton>
          ) : (
            product.option_lists?.[list] && (
              <Button small onClick={() => open(['option_lists', list])}>
                {words.editList}
              </Button>
            )
          )}
          <span className="muted small">{words.options(options.length)}</span>
        </div>
      ) : (
        <Options path={path} before={index} />
      )}
      <ChooseAt
        path={['features', index, 'default']}
        label={words.preselect}
        empty={texts.none}
        choices={[['first', words.first], ...options.map(({ code, title }): Choice => [code, title || code])]}
      />
    </>
  );
}

export function StepForm({ step, index }: { step: Step; index: number }): ReactElement {
  const { product, book, replace } = useEditor();
  const at = (key: string): Path => ['features', index, key];
  const { error: codeError } = useValue(at('code'));
  function shareOptions(): void {
    const name = codeFor(step.code, Object.keys({ ...product.option_lists, ...book.lists }));
    replace(withValue(withValue(product, ['option_lists', name], step.options), at('options'), name));
  }
  return (
    <>
      <TextAt path={at('title')} label={texts.name} />
      {isNumberStep(step) && (
        <div className="catalogue-fields">
          <NumberAt path={at('min')} label={words.min} />
          <NumberAt path={at('max')} label={words.max} />
          <TextAt path={at('unit')} label={words.unit} />
        </div>
      )}
      {step.type === '2' && <ChoiceFields step={step} index={index} />}
      <ConditionAt path={at('filter')} label={words.filter} empty={words.always} before={index} />
      <TextAt path={at('extra_information')} label={words.help} optional long />
      <FlagAt path={at('trade_only')} label={words.tradeOnly} hint={step.trade_only && words.tradeOnlyHint} />
      <More paths={FOLDED.map(at)}>
        <NameField
          label={texts.code}
          hint={texts.codeHint}
          error={codeError}
          code
          value={step.code}
          taken={product.features.map(({ code }) => code)}
          onRename={(code) => replace(renameStep(product, index, code))}
        />
        <TextAt path={at('extra_information_title')} label={words.helpTitle} optional />
        {step.type === '1' && <TextAt path={at('placeholder')} label={words.placeholder} optional />}
        {isNumberStep(step) && (
          <>
            <CalculationAt path={at('min_formula')} label={words.minFormula} hint={words.boundHint} before={index} />
            <CalculationAt path={at('max_formula')} label={words.maxFormula} hint={words.boundHint} before={index} />
            <CalculationAt path={at('option_formula')} label={words.suggestion} before={index} />
          </>
        )}
        {step.type === '2' && (
          <div>
            <FlagAt path={at('required')} label={words.required} />
            <FlagAt path={at('enable_feature_visibility')} label={words.visible} />
            <FlagAt path={at('show_code')} label={words.showCode} />
          </div>
        )}
        {Array.isArray(step.options) && (
          <div className="row">
            <Button small onClick={shareOptions}>
              {words.share}
            </Button>
          </div>
        )}
      </More>
    </>
  );
}
