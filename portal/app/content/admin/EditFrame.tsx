import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { Card } from '../../kit/Card.tsx';
import { Form } from '../../kit/Form.tsx';
import { LinkButton } from '../../kit/LinkButton.tsx';
import { texts } from './texts.ts';

interface EditFrameProps {
  form: ComponentProps<typeof Form>['form'] & { changed: boolean; reset(): void };
  /** The list to go back to. */
  back: string;
  side: ReactNode;
  children: ReactNode;
}

/** A text on the left, and how it is published on the right. */
export function EditFrame({ form, back, side, children }: EditFrameProps): ReactElement {
  const buttons = (
    <>
      <LinkButton href={back} onClick={() => form.reset()}>
        {texts.cancel}
      </LinkButton>
      <Button type="submit" variant="primary" busy={form.busy}>
        {texts.save}
      </Button>
    </>
  );
  return (
    <Form form={form}>
      <div className="split">
        <div className="stack">{children}</div>
        <Card className="sticky" title={texts.publication} footer={buttons}>
          {side}
          {form.changed && <Notice tone="warning">{texts.unsaved}</Notice>}
        </Card>
      </div>
    </Form>
  );
}
