import { useStore } from '@nanostores/react';
import { type ReactElement, useState } from 'react';
import { getTemplate } from '../../../../shared/api/cart/templates.ts';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import type { PageProps } from '../../core/page.ts';
import { $route } from '../../core/router.ts';
import { Loaded } from '../../kit/Loaded.tsx';
import { useQuery } from '../../kit/useQuery.ts';
import { templateNotice } from '../templates/notice.ts';
import { texts as templateTexts } from '../templates/texts.ts';
import { Configure } from './Configure.tsx';
import { useDestination } from './destination.ts';

function FromTemplate({ id }: { id: number }): ReactElement {
  const query = useQuery(getTemplate, { id });
  const { cart } = useDestination().stores;
  return (
    <Loaded query={query} lines={12}>
      {(template) => {
        const notice = templateNotice(template, cart);
        return (
          <>
            <Notice tone={notice ? 'warning' : 'info'}>
              {templateTexts.loaded(template.name)} {notice}
            </Notice>
            <Configure product={template.type} answers={template.line.answers} />
          </>
        );
      }}
    </Loaded>
  );
}

/** `?regel=ID` edits a copy of a line of the destination, and `?sjabloon=ID` starts from a template. */
export default function ProductPage({ params }: PageProps): ReactElement {
  const { query } = useStore($route);
  // `Configure` takes the template out of the address, so that a reload goes on from the autosave.
  const [template] = useState(Number(query.get('sjabloon')));
  if (template) return <FromTemplate id={template} />;
  return <Configure product={params.slug?.toLowerCase()} lineId={query.get('regel')} />;
}
