import { beforeAll, expect, it } from 'vitest';
import { useAccounts } from '../accounts/steps';
import { newFirm, newUser } from '../support/firms';
import { allRoutes, send } from '../support/routes';
import { firstFirm, MARK, type Scene } from './access-scene';
import { ACCESS, type Statuses } from './access-table';

useAccounts();

const routes = await allRoutes();
let scene: Scene;

beforeAll(async () => {
  scene = await firstFirm();
});

/** Made anew for each route, as a call may end its caller's session. */
async function callers(): Promise<Record<keyof Statuses, string | undefined>> {
  const { firmId } = scene.admin;
  return {
    nobody: undefined,
    outsider: (await newFirm()).token,
    member: (await newUser(firmId)).token,
    key: (await scene.newKey()).key,
    admin: (await newUser(firmId, 'firm_admin')).token,
  };
}

it('the table has a row for every route, and no other', () => {
  expect(Object.keys(ACCESS).sort()).toEqual([...routes.keys()].sort());
});

it('every handler is guarded by the endpoint of its own method and path', () => {
  const declared = [...routes.values()].map(({ endpoint }) => `${endpoint?.method} ${endpoint?.path}`);
  expect(declared).toEqual([...routes.keys()]);
});

const walked = [...routes].filter(([name]) => name in ACCESS);

it.each(walked)('%s answers each caller as the table says, and tells outsiders nothing', async (name, { endpoint }) => {
  const [expected, inputFor, outsiderSees] = ACCESS[name];
  for (const [caller, token] of Object.entries(await callers()) as [keyof Statuses, string | undefined][]) {
    const { status, text, data } = await send(endpoint, { ...(await inputFor?.(scene)), token });
    expect(status, `${caller}: ${data?.detail}`).toBe(expected[caller]);
    if (status !== 200) expect(data).toEqual({ detail: expect.any(String) });
    else if ('parse' in endpoint.answer) endpoint.answer.parse(data);
    if (caller === 'outsider' && outsiderSees) expect(data).toMatchObject(outsiderSees);
    if (caller === 'nobody' || caller === 'outsider') {
      expect(text).not.toMatch(new RegExp([MARK, scene.admin.email, scene.importId].join('|')));
    }
  }
});

it.each(walked.filter(([, { endpoint }]) => endpoint.method !== 'GET'))(
  '%s does nothing for another site',
  async (name, { endpoint }) => {
    const isPublic = endpoint.access === 'public';
    const headers = { 'sec-fetch-site': 'cross-site', cookie: `next-auth.session-token=${scene.admin.token}` };
    const { status } = await send(endpoint, { ...(isPublic && (await ACCESS[name][1]?.(scene))), headers });
    expect(status).toBe(isPublic ? 403 : 401);
  },
);
