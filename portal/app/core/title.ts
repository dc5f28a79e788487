let page = '';
let site = '';

function show(): void {
  if (page) document.title = site ? `${page} · ${site}` : page;
}

/** Names the browser's tab. */
export function setTitle(title: string): void {
  page = title;
  show();
}

export function setSiteName(name = ''): void {
  site = name;
  show();
}
