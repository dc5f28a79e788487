import { array, boolean, enums, type Infer, integer, nullable, object, optional, string } from 'superstruct';
import { ROLES } from '../access.ts';
import { asSet, editing } from '../edits.ts';
import { endpoint } from '../endpoint.ts';
import { ById, Flag, Id, list, listQuery, Nothing, paged, requiredText, Success } from '../fields.ts';
import { personFields } from './account.ts';

const USER_STATUSES = ['active', 'invited', 'not_invited', 'inactive'] as const;
export type UserStatus = (typeof USER_STATUSES)[number];

export const TWO_FACTOR_POLICIES = ['optional', 'admins', 'everyone'] as const;
export type TwoFactorPolicy = (typeof TWO_FACTOR_POLICIES)[number];

/** `link` is given only where no mail can be sent, for the sales desk to pass on. */
export const Invitation = object({ email: string(), link: nullable(string()) });
export type Invitation = Infer<typeof Invitation>;

export const User = object({
  id: integer(),
  first_name: string(),
  last_name: string(),
  email: string(),
  phone_number: string(),
  roles: array(string()),
  company_id: nullable(integer()),
  company_name: nullable(string()),
  /** The user's own switch; `status` is also `inactive` when their company is. */
  active: boolean(),
  status: enums(USER_STATUSES),
  two_factor: boolean(),
  two_factor_required: boolean(),
  last_login_at: nullable(string()),
  created_at: string(),
});
export type User = Infer<typeof User>;

const userFields = {
  ...personFields,
  roles: asSet(list(requiredText(50), 10)),
  company_id: optional(nullable(Id)),
  two_factor_required: optional(Flag),
};

export const listUsers = endpoint({
  method: 'GET',
  path: '/api/admin/users',
  summary: 'The users; sorts by name, email, company, last_login_at or created_at',
  access: 'admin',
  input: object({
    ...listQuery,
    role: optional(enums(ROLES)),
    status: optional(enums(USER_STATUSES)),
    company_id: optional(Id),
  }),
  output: paged(User),
});

export const getUser = endpoint({
  method: 'GET',
  path: '/api/admin/users/:id',
  summary: 'A user, with what happened to their account of late',
  access: 'admin',
  input: ById,
  output: object({
    user: User,
    logins: integer(),
    history: array(object({ id: integer(), action: string(), by: nullable(string()), created_at: string() })),
  }),
});

export const inviteUser = endpoint({
  method: 'POST',
  path: '/api/admin/users',
  summary: 'Adds a user, and mails them a link to choose a password',
  access: 'admin',
  idempotent: true,
  input: object(userFields),
  output: object({ id: integer(), invitation: Invitation }),
});

export const updateUser = endpoint({
  method: 'PUT',
  path: '/api/admin/users/:id',
  summary: "Changes a user's details, roles and company",
  access: 'admin',
  input: object({ id: Id, ...userFields, ...editing }),
  output: Success,
});

const onUser = { method: 'POST', access: 'admin', input: ById, output: Success } as const;

export const setUserActive = endpoint({
  ...onUser,
  path: '/api/admin/users/:id/active',
  summary: 'Deactivates a user, which ends their logins and voids their links, or lets them in again',
  input: object({ id: Id, active: Flag }),
});

export const mailUserLink = endpoint({
  ...onUser,
  path: '/api/admin/users/:id/link',
  summary: 'Mails a new invitation, or to a user who has a password a link to reset it',
  output: Invitation,
});

export const resetUserTwoFactor = endpoint({
  ...onUser,
  path: '/api/admin/users/:id/reset-2fa',
  summary: "Removes a user's 2FA, ends their logins and tells them by mail",
});

export const logUserOut = endpoint({
  ...onUser,
  path: '/api/admin/users/:id/logout',
  summary: "Ends all of a user's logins",
});

export const impersonate = endpoint({
  ...onUser,
  path: '/api/admin/users/:id/impersonate',
  summary: 'Makes this browser act as the user',
});

export const inviteWaitingUsers = endpoint({
  method: 'POST',
  path: '/api/admin/users/invite-waiting',
  summary: 'Invites every imported user who has had no invitation',
  access: 'admin',
  slow: true,
  input: Nothing,
  output: object({ count: integer() }),
});

const Policy = object({ policy: enums(TWO_FACTOR_POLICIES) });

export const getTwoFactorPolicy = endpoint({
  method: 'GET',
  path: '/api/admin/two-factor-policy',
  summary: 'Who must use 2FA',
  access: 'admin',
  input: Nothing,
  output: Policy,
});

export const setTwoFactorPolicy = endpoint({
  ...getTwoFactorPolicy,
  method: 'PUT',
  summary: 'Sets who must use 2FA, from their next login',
  input: object({ ...Policy.schema, ...editing }),
});
