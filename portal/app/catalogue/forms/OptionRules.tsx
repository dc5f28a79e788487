import type { ReactElement } from 'react';
import type { Path } from '../../../../shared/catalogue/fault.ts';
import type { StepOption } from '../../../../shared/engine/product.ts';
import { AmountFields } from './AmountFields.tsx';
import { ConditionAt } from './ConditionField.tsx';
import { TextAt } from './fields.tsx';
import { texts } from './texts.ts';

const words = texts.option;

/** What an option says of itself, what it costs, and when it can be had. Its conditions may name the steps above `before`. */
export function OptionRules({
  option,
  path,
  before,
}: {
  option: StepOption;
  path: Path;
  before?: number;
}): ReactElement {
  return (
    <>
      <TextAt path={[...path, 'description']} label={words.description} hint={words.descriptionHint} optional />
      <AmountFields path={[...path, 'price']} optional />
      <ConditionAt path={[...path, 'filter']} label={words.filter} empty={words.always} before={before} />
      <ConditionAt path={[...path, 'filter_not']} label={words.filterNot} empty={words.never} before={before} />
      {(option.filter || option.filter_not || option.reason) && (
        <TextAt path={[...path, 'reason']} label={words.reason} hint={words.reasonHint} optional long />
      )}
    </>
  );
}
