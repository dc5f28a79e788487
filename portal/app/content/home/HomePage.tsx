import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { listFirstSteps, listUnused } from '../../../../shared/api/first-screen.ts';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { $route } from '../../core/router.ts';
import { PageHeader } from '../../kit/PageHeader.tsx';
import { useQuery } from '../../kit/useQuery.ts';
import { FirstSteps } from '../first-steps/FirstSteps.tsx';
import { DeskCard } from './DeskCard.tsx';
import './home.css';
import { LatestNews } from './LatestNews.tsx';
import { Notifications } from './Notifications.tsx';
import { ProductCards } from './ProductCards.tsx';
import { texts } from './texts.ts';

export default function HomePage(): ReactElement {
  const { path } = useStore($route);
  const steps = useQuery(listFirstSteps, { guide: 'dealer' });
  const unused = useQuery(listUnused, {});
  const uses = (link: string): boolean => !unused.data?.includes(link);
  return (
    <>
      <PageHeader title={texts.title} subtitle={uses('/onderdelen') ? texts.subtitle : texts.subtitleWithoutParts} />
      {path === '/email-gevalideerd' && <Notice tone="success">{texts.emailVerified}</Notice>}
      <FirstSteps guide="dealer" steps={steps.data} />
      <ProductCards waiting={steps.loading || unused.loading} withParts={uses('/onderdelen')} />
      <div className="home-rest">
        <Notifications />
        {uses('/nieuws') && <LatestNews />}
        <DeskCard />
      </div>
    </>
  );
}
