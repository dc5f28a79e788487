import { Trash2 } from 'lucide';
import type { ReactElement } from 'react';
import { type PictureUse, uploadPicture } from '../../../../shared/api/content/content-admin.ts';
import { MAX_IMAGE_MEGABYTES } from '../../../../shared/api/quotes/photos.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Field } from '../../../../widget/ui/Field.tsx';
import { FilePicker } from '../../kit/FilePicker.tsx';
import './content-admin.css';
import { texts } from './texts.ts';

interface PictureFieldProps {
  label: string;
  use: PictureUse;
  /** The picture's address, or empty. */
  value: string;
  onValue(url: string): void;
  error?: string;
}

export function PictureField({ label, use, value, onValue, error }: PictureFieldProps): ReactElement {
  if (!value) {
    return (
      <FilePicker
        label={label}
        hint={texts.pictureKinds}
        error={error}
        accept="image/jpeg,image/png,image/webp,image/svg+xml"
        maxMegabytes={MAX_IMAGE_MEGABYTES}
        onFile={async (file, api) => onValue((await api(uploadPicture, { use, file })).url)}
      />
    );
  }
  return (
    <Field label={label} error={error}>
      {(control) => (
        <div className="content-picture">
          <img src={value} alt="" />
          <Button small icon={Trash2} label={texts.removeNamed(label)} onClick={() => onValue('')} {...control} />
        </div>
      )}
    </Field>
  );
}
