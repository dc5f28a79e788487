/** Whether the browser is older than Safari 16.4, Chrome 111 or Firefox 121: each was the first to have all three. */
export function isTooOld(): boolean {
  return !(
    'adoptedStyleSheets' in document &&
    'replaceSync' in CSSStyleSheet.prototype &&
    CSS.supports('selector(:has(*)) and (color:color-mix(in srgb,red,red))')
  );
}
