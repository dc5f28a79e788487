import type { ReactNode } from 'react';
import type { FirstStep, Guide } from '../../../../shared/api/content/first-steps.ts';
import { Skeleton } from '../../../../widget/ui/Spinner.tsx';
import { useLoaded } from '../../core/useLoaded.ts';
import { Boundary } from '../../kit/Boundary.tsx';

export interface StepsProps {
  guide: Guide;
  steps: FirstStep[];
}

const load = (): Promise<typeof import('./StepsCard.tsx')> => import('./StepsCard.tsx');

function Loading(props: StepsProps): ReactNode {
  const StepsCard = useLoaded(load);
  return StepsCard ? <StepsCard {...props} /> : <Skeleton lines={2 * props.steps.length} />;
}

/** Loads the card only while it has something to say. The page works without it. */
export function FirstSteps({ guide, steps = [] }: Pick<StepsProps, 'guide'> & Partial<StepsProps>): ReactNode {
  return (
    steps.length > 0 && (
      <Boundary fallback={null}>
        <Loading guide={guide} steps={steps} />
      </Boundary>
    )
  );
}
