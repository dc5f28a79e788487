import { type ReactElement, useEffect } from 'react';
import { saveAssemblyOrder } from '../../../shared/api/assembly/assembly.ts';
import { MAX_COMMENT } from '../../../shared/api/limits.ts';
import { isLocalId } from '../../../shared/offline/local-ids.ts';
import { formatDateTime } from '../../../shared/text/dates.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { TextArea } from '../../../widget/ui/Field.tsx';
import { api } from '../core/api.ts';
import { Card } from '../kit/Card.tsx';
import { dated } from '../kit/dated.tsx';
import { Form } from '../kit/Form.tsx';
import { HeldChanges } from '../kit/HeldChanges.tsx';
import { Photos } from '../kit/photos/Photos.tsx';
import { SaveIndicator } from '../kit/SaveIndicator.tsx';
import { toast } from '../kit/toast.tsx';
import { useAutosave } from '../kit/useAutosave.ts';
import { useForm } from '../kit/useForm.ts';
import { HandoverCard } from './Handover.tsx';
import type { JobProps } from './job-props.ts';
import { labels, texts } from './texts.ts';

const SAVE_DELAY_MS = 1000;

/** What is added on site: photos, which save themselves, comments and the handover. */
export function Work({ job, onSaved }: JobProps): ReactElement {
  const { id, comments } = job;
  const stored = job.assembly.photos;
  const autosave = useAutosave(`assembly:${id}`, {
    initial: { photos: stored },
    delay: SAVE_DELAY_MS,
    save: (assembly, { base, keepalive }) =>
      api(saveAssemblyOrder, { id, assembly, base: { assembly: base } }, { keepalive }).then(onSaved),
  });
  const { photos } = autosave.values;
  const { accept } = autosave;
  useEffect(() => accept({ photos: stored }), [accept, stored]);

  const form = useForm({
    draft: `assembly-comment:${id}`,
    outlastsTab: true,
    initial: { comment: '' },
    async submit({ comment }, options): Promise<void> {
      onSaved(await autosave.enqueue(() => api(saveAssemblyOrder, { id, comment }, options)));
      form.reset();
      toast.success(texts.saved);
    },
  });
  return (
    <>
      <Card title={texts.work} actions={<SaveIndicator autosave={autosave} />}>
        <HeldChanges autosave={autosave} />
        <Photos
          keepFor={`assembly:${id}`}
          label={labels.photos}
          paths={photos}
          onChange={(paths) => autosave.change({ photos: paths })}
        />
        {comments.length > 0 && (
          <ol className="plain-list stack" aria-label={labels.comments}>
            {comments.map(({ id: key, author, created_at, text }) => (
              <li key={key} className="assembly-panel">
                <p className="small muted">
                  {dated(
                    [author, formatDateTime(created_at), isLocalId(key) && texts.onlyHere].filter(Boolean).join(' · '),
                  )}
                </p>
                <p className="pre-line">{text}</p>
              </li>
            ))}
          </ol>
        )}
        <Form form={form}>
          <TextArea
            label={texts.newComment}
            hint={texts.commentHint}
            rows={3}
            maxLength={MAX_COMMENT}
            {...form.field('comment')}
          />
          <div className="row row-end">
            <Button type="submit" busy={form.busy}>
              {texts.save}
            </Button>
          </div>
        </Form>
      </Card>
      <HandoverCard job={job} onSaved={onSaved} afterPhotos={autosave.enqueue} />
    </>
  );
}
