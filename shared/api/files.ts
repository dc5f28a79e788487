import { object } from 'superstruct';
import { endpoint } from './endpoint.ts';
import { Download, requiredText } from './fields.ts';

export const getFile = endpoint({
  method: 'GET',
  path: '/storage/:path{.+}',
  summary: 'A stored file, for those who may see its record',
  access: 'public',
  inKiosk: true,
  input: object({ path: requiredText(300) }),
  output: Download,
});

export function fileUrl(path: string): string {
  return `/storage/${path}`;
}
