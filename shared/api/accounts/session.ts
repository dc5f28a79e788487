import { array, boolean, type Infer, integer, nullable, object, optional, refine, string, unknown } from 'superstruct';
import { endpoint } from '../endpoint.ts';
import { Download, Email, Flag, Nothing, requiredText, Success, text } from '../fields.ts';

export const SessionUser = object({
  id: integer(),
  first_name: string(),
  last_name: string(),
  email: string(),
  roles: array(string()),
  company: nullable(object({ id: integer(), name: string(), leads_enabled: boolean(), quotes_enabled: boolean() })),
});
export type SessionUser = Infer<typeof SessionUser>;

/** Never trimmed or folded: every character of a password counts. */
export const Password = refine(string(), 'field', (value) =>
  value === '' ? 'Vul je wachtwoord in.' : value.length <= 256 || 'Gebruik ten hoogste 256 tekens.',
);

export const getCsrfCookie = endpoint({
  method: 'GET',
  path: '/sanctum/csrf-cookie',
  summary: 'Sets the XSRF-TOKEN cookie, which every change sends back as X-XSRF-TOKEN',
  access: 'public',
  inKiosk: true,
  input: Nothing,
  output: Download,
});

export const logIn = endpoint({
  method: 'POST',
  path: '/api/authentication/login',
  summary: 'Logs in with a password',
  access: 'public',
  input: object({ email: Email, password: Password, remember_me: optional(Flag) }),
  output: object({ user: nullable(SessionUser), requires_two_factor: boolean(), requires_two_factor_setup: boolean() }),
});

export const getAuthentication = endpoint({
  method: 'GET',
  path: '/api/authentication',
  summary: 'Who is logged in',
  access: 'public',
  inKiosk: true,
  input: Nothing,
  output: object({
    authenticated: boolean(),
    impersonating: boolean(),
    kiosk: boolean(),
    demo: boolean(),
    user: nullable(SessionUser),
  }),
});

export const logOut = endpoint({
  method: 'POST',
  path: '/api/authentication/logout',
  summary: 'Logs out',
  access: 'public',
  input: Nothing,
  output: Success,
});

export const logOutByLink = endpoint({
  ...logOut,
  method: 'GET',
  summary: 'Logs out, for a request from the portal itself',
});

export const getUserRoles = endpoint({
  method: 'GET',
  path: '/api/user-roles',
  summary: "The user's role names",
  access: 'account',
  input: Nothing,
  output: array(string()),
});

export const getTwoFactorSetup = endpoint({
  method: 'GET',
  path: '/api/2fa/setup',
  summary: 'A new secret and its QR code, for a recent login or for one that must set up 2FA first',
  access: 'public',
  input: Nothing,
  output: object({ qrCode: string(), secret: string(), uri: string() }),
});

export const verifyTwoFactor = endpoint({
  method: 'POST',
  path: '/api/2fa/verify',
  summary: 'Checks a code, which finishes a login or a set-up; the latter answers with the recovery codes, once',
  access: 'public',
  input: object({
    code: requiredText(100, 'Vul de code in.'),
    using_recovery_code: optional(Flag),
    remember_device: optional(Flag),
    /** Only serves to tell the user that their clock is off. */
    client_time: optional(unknown()),
  }),
  output: object({ justConfirmed: boolean(), recoveryCodes: array(string()) }),
});

export const resetPassword = endpoint({
  method: 'POST',
  path: '/api/authentication/reset',
  summary: "Without a `token`, mails a link. With the link's or an invitation's, sets the password",
  access: 'public',
  input: object({
    email: Email,
    token: optional(nullable(text(200))),
    password: optional(nullable(string())),
    password_confirmation: optional(nullable(string())),
  }),
  output: object({ message: string() }),
});

const ByToken = object({ token: requiredText(200) });

export const checkResetLink = endpoint({
  method: 'POST',
  path: '/api/authentication/reset/check',
  summary: 'Whose reset link or invitation this is, without using it up',
  access: 'public',
  input: ByToken,
  output: object({ email: string(), first_name: string() }),
});

export const verifyEmail = endpoint({
  method: 'POST',
  path: '/api/authentication/verify-email',
  summary: "Confirms the address that a link was mailed to, and makes it the account's",
  access: 'public',
  input: ByToken,
  output: object({ email: string() }),
});

export const leaveImpersonation = endpoint({
  method: 'POST',
  path: '/api/impersonate/leave',
  summary: 'Makes a Beheerder themselves again, and says whom they acted as',
  access: 'account',
  input: Nothing,
  output: object({ user_id: nullable(integer()) }),
});
