import { useStore } from '@nanostores/react';
import { type ReactElement, useEffect } from 'react';
import { createAssemblyOrder, getOrderAssembly } from '../../../shared/api/assembly/assembly.ts';
import type { OutputOf } from '../../../shared/api/endpoint.ts';
import { assemblyPath } from '../../../shared/assembly/status.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { api } from '../core/api.ts';
import { $route, navigate } from '../core/router.ts';
import { Card } from '../kit/Card.tsx';
import { Form } from '../kit/Form.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { PageHeader } from '../kit/PageHeader.tsx';
import { toast } from '../kit/toast.tsx';
import { useForm } from '../kit/useForm.ts';
import { useQuery } from '../kit/useQuery.ts';
import { BriefingFields, briefingInput, briefingValues } from './BriefingFields.tsx';
import { briefingTexts as texts } from './texts.ts';

const show = (id: number): unknown => navigate(assemblyPath(id), { replace: true });

function NewAssembly({ id, order }: { id: number; order: OutputOf<typeof getOrderAssembly> }): ReactElement {
  const form = useForm({
    draft: `assembly:new:${id}`,
    initial: briefingValues(order.customer),
    async submit(values, options): Promise<void> {
      show((await api(createAssemblyOrder, { id, ...briefingInput(values) }, options)).id);
      toast.success(texts.created);
    },
  });
  useEffect(() => void (order.assembly_id && show(order.assembly_id)), [order]);
  return (
    <>
      <PageHeader
        title={texts.newTitle}
        subtitle={texts.forOrder(order.number)}
        back={{ href: `/mijn-bestellingen?order=${id}`, label: texts.orders }}
      />
      <Card className="narrow">
        <Form form={form}>
          <BriefingFields form={form} />
          <div className="row row-end">
            <Button type="submit" variant="primary" busy={form.busy}>
              {texts.create}
            </Button>
          </div>
        </Form>
      </Card>
    </>
  );
}

export default function NewAssemblyPage(): ReactElement {
  const id = Number(useStore($route).query.get('order'));
  return (
    <Loaded query={useQuery(getOrderAssembly, { id })} lines={12}>
      {(order) => <NewAssembly key={order.number} id={id} order={order} />}
    </Loaded>
  );
}
