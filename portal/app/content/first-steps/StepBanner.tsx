import { useStore } from '@nanostores/react';
import { type ReactNode, useEffect } from 'react';
import { type Guide, listFirstSteps } from '../../../../shared/api/content/first-steps.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { $writes } from '../../core/api.ts';
import { $route } from '../../core/router.ts';
import { LinkButton } from '../../kit/LinkButton.tsx';
import { useQuery } from '../../kit/useQuery.ts';
import { $followed } from './followed.ts';
import { countDone, nextOf, START } from './guides.ts';
import { texts } from './texts.ts';

/** Autosaves and price calls come in bursts. */
const PAUSE_MS = 400;

function Followed({ guide, title }: { guide: Guide; title: string }): ReactNode {
  const { data: steps = [], reload } = useQuery(listFirstSteps, { guide, all: true });
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const stop = $writes.listen(() => {
      clearTimeout(timer);
      timer = setTimeout(reload, PAUSE_MS);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [reload]);

  const done = steps.some((step) => step.title === title && step.done);
  const next = done ? nextOf(steps) : undefined;
  if (next?.link) {
    const { href } = next.link;
    const follow = (): void => {
      $followed.set({ guide, title: next.title });
      // The next step can be further down this very page.
      document.getElementById(href.split('#')[1] ?? '')?.scrollIntoView();
    };
    // Its own key: the router reads the link after this click has already redrawn the banner.
    const onward = (
      <LinkButton key="onward" small href={href} onClick={follow}>
        {texts.onward}
      </LinkButton>
    );
    return (
      <Notice tone="success" action={onward}>
        {texts.after(next.title)}
      </Notice>
    );
  }
  if (done && countDone(steps) === steps.length) {
    const close = (
      <Button small onClick={() => $followed.set(null)}>
        {texts.dismiss}
      </Button>
    );
    return (
      <Notice tone="success" action={close}>
        {texts.finished}
      </Notice>
    );
  }
  const back = (
    <LinkButton small href={START[guide]}>
      {texts.back}
    </LinkButton>
  );
  return (
    <Notice tone={done ? 'success' : 'info'} action={back}>
      {done ? texts.stepDone : title}
    </Notice>
  );
}

/** On the page where a step is done: the way back, and once it is done the way on. */
export default function StepBanner(): ReactNode {
  const followed = useStore($followed);
  const { path } = useStore($route);
  useEffect(() => {
    const guide = $followed.get()?.guide;
    if (guide && path === START[guide]) $followed.set(null);
  }, [path]);
  return followed && path !== START[followed.guide] && <Followed {...followed} />;
}
