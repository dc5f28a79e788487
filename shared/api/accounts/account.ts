import { array, boolean, enums, type Infer, integer, nullable, object, optional, string } from 'superstruct';
import { editing } from '../edits.ts';
import { endpoint } from '../endpoint.ts';
import { Email, Nothing, PhoneOrBlank, requiredText, Success, text } from '../fields.ts';
import { Password } from './session.ts';

export const personFields = {
  first_name: requiredText(100),
  last_name: text(100),
  email: Email,
  phone_number: optional(PhoneOrBlank),
};

export const CompanyContact = object({
  name: string(),
  street_name: string(),
  house_number: string(),
  postcode: string(),
  place: string(),
  country: string(),
  phone_number: string(),
  email: string(),
});
export type CompanyContact = Infer<typeof CompanyContact>;

export const Details = object({
  user: object({
    id: integer(),
    first_name: string(),
    last_name: string(),
    email: string(),
    phone_number: string(),
    role_names: array(string()),
    email_verified: boolean(),
    /** A new address that waits for its link to be opened. */
    pending_email: nullable(string()),
    /** The company's card terminal. */
    terminal_id: nullable(string()),
  }),
  dealer: nullable(object({ ...CompanyContact.schema, id: integer(), points: integer() })),
});
export type Details = Infer<typeof Details>;

export const getDetails = endpoint({
  method: 'GET',
  path: '/api/details',
  summary: "The user's own details, and their company's",
  access: 'account',
  input: Nothing,
  output: Details,
});

const Typed = optional(text(300));

export const updateDetails = endpoint({
  method: 'POST',
  path: '/api/details/update',
  summary: 'Changes the given fields of the user or their company. A new e-mail address holds once it is verified',
  access: 'account',
  // Which rules hold depends on `type` and on the fields that stay, so the use case applies them.
  input: object({
    type: enums(['user', 'dealer']),
    first_name: Typed,
    last_name: Typed,
    email: Typed,
    phone_number: Typed,
    name: Typed,
    street_name: Typed,
    streetName: Typed,
    house_number: Typed,
    postcode: Typed,
    postCode: Typed,
    place: Typed,
    country: Typed,
    ...editing,
  }),
  output: Details,
});

const change = { method: 'POST', access: 'account', input: Nothing, output: Success } as const;

export const resendVerification = endpoint({
  ...change,
  path: '/api/details/verification',
  summary: 'Mails a new link to the address that is not verified yet',
});

export const cancelEmailChange = endpoint({
  ...change,
  method: 'DELETE',
  path: '/api/details/verification',
  summary: 'Voids the link to a new address',
});

export const changePassword = endpoint({
  ...change,
  path: '/api/details/password',
  summary: 'Changes the password, and ends the other logins',
  input: object({ current_password: Password, password: Password, password_confirmation: string() }),
});

export const getTwoFactorStatus = endpoint({
  method: 'GET',
  path: '/api/2fa/status',
  summary: 'Whether 2FA is set up, and whether this browser may skip the code',
  access: 'account',
  input: Nothing,
  output: object({
    enabled: boolean(),
    confirmed: boolean(),
    remembered: boolean(),
    required: boolean(),
    recovery_codes_left: integer(),
    remembered_devices: integer(),
  }),
});

export const disableTwoFactor = endpoint({
  ...change,
  path: '/api/2fa/disable',
  summary: 'Turns 2FA off; needs a recent login',
});
export const disableTwoFactorByDelete = endpoint({ ...disableTwoFactor, method: 'DELETE' });

export const renewRecoveryCodes = endpoint({
  ...change,
  path: '/api/2fa/recovery-codes',
  summary: 'Replaces the recovery codes; needs a recent login',
  output: object({ recoveryCodes: array(string()) }),
});

export const forgetDevices = endpoint({
  ...change,
  method: 'DELETE',
  path: '/api/2fa/devices',
  summary: 'Makes every remembered browser ask for a code again',
});

export const Login = object({
  id: string(),
  device: string(),
  created_at: string(),
  seen_at: string(),
  current: boolean(),
  kiosk: boolean(),
});
export type Login = Infer<typeof Login>;

export const listLogins = endpoint({
  method: 'GET',
  path: '/api/logins',
  summary: 'The browsers in which the user is logged in',
  access: 'account',
  input: Nothing,
  output: array(Login),
});

export const endLogins = endpoint({
  ...change,
  method: 'DELETE',
  path: '/api/logins',
  summary: 'Ends one other login, or without `id` all others; needs a recent login',
  input: object({ id: optional(requiredText(64)) }),
});
