import { Send } from 'lucide';
import { type ReactElement, useState } from 'react';
import { type MailSetup, sendTestMail, type TestMailOutcome } from '../../../../shared/api/content/test-mail.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { TextField } from '../../../../widget/ui/Field.tsx';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { api } from '../../core/api.ts';
import { useUser } from '../../core/user.ts';
import { Card } from '../../kit/Card.tsx';
import { Facts } from '../../kit/Facts.tsx';
import { Form } from '../../kit/Form.tsx';
import { useForm } from '../../kit/useForm.ts';
import { mailTexts as texts } from './texts.ts';

const reveal = (block: HTMLElement | null): void => void block?.scrollIntoView({ block: 'nearest' });

function TestMail(): ReactElement {
  const [outcome, setOutcome] = useState<TestMailOutcome>();
  const form = useForm({
    initial: { to: useUser().email },
    async submit({ to }): Promise<void> {
      setOutcome(undefined);
      setOutcome(await api(sendTestMail, { to }));
    },
  });
  return (
    <Form form={form}>
      <TextField label={texts.to} type="email" required {...form.field('to')} />
      <div className="row">
        <Button type="submit" icon={Send} busy={form.busy}>
          {texts.send}
        </Button>
      </div>
      {outcome && (
        <div ref={reveal}>
          <Notice tone={outcome.accepted ? 'success' : 'danger'}>
            <p>{outcome.message}</p>
            {outcome.answer && (
              <p className="small content-mail-answer">
                {texts.answer} <code>{outcome.answer}</code>
              </p>
            )}
          </Notice>
        </div>
      )}
    </Form>
  );
}

export function MailCard({ server, from }: MailSetup): ReactElement {
  return (
    <Card className="content-mail" title={texts.title} subtitle={texts.subtitle}>
      {server ? (
        <>
          <Facts
            columns={2}
            facts={[
              [texts.server, server],
              [texts.from, from ?? texts.notSet],
            ]}
          />
          {!from && <Notice tone="warning">{texts.noFrom}</Notice>}
          <TestMail />
        </>
      ) : (
        <>
          <Notice tone="warning">{texts.noServer}</Notice>
          <p className="muted small">{texts.howToSet}</p>
        </>
      )}
    </Card>
  );
}
