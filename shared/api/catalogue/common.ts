import { enums, type Infer, object, string } from 'superstruct';
import { list, requiredText, whole } from '../fields.ts';

export const ROOT = '/api/admin/catalogue';
export const admin = { access: 'admin' } as const;
export const upload = { ...admin, method: 'POST', upload: true } as const;

export const Revision = requiredText(64);
export const Name = requiredText(100);
export const VersionNumber = whole(0, 2 ** 31 - 1);
export const Seen = list(object({ item: requiredText(120), revision: Revision }), 5000);
export type Seen = Infer<typeof Seen>;
export const Saved = object({ revision: string() });

export const State = enums(['live', 'new', 'changed', 'removed']);
export type ItemState = Infer<typeof State>;
