import { Drill } from 'lucide';
import type { ReactElement } from 'react';
import { assemblyPath, holdOf } from '../../../shared/api/assembly-status.ts';
import type { OrderDetails } from '../../../shared/api/orders.ts';
import { LinkButton } from '../kit/LinkButton.tsx';
import { briefingTexts, labels } from './texts.ts';

/** Leads from an order to its assembly order, or to making one. */
export function AssemblyButton({ order: { id, status, assembly_id } }: { order: OrderDetails }): ReactElement | null {
  if (!assembly_id && holdOf(status) === 'cancelled') return null;
  return (
    <LinkButton icon={Drill} href={assembly_id ? assemblyPath(assembly_id) : `/montageopdracht/nieuw?order=${id}`}>
      {assembly_id ? labels.order : briefingTexts.create}
    </LinkButton>
  );
}
