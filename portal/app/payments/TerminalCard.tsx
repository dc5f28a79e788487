import type { ReactElement } from 'react';
import { REQUIRED } from '../../../shared/api/fields.ts';
import type { Terminal } from '../../../shared/api/payments/terminal.ts';
import { Badge } from '../../../widget/ui/Badge.tsx';
import { Button } from '../../../widget/ui/Button.tsx';
import { TextField } from '../../../widget/ui/Field.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { withRecentLogin } from '../accounts/confirm-login.tsx';
import { Card } from '../kit/Card.tsx';
import { confirm } from '../kit/confirm.tsx';
import { Form } from '../kit/Form.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { toast } from '../kit/toast.tsx';
import { useAction } from '../kit/useAction.ts';
import { useForm } from '../kit/useForm.ts';
import type { Query } from '../kit/useQuery.ts';
import { settingTexts as texts } from './texts.ts';

type Typed = { terminal_id: string; api_key: string };

interface TerminalCardProps {
  query: Query<Terminal>;
  save(values: Typed): Promise<Terminal>;
}

const PLAIN = { autoComplete: 'off', autoCapitalize: 'off', spellCheck: false };

function Fields({ terminal, query, save }: TerminalCardProps & { terminal: Terminal }): ReactElement {
  async function store(values: Typed, done: string): Promise<void> {
    const saved = await withRecentLogin(() => save(values));
    query.set(saved);
    form.reset({ terminal_id: saved.terminal_id ?? '', api_key: '' });
    toast.success(done);
  }
  const form = useForm<Typed>({
    initial: { terminal_id: terminal.terminal_id ?? '', api_key: '' },
    validate: ({ terminal_id }) => ({ terminal_id: !terminal_id.trim() && REQUIRED }),
    submit: (_, { edited }) => store(edited(), texts.saved),
  });
  const remove = useAction(async () => {
    if (await confirm({ text: texts.removeQuestion, danger: true }))
      await store({ terminal_id: '', api_key: '' }, texts.removed);
  });
  const hint = terminal.key_ends_in ? texts.keyKept(terminal.key_ends_in) : texts.keyHint;
  return (
    <Form form={form}>
      {terminal.simulated && <Notice>{texts.simulated}</Notice>}
      {terminal.terminal_id && !terminal.webhooks && !terminal.simulated && (
        <Notice tone="warning">{texts.noWebhooks}</Notice>
      )}
      <div className="fields">
        <TextField label={texts.terminalId} hint={texts.terminalHint} {...PLAIN} {...form.field('terminal_id')} />
        <TextField label={texts.key} hint={hint} {...PLAIN} {...form.field('api_key')} />
      </div>
      <div className="row row-end">
        {terminal.terminal_id && (
          <Button variant="ghost" busy={remove.busy} onClick={() => remove.run()}>
            {texts.remove}
          </Button>
        )}
        <Button type="submit" busy={form.busy}>
          {texts.save}
        </Button>
      </div>
    </Form>
  );
}

/** Its page needs a `ConfirmLoginHost`. */
export function TerminalCard(props: TerminalCardProps): ReactElement {
  const { data } = props.query;
  const badge = data?.terminal_id ? <Badge tone="success">{texts.linked}</Badge> : <Badge>{texts.notLinked}</Badge>;
  return (
    <Card title={texts.title} subtitle={texts.subtitle} actions={data && badge}>
      <Loaded query={props.query} lines={3} inline>
        {(terminal) => <Fields {...props} terminal={terminal} />}
      </Loaded>
    </Card>
  );
}
