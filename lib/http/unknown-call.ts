const HEADERS = { 'cache-control': 'no-store' };

export const unknownPath = (): Response =>
  Response.json({ detail: 'The API has no such path. See /api-reference.' }, { status: 404, headers: HEADERS });

/** The handler for the methods that a route does not serve. scripts/other-methods.cjs adds it to every route. */
export function wrongMethod(served: string[]): (request: Request) => Response {
  const headers = { ...HEADERS, allow: served.join(', ') };
  const detail = `This path takes only ${new Intl.ListFormat('en-GB').format(served)}.`;
  return ({ method }) =>
    method === 'OPTIONS'
      ? new Response(null, { status: 204, headers })
      : Response.json({ detail }, { status: 405, headers });
}
