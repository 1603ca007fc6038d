/** Socket failures, postgres.js's own codes, and PostgreSQL's classes for lost connections and shutdowns. */
const DOWN = /^(ECONN|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|CONNECT|08|57P0|53300)/;

export function isDatabaseDown(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return ('code' in error && DOWN.test(String(error.code))) || isDatabaseDown(error.cause);
}
