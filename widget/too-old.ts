import { TOO_OLD } from './too-old-texts.ts';

// All in this file runs in the browsers that the rest cannot run in.

/** Whether it is older than Safari 16.4, Chrome 111 or Firefox 121: each was the first to have all three. */
export function isTooOld(): boolean {
  return !(
    'adoptedStyleSheets' in document &&
    'replaceSync' in CSSStyleSheet.prototype &&
    CSS.supports('selector(:has(*)) and (color:color-mix(in srgb,red,red))')
  );
}

/** Says so, and adds whom to turn to when the answer of `address` names a `seller`. */
export function tooOldNotice(address?: string): HTMLElement {
  const notice = document.createElement('p');
  notice.lang = 'nl';
  notice.textContent = TOO_OLD.sentence;
  if (address)
    fetch(address)
      .then((response) => response.json())
      .then(({ seller }) =>
        notice.append(` ${TOO_OLD.contact} ${[seller.name, seller.phone, seller.email].filter(Boolean).join(', ')}.`),
      )
      .catch(() => {});
  return notice;
}
