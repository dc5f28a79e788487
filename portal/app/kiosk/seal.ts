const KEY = 'lamel:1:kiosk-started';

function stamp(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

let known: string | null = null;

/**
 * The server keeps a kiosk from new data, but another tab, or a page that Back restores, may still show purchase
 * prices. A page from before the kiosk's start empties itself without waiting for the network.
 */
export function watchSeal(): void {
  known = stamp();
  function check(): void {
    const now = stamp();
    if (now === null || now === known) return;
    known = now;
    document.body.hidden = true;
    location.replace('/kiosk');
  }
  for (const event of ['storage', 'pageshow', 'visibilitychange']) addEventListener(event, check);
}

export function sealOtherPages(): void {
  try {
    known = String(Date.now());
    localStorage.setItem(KEY, known);
  } catch {
    // Those pages then follow when they next ask who is logged in.
  }
}
