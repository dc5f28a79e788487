import type { ReactElement } from 'react';
import { getStaffPage, type StaffPage, savePage } from '../../../../shared/api/content/content-admin.ts';
import { slugOf } from '../../../../shared/text/slug.ts';
import { Checkbox, TextField } from '../../../../widget/ui/Field.tsx';
import { api } from '../../core/api.ts';
import type { PageProps } from '../../core/page.ts';
import { hasPage, navigate } from '../../core/router.ts';
import { Loaded } from '../../kit/Loaded.tsx';
import { PageHeader } from '../../kit/PageHeader.tsx';
import { toast } from '../../kit/toast.tsx';
import { useForm } from '../../kit/useForm.ts';
import { useQuery } from '../../kit/useQuery.ts';
import { EditFrame } from './EditFrame.tsx';
import { RichText } from './RichText.tsx';
import { pageTexts, texts } from './texts.ts';

const LIST = '/beheer/paginas';
const BLANK = {
  title: '',
  slug: '',
  subtitle: '',
  content: '',
  for_fitters: false,
  published: true,
};

const addressOf = ({ slug, title }: { slug: string; title: string }): string => slugOf(slug || title);
const isPortals = (slug: string): boolean => slug !== '' && hasPage(`/${slug}`);

function PageForm({ stored }: { stored?: StaffPage }): ReactElement {
  const draft = `page:${stored?.id ?? 'new'}`;
  const { title, slug, subtitle, content, for_fitters, published } = stored ?? BLANK;
  const form = useForm({
    draft,
    initial: { title, slug, subtitle, content, for_fitters, published },
    validate: (values) => ({ slug: isPortals(addressOf(values)) && pageTexts.slugReserved }),
    async submit(values, options): Promise<void> {
      await (stored ? api(savePage, { ...options.edited(), id: stored.id }) : api(savePage, values, options));
      toast.success(texts.saved);
      navigate(LIST);
    },
  });
  const side = (
    <>
      <Checkbox label={texts.published} {...form.check('published')} />
      <Checkbox label={pageTexts.forFitters} hint={pageTexts.forFittersHint} {...form.check('for_fitters')} />
      <TextField
        label={pageTexts.slug}
        hint={pageTexts.slugHint(addressOf(form.values))}
        optional
        {...form.field('slug')}
      />
    </>
  );
  return (
    <>
      <PageHeader title={stored ? pageTexts.edit : pageTexts.add} back={{ href: LIST, label: pageTexts.title }} />
      <EditFrame form={form} back={LIST} side={side}>
        <TextField label={texts.title} {...form.field('title')} />
        <TextField label={pageTexts.subtitleField} optional {...form.field('subtitle')} />
        <RichText label={texts.text} {...form.field('content')} />
      </EditFrame>
    </>
  );
}

export default function EditPagePage({ params }: PageProps): ReactElement {
  const isNew = params.id === 'nieuw';
  const query = useQuery(getStaffPage, isNew ? null : { id: Number(params.id) || 0 });
  return isNew ? <PageForm /> : <Loaded query={query}>{(stored) => <PageForm stored={stored} />}</Loaded>;
}
