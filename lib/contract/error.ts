export type ErrorStatus = 400 | 401 | 403 | 404 | 409 | 413 | 422 | 429 | 500 | 502 | 503 | 507;

/** The one error that reaches a caller: the route wrapper answers `{ detail }` with its status. */
export class HubError extends Error {
  constructor(
    readonly status: ErrorStatus,
    detail: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(detail);
    this.name = 'HubError';
  }
}
