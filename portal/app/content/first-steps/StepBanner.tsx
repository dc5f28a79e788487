import { useStore } from '@nanostores/react';
import { type ReactNode, useEffect } from 'react';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { $route } from '../../core/router.ts';
import { LinkButton } from '../../kit/LinkButton.tsx';
import { $followed } from './followed.ts';
import { texts } from './texts.ts';

/** The way back from the page where a step is done. */
export default function StepBanner(): ReactNode {
  const followed = useStore($followed);
  const { path } = useStore($route);
  useEffect(() => {
    if (path === $followed.get()?.from) $followed.set(null);
  }, [path]);
  if (!followed || path === followed.from) return null;
  const back = (
    <LinkButton small href={followed.from}>
      {texts.back}
    </LinkButton>
  );
  return <Notice action={back}>{followed.title}</Notice>;
}
