import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { $route } from '../../core/router.ts';
import { PageHeader } from '../../kit/PageHeader.tsx';
import { DeskCard } from './DeskCard.tsx';
import './home.css';
import { LatestNews } from './LatestNews.tsx';
import { Notifications } from './Notifications.tsx';
import { ProductCards } from './ProductCards.tsx';
import { texts } from './texts.ts';

export default function HomePage(): ReactElement {
  const { path } = useStore($route);
  return (
    <>
      <PageHeader title={texts.title} subtitle={texts.subtitle} />
      {path === '/email-gevalideerd' && <Notice tone="success">{texts.emailVerified}</Notice>}
      <ProductCards />
      <div className="home-rest">
        <Notifications />
        <LatestNews />
        <DeskCard />
      </div>
    </>
  );
}
