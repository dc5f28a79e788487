import { array, boolean, type Infer, integer, nullable, object, optional, refine, string } from 'superstruct';
import { endpoint } from './endpoint.ts';
import { Download, Email, Flag, Nothing, Success } from './fields.ts';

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
  output: object({ authenticated: boolean(), impersonating: boolean(), kiosk: boolean(), user: nullable(SessionUser) }),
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
