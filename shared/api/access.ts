export const ROLES = ['Dealer', 'Verkoopadviseur', 'Montagepartner', 'Werkplaats', 'Beheerder'] as const;
export type Role = (typeof ROLES)[number];

/** All that decides what someone may see. */
export interface Viewer {
  roles: string[];
  company: { leads_enabled: boolean; quotes_enabled: boolean } | null;
}

/** Any role whose name contains 'Dealer' is a dealer's. */
export function hasRole(viewer: Pick<Viewer, 'roles'>, role: Role): boolean {
  return viewer.roles.some((name) => (role === 'Dealer' ? name.toLowerCase().includes('dealer') : name === role));
}

const sells = (viewer: Viewer): boolean =>
  viewer.company !== null && (hasRole(viewer, 'Dealer') || hasRole(viewer, 'Verkoopadviseur'));
const leads = (viewer: Viewer): boolean => sells(viewer) && viewer.company?.leads_enabled === true;
const quotes = (viewer: Viewer): boolean => sells(viewer) && viewer.company?.quotes_enabled === true;
/** Pages and manuals can name prices, which the workshop does not see. */
const reads = (viewer: Viewer): boolean => ROLES.some((role) => role !== 'Werkplaats' && hasRole(viewer, role));

/** Who may do what behind a login. The server's guard, the portal's route guard and the menu all read this table. */
const PERMISSIONS = {
  account: (): boolean => true,
  content: reads,
  ordering: sells,
  leads,
  quotes,
  customers: (viewer: Viewer): boolean => quotes(viewer) || leads(viewer),
  newQuote: (viewer: Viewer): boolean => quotes(viewer) && hasRole(viewer, 'Verkoopadviseur'),
  kiosk: (viewer: Viewer): boolean => sells(viewer) && hasRole(viewer, 'Verkoopadviseur'),
  assembly: (viewer: Viewer): boolean => sells(viewer) || hasRole(viewer, 'Montagepartner'),
  workshop: (viewer: Viewer): boolean => hasRole(viewer, 'Werkplaats') || hasRole(viewer, 'Beheerder'),
  admin: (viewer: Viewer): boolean => hasRole(viewer, 'Beheerder'),
};

export type Permission = keyof typeof PERMISSIONS;

/** Those whose holders always belong to a company. */
export type CompanyPermission = 'ordering' | 'leads' | 'quotes' | 'customers' | 'newQuote' | 'kiosk';

/**
 * Who may call an endpoint: those with a permission, or
 * - `public`: anyone, with our cookies and the CSRF check (logging in);
 * - `open`: anyone, without cookies; the call carries its own proof (a shop key, a link, a signature);
 * - `token`: the bearer of an API token with the endpoint's `scope`.
 */
export type Access = Permission | 'public' | 'open' | 'token';

export function mayEnter(viewer: Viewer, permission: Permission): boolean {
  return PERMISSIONS[permission](viewer);
}

/** Answers a sensitive change when the login is no longer recent: log in again, and repeat the call. */
export const CONFIRM_LOGIN = 423;
