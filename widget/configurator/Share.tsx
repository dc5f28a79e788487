import { Link } from 'lucide';
import { type ReactElement, useState } from 'react';
import type { Answers } from '../../shared/engine/product.ts';
import { useHost } from '../host.ts';
import { shareLink } from '../share-link.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { TextField } from '../ui/Field.tsx';

/** Copies a link to the configuration, and shows it too, since a page may not be allowed to copy. */
export function Share({ product, answers }: { product: string; answers: Answers }): ReactElement {
  const { texts } = useHost();
  const [link, setLink] = useState('');
  const [copied, setCopied] = useState(false);

  function share(): void {
    const href = shareLink(product, answers);
    setLink(href);
    navigator.clipboard?.writeText(href).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  }

  return (
    <>
      <Button variant="ghost" small icon={Link} label={texts.share} part="share" onClick={share} />
      {link && (
        <Dialog title={texts.share} onClose={() => setLink('')}>
          <TextField
            label={texts.shareLink}
            hint={copied && texts.copied}
            value={link}
            readOnly
            onFocus={(event) => event.currentTarget.select()}
          />
        </Dialog>
      )}
    </>
  );
}
