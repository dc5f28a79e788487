import type { ReactElement } from 'react';
import { inWords } from '../../../../shared/catalogue/forms/conditions.ts';
import type { CutMaterial } from '../../../../shared/catalogue/materials.ts';
import type { Material } from '../../../../shared/pricing/catalogue.ts';
import { Card } from '../../kit/Card.tsx';
import { type Column, Table } from '../../kit/Table.tsx';
import { CalculationAt } from '../forms/CalculationField.tsx';
import { ConditionAt } from '../forms/ConditionField.tsx';
import { ChooseAt, More, stepChoices, TextAt } from '../forms/fields.tsx';
import { ItemList } from '../forms/ItemList.tsx';
import { useEditor } from './editor.ts';
import { PartAt } from './PartAt.tsx';
import { texts } from './texts.ts';
import { AddButton } from './Values.tsx';

const words = texts.materials;
const plain = (number: number | null): string[] => (number === null ? [] : [String(number).replace('.', ',')]);

const columns: Column<CutMaterial & { at: number }>[] = [
  { title: words.material, cell: ({ label }) => label },
  { title: words.quantity, align: 'right', cell: ({ quantity }) => plain(quantity)[0] ?? '–' },
  {
    title: words.size,
    align: 'right',
    nowrap: true,
    cell: ({ length_mm, width_mm }) => [...plain(length_mm), ...plain(width_mm)].join(' × ') || '–',
  },
  { title: words.colour, cell: ({ colour_title }) => colour_title ?? '–' },
];

export function MaterialsTab(): ReactElement {
  const { product, written, tried } = useEditor();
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
      {(!!product.materials?.length || !!tried?.materials.length) && (
        <Card title={words.cutList} subtitle={tried ? words.forBench : words.finishBench} flush>
          {!!tried?.materials.length && (
            <Table
              label={words.cutList}
              rows={tried.materials.map((row, at) => ({ ...row, at }))}
              columns={columns}
              rowKey={({ at }) => at}
            />
          )}
        </Card>
      )}
    </>
  );
}
