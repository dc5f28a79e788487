import { type ReactElement, useState } from 'react';
import { fileUrl } from '../../../shared/api/files.ts';
import { MAX_IMAGE_MEGABYTES } from '../../../shared/api/quotes/photos.ts';
import * as calls from '../../../shared/api/quotes/quote-settings.ts';
import { formatIban } from '../../../shared/quotes/company-numbers.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Select, TextArea, TextField } from '../../../widget/ui/Field.tsx';
import { api } from '../core/api.ts';
import { Card } from '../kit/Card.tsx';
import { FilePicker } from '../kit/FilePicker.tsx';
import { Form } from '../kit/Form.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { ACCEPTED_IMAGES } from '../kit/photos/Photos.tsx';
import { toast } from '../kit/toast.tsx';
import { useAction } from '../kit/useAction.ts';
import { useForm } from '../kit/useForm.ts';
import { useQuery } from '../kit/useQuery.ts';
import './quote-list.css';
import { depositOptions } from './PaymentTerms.tsx';
import { paymentTermTexts } from './payment-texts.ts';
import { settingsTexts as texts } from './texts.ts';

type Typed = Record<Exclude<keyof calls.QuoteSettings, 'logo_path'>, string>;

const typedOf = ({ logo_path: _, ...settings }: calls.QuoteSettings): Typed => ({
  ...settings,
  iban: formatIban(settings.iban),
  validity_days: String(settings.validity_days),
  deposit_percent: String(settings.deposit_percent),
});

function Logo({ initial }: { initial: string | null }): ReactElement {
  const [path, setPath] = useState(initial);
  const remove = useAction(async () => setPath((await api(calls.removeLogo, {})).logo_path));
  return (
    <>
      <FilePicker
        label={texts.logo}
        hint={texts.logoHint}
        accept={ACCEPTED_IMAGES}
        maxMegabytes={MAX_IMAGE_MEGABYTES}
        onFile={async (file, send) => setPath((await send(calls.uploadLogo, { file })).logo_path)}
      />
      {path && (
        <div className="row row-between">
          <img className="quote-logo" src={fileUrl(path)} alt={texts.yourLogo} />
          <Button small busy={remove.busy} onClick={() => remove.run()}>
            {texts.removeLogo}
          </Button>
        </div>
      )}
    </>
  );
}

function Fields({ settings }: { settings: calls.QuoteSettings }): ReactElement {
  const form = useForm({
    initial: typedOf(settings),
    draft: 'quote-settings',
    async submit(_, { edited }): Promise<void> {
      const input = edited((values) => ({
        ...values,
        validity_days: Number(values.validity_days) || 0,
        deposit_percent: Number(values.deposit_percent),
      }));
      form.reset(typedOf(await api(calls.saveQuoteSettings, input)));
      toast.success(texts.saved);
    },
  });
  return (
    <Form form={form}>
      <div className="fields">
        <TextField label={texts.kvk} inputMode="numeric" {...form.field('kvk_number')} />
        <TextField label={texts.vat} autoCapitalize="characters" {...form.field('vat_number')} />
        <TextField label={texts.iban} optional autoCapitalize="characters" {...form.field('iban')} />
        <TextField label={texts.website} optional inputMode="url" maxLength={100} {...form.field('website')} />
        <TextField label={texts.validity} inputMode="numeric" unit={texts.days} {...form.field('validity_days')} />
        <Select label={paymentTermTexts.deposit} hint={paymentTermTexts.usualHint} {...form.field('deposit_percent')}>
          {depositOptions(settings.deposit_percent)}
        </Select>
        <TextArea className="span" label={texts.intro} hint={texts.introHint} {...form.field('intro')} />
        <TextArea className="span" label={texts.terms} hint={texts.termsHint} rows={8} {...form.field('terms')} />
      </div>
      <div className="row row-end">
        <Button type="submit" busy={form.busy}>
          {texts.save}
        </Button>
      </div>
    </Form>
  );
}

export default function QuoteSettings(): ReactElement {
  const query = useQuery(calls.getQuoteSettings, {});
  return (
    <Card title={texts.title} subtitle={texts.subtitle}>
      <Loaded query={query} lines={8} inline>
        {(settings) => (
          <>
            <Logo initial={settings.logo_path} />
            <Fields settings={settings} />
          </>
        )}
      </Loaded>
    </Card>
  );
}
