import type { Endpoint, InputOf, OutputOf } from '../../../shared/api/endpoint.ts';
import { fileUrl } from '../../../shared/api/files.ts';
import type { DeviceFile } from '../../../shared/api/offline/device.ts';
import { leavesOf } from '../../../shared/offline/local-ids.ts';
import { sha256 } from '../core/secrets.ts';

/** Of each kind of record, the most that a device gets. */
export const MAX_OF_A_KIND = 60;

/** A call whose answer goes to the device. It must be one that the user may make. */
export interface Wanted<E extends Endpoint = Endpoint> {
  endpoint: E;
  input: InputOf<E>;
  files?(answer: OutputOf<E>): DeviceFile[];
  /** For a route whose handler answers with a raw response. */
  value?: OutputOf<E>;
}

export function wanted<E extends Endpoint>(endpoint: E, input: InputOf<E>, files?: Wanted<E>['files']): Wanted {
  return { endpoint, input, files };
}

export const digestOf = (value: unknown): string => sha256(JSON.stringify(value)).slice(0, 20);

export const photosAt = (paths: string[]): DeviceFile[] => paths.map((path) => ({ url: fileUrl(path), version: '' }));

/** Logos and swatches: the addresses of this server's own pictures, wherever they stand. */
export function picturesIn(answer: unknown): DeviceFile[] {
  const urls = leavesOf(answer).filter((leaf) => /^\/(storage|catalogue-images)(\/[\w-]+)+\.\w+$/.test(String(leaf)));
  return [...new Set(urls)].map((url) => ({ url: String(url), version: '' }));
}
