import type { ReactElement } from 'react';
import { REQUIRED } from '../../../shared/api/fields.ts';
import {
  getWebsiteKey,
  removeWebsiteKey,
  saveWebsiteKey,
  type WebsiteKey,
} from '../../../shared/api/payments/online.ts';
import { Badge } from '../../../widget/ui/Badge.tsx';
import { Button } from '../../../widget/ui/Button.tsx';
import { Checkbox, TextField } from '../../../widget/ui/Field.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { withRecentLogin } from '../accounts/confirm-login.tsx';
import { api } from '../core/api.ts';
import { Card } from '../kit/Card.tsx';
import { confirm } from '../kit/confirm.tsx';
import { Form } from '../kit/Form.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { toast } from '../kit/toast.tsx';
import { useAction } from '../kit/useAction.ts';
import { useForm } from '../kit/useForm.ts';
import { useQuery } from '../kit/useQuery.ts';
import { settingTexts, websiteTexts as texts } from './texts.ts';

function Fields({ website, onSaved }: { website: WebsiteKey; onSaved(website: WebsiteKey): void }): ReactElement {
  const { key_ends_in } = website;
  async function store(call: () => Promise<WebsiteKey>, done: string): Promise<void> {
    const saved = await withRecentLogin(call);
    onSaved(saved);
    form.reset({ api_key: '', test: saved.test });
    toast.success(done);
  }
  const form = useForm<{ api_key: string; test: boolean }>({
    initial: { api_key: '', test: website.test },
    validate: ({ api_key }) => ({ api_key: !api_key.trim() && REQUIRED }),
    submit: (values) => store(() => api(saveWebsiteKey, values), texts.saved),
  });
  const remove = useAction(async () => {
    if (await confirm({ text: texts.removeQuestion, danger: true }))
      await store(() => api(removeWebsiteKey, {}), texts.removed);
  });
  return (
    <Form form={form}>
      {website.simulated && <Notice>{texts.simulated}</Notice>}
      {website.test && <Notice tone="warning">{texts.testing}</Notice>}
      {!website.webhooks && !website.simulated && <Notice tone="warning">{settingTexts.noWebhooks}</Notice>}
      <TextField
        label={texts.key}
        hint={key_ends_in ? texts.keyKept(key_ends_in) : texts.keyHint}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        {...form.field('api_key')}
      />
      <Checkbox label={texts.isTest} {...form.check('test')} />
      <div className="row row-end">
        {key_ends_in && (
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

function State({ key_ends_in, test }: WebsiteKey): ReactElement {
  if (!key_ends_in) return <Badge>{settingTexts.notLinked}</Badge>;
  return test ? <Badge tone="warning">{texts.test}</Badge> : <Badge tone="success">{settingTexts.linked}</Badge>;
}

export default function WebsiteKeyCard(): ReactElement {
  const query = useQuery(getWebsiteKey, {});
  return (
    <Card title={texts.title} subtitle={texts.subtitle} actions={query.data && <State {...query.data} />}>
      <Loaded query={query} lines={3} inline>
        {(website) => <Fields website={website} onSaved={query.set} />}
      </Loaded>
    </Card>
  );
}
