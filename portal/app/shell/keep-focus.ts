/** An element that had the focus, or one around it, with what stood beside it then. */
interface Place {
  element: Element;
  before: Element | null;
  after: Element | null;
}

const ROW = 'tr, li';
/** No fields: focusing one would raise a phone's keyboard. */
const CONTROL = 'a[href], button:enabled';

const isGone = (element: Element): boolean => !element.isConnected || element.matches(':disabled');

function trailOf(element: Element | null, layer: Element): Place[] {
  if (!element || element === layer) return [];
  const place = { element, before: element.previousElementSibling, after: element.nextElementSibling };
  return [place, ...trailOf(element.parentElement, layer)];
}

/** Where the focus may go, best first. A row offers its first control, so that a second Enter does not act on it. */
function successors(trail: Place[]): (Element | null | undefined)[] {
  const [own] = trail;
  if (own && !isGone(own.element)) return [own.element];
  const row = trail.find(({ element }) => element.matches(ROW));
  const rows = [row?.element, row?.after, row?.before].map((near) => near?.querySelector(CONTROL));
  const beside = [own?.before, own?.after].filter((near) => near?.matches(CONTROL));
  const around = trail.map(({ element }) => element).filter((element) => element.closest('main, dialog'));
  return [...rows, ...beside, ...around];
}

function take(element: Element | null | undefined): boolean {
  if (!(element instanceof HTMLElement) || isGone(element)) return false;
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
  return document.activeElement === element;
}

/**
 * A browser drops the focus when its holder is removed or disabled: a confirmed order's button, a deleted row, the
 * opener of a dialog. This hands it to what is nearest, unless the screen has placed it itself.
 */
export function keepFocus(): void {
  // The page and each dialog have their own trail, so that the one underneath is still known when a dialog closes.
  const trails = new WeakMap<Element, Place[]>();
  let holder: Element | null = null;

  document.addEventListener('focusin', ({ target }) => {
    if (!(target instanceof Element)) return;
    holder = target;
    const layer = target.closest('dialog') ?? document.body;
    if (!target.closest('.toasts')) trails.set(layer, trailOf(target, layer));
  });

  const isLost = (): boolean =>
    !!holder && isGone(holder) && (document.activeElement === document.body || document.activeElement === holder);

  function restore(): void {
    if (!isLost()) return;
    const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
    [...successors(trails.get(dialog ?? document.body) ?? []), dialog ?? document.querySelector('main')].some(take);
  }

  const observer = new MutationObserver(() => isLost() && requestAnimationFrame(restore));
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] });
}
