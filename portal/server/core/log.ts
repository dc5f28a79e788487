import { type Logger, pino } from 'pino';
import type { Config } from './config.ts';

/** Drivers hang the failing row, the query or the credentials on their errors. */
function plainError(error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  const { name, message, code, stack } = error as NodeJS.ErrnoException;
  return { name, message, code, stack };
}

/** A JSON line per event, on standard output. */
export function createLog({ logLevel }: Config): Logger {
  // A full disk or a reader that has gone must not take the server down, nor fill its memory.
  const destination = pino.destination({ sync: false, maxLength: 4 * 1024 * 1024 }).on('error', () => {});
  return pino(
    {
      level: logLevel,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: plainError },
    },
    destination,
  );
}
