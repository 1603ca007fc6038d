import { isDatabaseDown } from '@/db/outage';

/** A failed query's own message is the whole statement with its parameters. Its cause says what went wrong. */
function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if ('params' in error && error.cause) return causeOf(error.cause);
  return error instanceof AggregateError ? causeOf(error.errors[0]) : error.message;
}

const TLS_ADVICE =
  'If this is the database: give its certificate authority as `sslrootcert=FILE` in DATABASE_URL, or on a network that you trust, `sslmode=disable`.';

/** Ends the process with one line for the operator, and no stack. */
export function fail(error: unknown): never {
  const cause = causeOf(error);
  const text = isDatabaseDown(error) ? `The database is not reachable (${cause}).` : cause;
  console.error(`Data Hub: ${text}${/\b(SSL|TLS|certificate)\b/.test(cause) ? `. ${TLS_ADVICE}` : ''}`);
  process.exit(1);
}
