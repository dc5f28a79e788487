import type { ReactElement } from 'react';

/** Shows HTML that staff wrote and the server sanitised. Nothing else may go in here. */
export function Html({ html }: { html: string }): ReactElement {
  // biome-ignore lint/security/noDangerouslySetInnerHtml: sanitised by the server, and the CSP runs no inline script
  return <div className="prose" dangerouslySetInnerHTML={{ __html: html }} />;
}
