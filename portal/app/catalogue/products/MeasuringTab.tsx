import type { ReactElement } from 'react';
import { Checkbox } from '../../../../widget/ui/Field.tsx';
import { Card } from '../../kit/Card.tsx';
import { ChooseAt, isNumberStep, NumberAt, sizeSteps, stepChoices } from '../forms/fields.tsx';
import { useEditor } from './editor.ts';
import { texts } from './texts.ts';

const words = texts.measuring;

export function MeasuringTab(): ReactElement {
  const { written: product, set } = useEditor();
  const numbers = product.features.filter(isNumberStep);
  const boxes = sizeSteps(product).filter(({ type }) => type === '2');
  // The allowances start empty: a figure that nobody chose would be a wrong size.
  const fresh = { width: numbers[0]?.code, height: numbers[1]?.code, on_recess: {}, in_recess: {} };
  return (
    <>
      <p className="muted small">{words.intro}</p>
      <Checkbox
        label={words.on}
        checked={!!product.measuring}
        onValue={(on) => set(['measuring'], on ? fresh : undefined)}
      />
      {product.measuring && (
        <Card>
          <div className="catalogue-fields">
            <ChooseAt path={['measuring', 'width']} label={texts.width} choices={stepChoices(numbers)} />
            <ChooseAt path={['measuring', 'height']} label={texts.height} choices={stepChoices(numbers)} />
            <ChooseAt
              path={['measuring', 'box']}
              label={words.box}
              hint={words.boxHint}
              empty={texts.none}
              choices={stepChoices(boxes)}
            />
          </div>
          {(['on_recess', 'in_recess'] as const).map((placement) => (
            <fieldset key={placement}>
              <legend>
                <strong>{words[placement]}</strong>
              </legend>
              <div className="fields">
                <NumberAt path={['measuring', placement, 'width']} label={texts.width} unit="mm" />
                <NumberAt path={['measuring', placement, 'height']} label={texts.height} unit="mm" />
              </div>
            </fieldset>
          ))}
        </Card>
      )}
    </>
  );
}
