import type { ReactElement } from 'react';
import { inWords } from '../../../../shared/catalogue/forms/conditions.ts';
import type { Material } from '../../../../shared/pricing/catalogue.ts';
import { Card } from '../../kit/Card.tsx';
import { Facts } from '../../kit/Facts.tsx';
import { cutOf } from '../bench/Explanation.tsx';
import { CalculationAt } from '../forms/CalculationField.tsx';
import { ConditionAt } from '../forms/ConditionField.tsx';
import { ChooseAt, More, stepChoices, TextAt } from '../forms/fields.tsx';
import { ItemList } from '../forms/ItemList.tsx';
import { useEditor } from './editor.ts';
import { PartAt } from './PartAt.tsx';
import { texts } from './texts.ts';
import { AddButton } from './Values.tsx';

const words = texts.materials;

export function MaterialsTab(): ReactElement {
  const { product, written } = useEditor();
  const colours = stepChoices(product.features.filter(({ type, text }) => type === '2' || text));
  return (
    <>
      <p className="muted small">{words.intro}</p>
      <ItemList<Material>
        path={['materials']}
        copy={(material) => material}
        heading={({ label, part, when }, index) => ({
          title: label || words.named(index + 1),
          summary: [part, when && texts.steps.onlyIf(inWords(written, when))],
        })}
      >
        {({ width }, index) => {
          const at = (key: string): (string | number)[] => ['materials', index, key];
          return (
            <>
              <TextAt path={at('label')} label={texts.name} />
              <CalculationAt path={at('quantity')} label={words.quantity} />
              <CalculationAt path={at('length')} label={words.length} />
              <div className="fields">
                <ChooseAt path={at('colour')} label={words.colourOf} empty={texts.none} choices={colours} />
                <PartAt path={at('part')} optional />
              </div>
              <ConditionAt path={at('when')} label={words.when} empty={words.always} />
              <More paths={[at('width')]} open={!!width}>
                <CalculationAt path={at('width')} label={words.width} />
              </More>
            </>
          );
        }}
      </ItemList>
      <AddButton to="materials" item={{ quantity: '1' }}>
        {words.add}
      </AddButton>
    </>
  );
}

/** It stands over the test bench, so that it stays in view while a size is typed. */
export function CutList(): ReactElement | null {
  const { product, tried } = useEditor();
  const rows = tried?.materials.map(cutOf) ?? [];
  if (!product.materials?.length && rows.length === 0) return null;
  return (
    <Card title={words.cutList} subtitle={tried ? words.forBench : words.finishBench} className="editor-cuts">
      {rows.length > 0 && <Facts facts={rows} />}
    </Card>
  );
}
