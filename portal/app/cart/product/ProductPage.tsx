import { useStore } from '@nanostores/react';
import { type ReactElement, useEffect, useState } from 'react';
import { getTemplate, type Template } from '../../../../shared/api/cart/templates.ts';
import { differing, isEmpty } from '../../../../shared/api/values.ts';
import type { Stores } from '../../../../shared/stores/stores.ts';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { Skeleton } from '../../../../widget/ui/Spinner.tsx';
import type { PageProps } from '../../core/page.ts';
import { $route, setQuery } from '../../core/router.ts';
import { confirm } from '../../kit/confirm.tsx';
import { Loaded } from '../../kit/Loaded.tsx';
import { useQuery } from '../../kit/useQuery.ts';
import { templateNotice } from '../templates/notice.ts';
import { texts as templateTexts } from '../templates/texts.ts';
import { Configure } from './Configure.tsx';
import { useDestination } from './destination.ts';

/** Resolves to whether the template may take the place of this product's unfinished configuration. */
async function mayReplace({ unfinished }: Stores, { type, name, line }: Template): Promise<boolean> {
  const begun = await unfinished?.load(type).catch(() => null);
  if (isEmpty(differing(begun?.answers ?? {}, line.answers))) return true;
  return confirm({ ...templateTexts.replaceQuestion(name), danger: true });
}

function WithTemplate({ template }: { template: Template }): ReactElement {
  const { stores } = useDestination();
  const [taken, setTaken] = useState<boolean>();
  useEffect(() => {
    void mayReplace(stores, template).then((yes) => {
      setTaken(yes);
      if (!yes) setQuery({ sjabloon: null });
    });
  }, [stores, template]);
  if (taken === undefined) return <Skeleton lines={12} />;
  if (!taken) return <Configure product={template.type} />;
  const notice = templateNotice(template, stores.cart);
  return (
    <>
      <Notice tone={notice ? 'warning' : 'info'}>
        {templateTexts.loaded(template.name)} {notice}
      </Notice>
      <Configure product={template.type} answers={template.line.answers} />
    </>
  );
}

function FromTemplate({ id }: { id: number }): ReactElement {
  return (
    <Loaded query={useQuery(getTemplate, { id })} lines={12}>
      {(template) => <WithTemplate template={template} />}
    </Loaded>
  );
}

/** `?regel=ID` edits a copy of a line of the destination, and `?sjabloon=ID` starts from a template. */
export default function ProductPage({ params }: PageProps): ReactElement {
  const { query } = useStore($route);
  // `Configure` takes the template out of the address, so that a reload goes on from the draft.
  const [template] = useState(Number(query.get('sjabloon')));
  if (template) return <FromTemplate id={template} />;
  return <Configure product={params.slug?.toLowerCase()} lineId={query.get('regel')} />;
}
