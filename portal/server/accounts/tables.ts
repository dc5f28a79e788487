import type { Generated } from 'kysely';
import type { Bit } from '../core/db/values.ts';

export interface AccountTokenTable {
  /** The SHA-256 of the token. */
  id: string;
  user_id: number;
  /** A `device` token is the cookie of a browser that may skip the 2FA code; the others are mailed links. */
  purpose: 'invitation' | 'reset' | 'verification' | 'device';
  /** Where the link was sent. */
  email: string;
  expires_at: string;
}

declare module '../core/db/schema.ts' {
  interface CompanyTable {
    /** In the manufacturer's own books. Unique, or empty. */
    customer_number: Generated<string>;
    /** Phone and address. Apart from `search`, which the lists of orders and jobs read too. */
    contact_search: Generated<string>;
  }
  interface UserTable {
    two_factor_required: Generated<Bit>;
    invited_at: string | null;
    last_login_at: string | null;
    /** The phone number, for searching. */
    contact_search: Generated<string>;
  }
  interface SessionTable {
    /** Null until it is used again after the login. */
    seen_at: string | null;
    /** Such as 'Firefox op Windows'. */
    device: Generated<string>;
  }
  interface Tables {
    two_factor: {
      user_id: number;
      /** Encrypted. */
      secret: string;
      confirmed_at: string | null;
      /** The time step of the last code taken, so that none works twice. */
      last_step: Generated<number>;
    };
    recovery_codes: { user_id: number; hash: string };
    account_tokens: AccountTokenTable;
  }
}
