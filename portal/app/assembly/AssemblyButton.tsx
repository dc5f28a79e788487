import { Drill } from 'lucide';
import type { ReactElement } from 'react';
import type { OrderDetails } from '../../../shared/api/orders/orders.ts';
import { assemblyPath, holdOf } from '../../../shared/assembly/status.ts';
import { AWAITING_PRICE } from '../../../shared/orders/status.ts';
import { LinkButton } from '../kit/LinkButton.tsx';
import { briefingTexts, labels } from './texts.ts';

/** Leads from an order to its assembly order, or to making one. */
export default function AssemblyButton({
  order: { id, status, assembly_id },
}: {
  order: OrderDetails;
}): ReactElement | null {
  if (!assembly_id && (holdOf(status) === 'cancelled' || status === AWAITING_PRICE)) return null;
  return (
    <LinkButton icon={Drill} href={assembly_id ? assemblyPath(assembly_id) : `/montageopdracht/nieuw?order=${id}`}>
      {assembly_id ? labels.order : briefingTexts.create}
    </LinkButton>
  );
}
