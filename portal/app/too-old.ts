import { isTooOld } from '../../widget/too-old.ts';
import { tooOldNotice } from '../../widget/too-old-notice.ts';

// A script of its own, since a browser that is too old may not even be able to read the portal's.
if (isTooOld()) {
  const [, token] = /^\/uw-offerte\/([^/]+)/.exec(location.pathname) ?? [];
  const notice = tooOldNotice(token && `/api/customer-quote/${token}`);
  notice.style.cssText = 'max-width:32em;margin:20vh auto;padding:0 24px;font:18px/1.5 sans-serif';
  document.getElementById('app')?.replaceWith(notice);
}
