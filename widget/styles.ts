import css from './widget.css?inline';

let added = '';
let shared: CSSStyleSheet | undefined;

function sheetOf(text: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  return sheet;
}

/** For the rules of a view that came on demand; every element gets them. */
export function addStyles(more = ''): void {
  added += more;
  if (more) shared?.replaceSync(css + added);
}

/** Whether white text has WCAG's 4.5:1 on a colour. */
function carriesWhite(hex: string): boolean {
  const channel = (at: number): number => ((Number.parseInt(hex.slice(at, at + 2), 16) / 255 + 0.055) / 1.055) ** 2.4;
  return 0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5) <= 0.183;
}

/** The variables of `tokens.css` for an accent. A light one gets black text, lightens under the pointer, and darkens for lines. */
export function accentVariables(accent: string | null): Record<string, string> {
  if (!accent || !/^#[\da-f]{6}$/i.test(accent)) return {};
  const light = { '--shop-on-accent': '#000', '--shop-hover': '#fff', '--shop-shade': '40%' };
  return { '--shop-accent': accent, ...(!carriesWhite(accent) && light) };
}

/** Constructed sheets pass a CSP that blocks `<style>`. A shop's accent yields to the page's own variable. */
export function applyStyles(root: ShadowRoot, accent?: string | null): void {
  shared ??= sheetOf(css + added);
  root.adoptedStyleSheets = [shared];
  if (accent === undefined) return;
  const own = getComputedStyle(root.host).getPropertyValue('--lamel-accent').trim();
  const variables = Object.entries(accentVariables(own || accent)).map((pair) => pair.join(':'));
  if (variables.length) root.adoptedStyleSheets = [shared, sheetOf(`:host{${variables.join(';')}}`)];
}
