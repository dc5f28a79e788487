import type { Editor } from '@tiptap/core';
import type { ReactElement } from 'react';
import { TextField } from '../../../../widget/ui/Field.tsx';
import { readLink } from '../../core/read-link.ts';
import { FormDialog } from '../../kit/Form.tsx';
import { useForm } from '../../kit/useForm.ts';
import { PictureField } from './PictureField.tsx';
import { editorTexts as texts } from './texts.ts';

export interface EditorDialogProps {
  editor: Editor;
  onClose(): void;
}

export function LinkDialog({ editor, onClose }: EditorDialogProps): ReactElement {
  const current: string = editor.getAttributes('link').href ?? '';
  const form = useForm({
    initial: { address: current },
    validate: ({ address }) => ({
      address: !readLink(address, location.origin) && (!current || !!address.trim()) && texts.addressInvalid,
    }),
    async submit({ address }): Promise<void> {
      const href = readLink(address, location.origin);
      const chain = editor.chain().focus().extendMarkRange('link');
      if (!href) chain.unsetLink();
      else if (current || !editor.state.selection.empty) chain.setLink({ href });
      else chain.insertContent({ type: 'text', text: address.trim(), marks: [{ type: 'link', attrs: { href } }] });
      chain.run();
      onClose();
    },
  });
  return (
    <FormDialog title={texts.link} form={form} submitLabel={texts.apply} onClose={onClose}>
      <TextField
        label={texts.address}
        hint={current ? texts.emptyUnlinks : texts.addressHint}
        {...form.field('address')}
      />
    </FormDialog>
  );
}

export function PictureDialog({ editor, onClose }: EditorDialogProps): ReactElement {
  const form = useForm({
    initial: { src: '', alt: '' },
    validate: ({ src }) => ({ src: !src && texts.noPicture }),
    async submit(picture): Promise<void> {
      editor.chain().focus().setImage(picture).run();
      onClose();
    },
  });
  return (
    <FormDialog title={texts.picture} form={form} submitLabel={texts.insert} onClose={onClose}>
      <PictureField label={texts.picture} use="content" {...form.field('src')} />
      <TextField label={texts.alt} hint={texts.altHint} optional {...form.field('alt')} />
    </FormDialog>
  );
}
