import { HttpError } from '../../core/http/errors.ts';

const FULL = /^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|SQLITE_IOERR_WRITE|53100)$/;
/** The network's codes, SQLite's, and PostgreSQL's for a lost connection, a shutdown, too many clients, a deadlock, a deadline and a standby. */
const AWAY =
  /^(ECONN\w+|EPIPE|ETIMEDOUT|E(HOST|NET)UNREACH|ENOTFOUND|EAI_AGAIN|SQLITE_(BUSY|IOERR)\w*|08...|57P0.|53300|40P01|57014|25P03|25006)$/;
/** The PostgreSQL driver gives these no code. */
const AWAY_MESSAGE =
  /^(Connection terminated|Query read timeout|timeout exceeded when trying|Client has encountered a connection error)/;

export function unavailable(extra = {}): HttpError {
  return new HttpError(503, 'De server is even niet beschikbaar. Probeer het zo opnieuw.', extra, {
    'Retry-After': '5',
  });
}

/** The answer to a failure of the disk, the database or the bucket, which a retry may get past. */
export function outageOf({ name, message, code = '' }: NodeJS.ErrnoException): HttpError | null {
  if (FULL.test(code)) {
    return new HttpError(507, 'De opslag van de server is vol; er is niets opgeslagen. Probeer het later opnieuw.');
  }
  return name === 'BucketError' || AWAY.test(code) || AWAY_MESSAGE.test(message) ? unavailable() : null;
}
