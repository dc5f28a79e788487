import type { Api } from '../../../shared/api/client.ts';
import { createPortalApi } from '../core/api.ts';

/** `fetch` cannot tell how much of a request has been sent. */
function sendWithProgress(url: string, init: RequestInit, onProgress: (share: number) => void): Promise<Response> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open(init.method ?? 'POST', url);
    new Headers(init.headers).forEach((value, name) => {
      request.setRequestHeader(name, value);
    });
    request.upload.onprogress = ({ loaded, total }) => total > 0 && onProgress(loaded / total);
    request.onload = () => {
      const headers = { 'Content-Type': request.getResponseHeader('Content-Type') ?? 'text/plain' };
      resolve(new Response(request.responseText || null, { status: request.status, headers }));
    };
    request.onerror = request.onabort = () => reject(new TypeError('The upload did not arrive.'));
    init.signal?.addEventListener('abort', () => request.abort());
    request.send(init.body as XMLHttpRequestBodyInit);
  });
}

/** Like `api`, and reports the share of the request that has been sent. Every call has this idempotency key. */
export function uploadApi(onProgress: (share: number) => void, idempotencyKey?: string): Api {
  const api = createPortalApi((url, init = {}) => sendWithProgress(String(url), init, onProgress));
  return (endpoint, input, options) => api(endpoint, input, { idempotencyKey, ...options });
}
