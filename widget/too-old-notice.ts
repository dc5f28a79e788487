import { TOO_OLD } from './too-old-texts.ts';

// All in this file runs in the browsers that the rest cannot run in.

/** Says that the browser is too old, and adds whom to turn to when the answer of `address` names a `seller`. */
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

/** Takes the place of an element's view. */
export function apologise(element: HTMLElement, server: string): void {
  // A drawer's place in a header has no room for a sentence.
  if (element.shadowRoot || element.getAttribute('variant')) return;
  const cards = `${server}/api/embed/${element.getAttribute('shop')}/cards`;
  element.attachShadow({ mode: 'open' }).append(tooOldNotice(cards));
}
