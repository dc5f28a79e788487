import type { ReactElement } from 'react';
import {
  getStaffAnnouncement,
  type StaffAnnouncement,
  saveAnnouncement,
} from '../../../../shared/api/content/content-admin.ts';
import { dayOf } from '../../../../shared/text/dates.ts';
import { Checkbox, TextField } from '../../../../widget/ui/Field.tsx';
import { api } from '../../core/api.ts';
import type { PageProps } from '../../core/page.ts';
import { navigate } from '../../core/router.ts';
import { DateField } from '../../kit/DateField.tsx';
import { Loaded } from '../../kit/Loaded.tsx';
import { PageHeader } from '../../kit/PageHeader.tsx';
import { toast } from '../../kit/toast.tsx';
import { useForm } from '../../kit/useForm.ts';
import { useQuery } from '../../kit/useQuery.ts';
import { EditFrame } from './EditFrame.tsx';
import { PictureField } from './PictureField.tsx';
import { RichText } from './RichText.tsx';
import { newsTexts, texts } from './texts.ts';

const LIST = '/beheer/nieuws';

function AnnouncementForm({ stored }: { stored?: StaffAnnouncement }): ReactElement {
  const draft = `announcement:${stored?.id ?? 'new'}`;
  const blank = { title: '', tag: '', date: dayOf(new Date()), description: '', published: true };
  const { title, tag, date, description, published } = stored ?? blank;
  const form = useForm({
    draft,
    initial: { title, tag, date, description, published, image_path_url: stored?.image_path_url ?? '' },
    async submit(values, options): Promise<void> {
      if (stored) await api(saveAnnouncement, { ...options.edited(), id: stored.id });
      else await api(saveAnnouncement, values, options);
      toast.success(texts.saved);
      navigate(LIST);
    },
  });
  const side = (
    <>
      <Checkbox label={texts.published} {...form.check('published')} />
      <DateField label={texts.date} hint={newsTexts.dateHint} {...form.field('date')} />
      <TextField label={newsTexts.tag} hint={newsTexts.tagHint} optional {...form.field('tag')} />
      <PictureField label={newsTexts.picture} use="content" {...form.field('image_path_url')} />
    </>
  );
  return (
    <>
      <PageHeader title={stored ? newsTexts.edit : newsTexts.add} back={{ href: LIST, label: newsTexts.title }} />
      <EditFrame form={form} back={LIST} side={side}>
        <TextField label={texts.title} {...form.field('title')} />
        <RichText label={texts.text} {...form.field('description')} />
      </EditFrame>
    </>
  );
}

export default function EditAnnouncementPage({ params }: PageProps): ReactElement {
  const isNew = params.id === 'nieuw';
  const query = useQuery(getStaffAnnouncement, isNew ? null : { id: Number(params.id) || 0 });
  return isNew ? (
    <AnnouncementForm />
  ) : (
    <Loaded query={query}>{(stored) => <AnnouncementForm stored={stored} />}</Loaded>
  );
}
