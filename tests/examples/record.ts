// `npm run examples`: makes each call of the access table on the sample data, and saves what the API reference shows.

import { writeFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import type { Endpoint } from '@/lib/contract/endpoint';
import { changePassword } from '@/lib/contract/endpoints/auth';
import { downloadByLink, getDelivery, openLink } from '@/lib/contract/endpoints/deliveries';
import { listDisagreements, takeSide } from '@/lib/contract/endpoints/disagreements';
import { cancelJob, runJobs } from '@/lib/contract/endpoints/jobs';
import { createRecipient, testConnection } from '@/lib/contract/endpoints/recipients';
import { replaceRecoveryCodes, turnOffSecondFactor } from '@/lib/contract/endpoints/second-factor';
import { loadSamples, uploadFiles } from '@/lib/contract/endpoints/uploads';
import type { Example } from '@/lib/http/examples';
import * as steps from '../accounts/steps';
import { aRecipient, newDelivery } from '../http/access-deliveries';
import { fileOf, firstFirm, MARK, type Scene } from '../http/access-scene';
import { ACCESS } from '../http/access-table';
import { newEmail, newUser } from '../support/firms';
import { mailedToken } from '../support/outbox';
import { allRoutes, type RouteInput, send } from '../support/routes';
import { passwordServer } from '../support/sftp-server';
import { tidy } from './tidy';

const examples = vi.hoisted(() => new Map<string, Example>());

// Whichever helper makes a call, the last one that succeeds is its endpoint's example.
vi.mock('../support/routes', async (original) => {
  const routes = await original<typeof import('../support/routes')>();
  async function recordedSend(endpoint: Endpoint, input: RouteInput = {}) {
    const sent = await routes.send(endpoint, input);
    if (sent.status === 200) examples.set(`${endpoint.method} ${endpoint.path}`, exampleOf(endpoint, input, sent));
    return sent;
  }
  return { ...routes, send: recordedSend };
});

function exampleOf(
  { path }: Endpoint,
  { params = {}, query, body }: RouteInput,
  sent: Awaited<ReturnType<typeof send>>,
) {
  const search = query ? `?${new URLSearchParams(query)}` : '';
  const fields =
    body instanceof FormData &&
    [...body].map(([name, value]) => [name, value instanceof File ? `@${value.name}` : value]);
  const file = /filename="([^"]+)"/.exec(sent.headers.get('content-disposition') ?? '')?.[1];
  // The OpenAPI document holds the examples, so its own shows only its head.
  const data = sent.data?.openapi ? { openapi: sent.data.openapi, info: sent.data.info } : sent.data;
  return {
    path: tidy(path.replace(/\{(\w+)\}/g, (_, name) => params[name]) + search) as string,
    body: tidy(fields ? Object.fromEntries(fields) : body),
    answer: tidy(file ?? data),
  };
}

/** The access table's job has finished, and can no longer be cancelled. */
async function cancelAJob({ token }: { token: string }) {
  const queued = await send(uploadFiles, { ...fileOf('isin\n'), token, headers: { prefer: 'respond-async' } });
  await send(cancelJob, { token, params: { id: queued.data.upload_id } });
}

/** The sample list and the sample EMT disagree about one SRI. */
async function takeASide() {
  const { token } = await steps.signUp();
  const [params, rule] = [{ isin: 'LU9200001089' }, 'record.conflict'];
  await send(loadSamples, { token });
  const { rows } = (await send(listDisagreements, { token, params, query: { rule } })).data;
  await send(takeSide, { token, params, body: { rule, choice: rows[0].choices[0].id } });
}

/** The calls that need a password or a mailed link, which no caller of the access table has. */
async function walkThroughAnAccount() {
  const { email, token } = await steps.signUp();
  const [password, colleague] = [steps.PASSWORD, newEmail()];
  await steps.invite({ token }, colleague);
  await steps.accept(mailedToken(colleague, '/accept-invitation'));
  const [code] = (await steps.enrol(token)).recoveryCodes;
  const [renewed] = (await send(replaceRecoveryCodes, { token, body: { password, code } })).data.recovery_codes;
  await send(turnOffSecondFactor, { token, body: { password, code: renewed } });
  await send(changePassword, { token, body: { current_password: password, new_password: steps.OTHER_PASSWORD } });
  await steps.forgot(email);
  await steps.reset(mailedToken(email, '/reset-password'));
}

/** The calls that need a mailed link or an SFTP server. */
async function reachARecipient(scene: Scene) {
  const { destination } = await scene.asAdmin(getDelivery, { params: { id: await newDelivery(scene) } });
  const query = { token: mailedToken(destination, '/download') };
  await send(openLink, { query });
  await send(downloadByLink, { params: { index: '0' }, query });
  vi.stubEnv('SFTP_ALLOWED_NETWORKS', '127.0.0.1/32');
  const { place, close } = await passwordServer(steps.PASSWORD);
  const { id } = await scene.asAdmin(createRecipient, {
    body: { ...aRecipient(), sftp: { ...place, password: steps.PASSWORD } },
  });
  await scene.asAdmin(testConnection, { params: { id } });
  close();
}

steps.useAccounts();

it('records an example of every call', async () => {
  const routes = await allRoutes();
  const scene = await firstFirm();
  await scene.asAdmin(loadSamples);
  for (const [name, { endpoint }] of routes) {
    const { token } = await newUser(scene.admin.firmId, 'firm_admin');
    await send(endpoint, { token, ...(await ACCESS[name]?.[1]?.(scene)) });
  }
  await cancelAJob(scene.admin);
  await takeASide();
  await reachARecipient(scene);
  vi.stubEnv('CRON_SECRET', 'cron');
  await send(runJobs, { token: 'cron' });
  await walkThroughAnAccount();

  const sorted = [...examples].sort(([a], [b]) => (a < b ? -1 : 1));
  const lines = sorted.map(([name, example]) => `${JSON.stringify(name)}: ${JSON.stringify(example)}`);
  // The access test takes the mark in a public answer for a leak, and the OpenAPI document is one.
  writeFileSync('lib/http/examples.json', `{\n${lines.join(',\n').replaceAll(MARK, 'Larch')}\n}\n`);
  const unrecorded = [...routes.keys()].filter((name) => !examples.has(name));
  expect(unrecorded, "these calls fail for the access table's admin: make them succeed in this file").toEqual([]);
});
