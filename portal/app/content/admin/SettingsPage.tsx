import type { ReactElement } from 'react';
import { changeSettings, getStaffSettings } from '../../../../shared/api/content/site-admin.ts';
import { getMailSetup } from '../../../../shared/api/content/test-mail.ts';
import type { SiteSettings } from '../../../../shared/api/settings.ts';
import { Checkbox, TextArea, TextField, type TextFieldProps } from '../../../../widget/ui/Field.tsx';
import { api } from '../../core/api.ts';
import { refreshSettings } from '../../core/settings.ts';
import { Card } from '../../kit/Card.tsx';
import { Form } from '../../kit/Form.tsx';
import { Loaded } from '../../kit/Loaded.tsx';
import { PageHeader } from '../../kit/PageHeader.tsx';
import { toAnchor } from '../../kit/to-anchor.ts';
import { toast } from '../../kit/toast.tsx';
import { useForm } from '../../kit/useForm.ts';
import { useQuery } from '../../kit/useQuery.ts';
import { MailCard } from './MailCard.tsx';
import { PictureField } from './PictureField.tsx';
import { SaveBar } from './SaveBar.tsx';
import { settingTexts, texts } from './texts.ts';

type Key = keyof SiteSettings;
const PICTURES = ['header_logo', 'contact_logo', 'login_bg_image'] as const;

function SettingsForm({
  stored,
  onSaved,
}: {
  stored: SiteSettings;
  onSaved(settings: SiteSettings): void;
}): ReactElement {
  const form = useForm({
    draft: 'settings',
    initial: stored,
    async submit(_, { edited }): Promise<void> {
      const saved = await api(changeSettings, edited());
      onSaved(saved);
      form.reset(saved);
      toast.success(texts.saved);
      refreshSettings().catch(toast.error);
    },
  });
  const { field, changed } = form;
  const input = (key: Key, more?: Partial<TextFieldProps>): ReactElement => (
    <TextField label={settingTexts[key]} {...more} {...field(key)} />
  );

  return (
    <Form form={form} className="narrow">
      <Card title={settingTexts.company}>
        <div className="fields">
          {input('site_name', { className: 'span', hint: settingTexts.nameHint })}
          <TextArea
            className="span"
            rows={2}
            hint={settingTexts.addressHint}
            label={settingTexts.company_address}
            {...field('company_address')}
          />
          {input('company_kvk_number')}
          {input('company_vat_number')}
        </div>
      </Card>
      <Card title={settingTexts.desk}>
        <div className="fields">
          {input('contact_email', { type: 'email', hint: settingTexts.contactEmailHint })}
          {input('contact_reply')}
          {input('contact_name')}
          {input('contact_title')}
          {input('contact_tel', { type: 'tel' })}
          {input('contact_whatsapp', { type: 'tel' })}
          {input('contact_opens')}
          {input('contact_closes')}
          {input('login_page_mail', { type: 'email', hint: settingTexts.loginMailHint })}
        </div>
      </Card>
      <Card title={settingTexts.pictures}>
        <div className="fields">
          {PICTURES.map((key) => (
            <PictureField key={key} label={settingTexts[key]} use={key} {...field(key)} />
          ))}
        </div>
      </Card>
      <Card title={settingTexts.features}>
        <Checkbox
          label={settingTexts.workshop}
          hint={settingTexts.workshopHint}
          checked={form.values.workshop === 'on'}
          onValue={(on) => form.set({ workshop: on ? 'on' : 'off' })}
        />
        {input('points_per_100_euro', { inputMode: 'numeric', hint: settingTexts.pointsHint })}
      </Card>
      <SaveBar changed={changed} busy={form.busy} onUndo={() => form.reset()} />
    </Form>
  );
}

export default function SettingsPage(): ReactElement {
  const query = useQuery(getStaffSettings, {});
  const mail = useQuery(getMailSetup, {});
  return (
    <>
      <PageHeader title={settingTexts.title} subtitle={settingTexts.subtitle} />
      <Loaded query={query} lines={10}>
        {(stored) => <SettingsForm stored={stored} onSaved={query.set} />}
      </Loaded>
      {query.data && (
        <Loaded query={mail} lines={3} inline>
          {(setup) => (
            <div id="e-mail" className="narrow" ref={toAnchor}>
              <MailCard {...setup} />
            </div>
          )}
        </Loaded>
      )}
    </>
  );
}
