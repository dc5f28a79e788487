import type { Endpoint, InputOf } from '../../../shared/api/endpoint.ts';
import { createPortalApi } from '../core/api.ts';

function nameIn(disposition: string): string {
  const encoded = /filename\*=UTF-8''([^;]+)/i.exec(disposition)?.[1];
  return encoded ? decodeURIComponent(encoded) : (/filename="([^"]+)"/.exec(disposition)?.[1] ?? '');
}

/** Saves an endpoint's file under the server's name for it. Unlike a link, it rejects with the reason of a failure. */
export async function download<E extends Endpoint>(endpoint: E, input: InputOf<E>): Promise<void> {
  const link = document.createElement('a');
  const api = createPortalApi(async (url, init) => {
    const response = await fetch(url, init);
    if (!response.ok) return response;
    link.download = nameIn(response.headers.get('Content-Disposition') ?? '');
    // The client would read a CSV or JSON file as text, and drop its byte-order mark.
    link.href = URL.createObjectURL(await response.blob());
    return new Response(null, { status: 204 });
  });
  await api(endpoint, input);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
