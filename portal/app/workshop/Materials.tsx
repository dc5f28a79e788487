import type { ReactElement } from 'react';
import type { Piece } from '../../../shared/api/workshop/workshop.ts';
import { MATERIAL_COLUMNS } from '../../../shared/workshop/texts.ts';
import { Table } from '../kit/Table.tsx';
import { labels } from './texts.ts';

export function Materials({ piece: { materials } }: { piece: Piece }): ReactElement {
  if (!materials) return <p className="muted">{labels.noCutList}</p>;
  return (
    <Table
      label={labels.cutList}
      rows={materials}
      rowKey={(row) => materials.indexOf(row)}
      columns={MATERIAL_COLUMNS.filter(({ text }) => materials.some(text)).map(({ title, align, text }) => ({
        title,
        align,
        cell: text,
      }))}
    />
  );
}
