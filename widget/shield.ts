/** What a page may take over or cancel, which would break typing, selecting, pasting or scrolling. */
const TYPES =
  'keydown keypress keyup beforeinput paste copy cut mousedown selectstart contextmenu wheel touchmove'.split(' ');

const shielded = new WeakSet<Node>();

/** For our own handlers. It is made as a plain event, since Firefox lets every `KeyboardEvent` out of a shadow root. */
function localCopy(event: Event): Event {
  const copy = new Event(event.type, { bubbles: true, cancelable: true });
  const get = (_: object, name: string): unknown => {
    if (name in Event.prototype) return Reflect.get(Event.prototype, name, copy);
    const value = Reflect.get(event, name);
    return typeof value === 'function' ? value.bind(event) : value;
  };
  return Object.setPrototypeOf(copy, new Proxy(event, { get }));
}

function intercept(event: Event): void {
  const target = event.composedPath().find((node) => node instanceof Element);
  if (!target || !shielded.has(target.getRootNode())) return;
  const scrolls = /wheel|touch/.test(event.type);
  // Outside a dialog these move on in the page, or close a dialog of the page's own.
  const leaves = scrolls || /Tab|Escape/.test((event as KeyboardEvent).key);
  if (!target.closest(leaves ? 'dialog,[role=combobox]' : 'dialog,input,textarea')) return;
  event.stopImmediatePropagation();
  if (!scrolls && !target.dispatchEvent(localCopy(event))) event.preventDefault();
}

/**
 * Keeps what a visitor does in our fields and dialogs from the page, which sees only the element as the target and so
 * takes it for a shortcut. A listener that captures runs before the element's own, so the event stops at the window.
 */
export function shield(root: ShadowRoot): void {
  shielded.add(root);
  for (const type of TYPES) addEventListener(type, intercept, true);
}
