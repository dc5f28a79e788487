import { type ReactElement, useEffect, useState } from 'react';
import type { Answers } from '../../shared/engine/product.ts';
import { useHost } from '../host.ts';
import { SHARE_PARAMETER, SHARE_VERSION } from '../share-link.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { TextField } from '../ui/TextField.tsx';
import { SHARE_TEXTS } from './share-texts.ts';

interface ShareDialogProps {
  title: string;
  product: string;
  answers: Answers;
  onClose: () => void;
}

/** Copies this page's address with the configuration in it, and shows it too, since a page may not be allowed to copy. */
export default function ShareDialog({ title, product, answers, onClose }: ShareDialogProps): ReactElement {
  const texts = { ...SHARE_TEXTS, ...useHost().texts };
  const [copied, setCopied] = useState(false);
  const link = new URL(location.href);
  link.searchParams.set(SHARE_PARAMETER, JSON.stringify([SHARE_VERSION, product, answers]));

  function copy(): void {
    navigator.clipboard?.writeText(link.href).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  }
  // Safari copies only in the tap itself, so there it takes the button.
  useEffect(copy, [link.href]);

  return (
    <Dialog
      title={title}
      onClose={onClose}
      footer={navigator.clipboard && <Button onClick={copy}>{texts.copy}</Button>}
    >
      <TextField
        label={texts.shareLink}
        hint={copied && texts.copied}
        value={link.href}
        readOnly
        onFocus={({ currentTarget: field }) => {
          field.select();
          // The site's address says more than the link's tail, to which selecting scrolls.
          requestAnimationFrame(() => field.scrollTo(0, 0));
        }}
      />
    </Dialog>
  );
}
