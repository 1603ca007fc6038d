import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parse } from 'csv-parse/sync';

export const PASSWORD = 'quince-ferry-73-meadow';

async function succeeded(pending: Promise<Response>) {
  const response = await pending;
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}: ${await response.text()}`);
  return response;
}

/** Calls a running hub over HTTP, as the user whose token it holds. */
export class HubClient {
  constructor(
    readonly url: string,
    readonly token?: string,
  ) {}

  /** The same user on another server. */
  at(url: string) {
    return new HubClient(url, this.token);
  }

  /** A form goes as it is, and any other body as JSON. */
  send(method: string, path: string, body?: object) {
    const headers = new Headers(this.token ? { authorization: `Bearer ${this.token}` } : {});
    const isForm = body instanceof FormData || body instanceof URLSearchParams;
    if (body && !isForm) headers.set('content-type', 'application/json');
    return fetch(this.url + path, { method, headers, body: isForm ? body : JSON.stringify(body), redirect: 'manual' });
  }

  /** The JSON answer of a call that must succeed. */
  async call(method: string, path: string, body?: object) {
    return (await succeeded(this.send(method, path, body))).json();
  }

  upload(files: Record<string, BlobPart>, dataType = 'detect') {
    const form = new FormData();
    for (const [name, content] of Object.entries(files)) form.append('files', new File([content], name));
    return this.call('POST', `/api/multi-file-upload/${dataType}`, form);
  }

  coverage() {
    return this.call('GET', '/api/coverage');
  }

  /** A CSV export's rows, keyed by the official codes. */
  async exported(standard: string): Promise<Record<string, string>[]> {
    const response = await succeeded(this.send('POST', `/api/export/${standard}/csv`, { header_style: 'code' }));
    return parse(await response.text(), { columns: true });
  }
}

/** The token of the link that verifies this address. The mail may be written just after the answer to register. */
async function verificationToken(dataDir: string, email: string) {
  const outbox = join(dataDir, 'outbox');
  for (let attempt = 0; attempt < 200; attempt++) {
    const names = existsSync(outbox) ? readdirSync(outbox).filter((name) => name.endsWith('.json')) : [];
    const mails = names.map((name) => JSON.parse(readFileSync(join(outbox, name), 'utf8')));
    const link = mails.find(({ to }) => to === email)?.text.match(/http\S+\/verify\?\S+/)?.[0];
    if (link) return new URL(link).searchParams.get('token');
    await sleep(100);
  }
  throw new Error(`No verification mail to ${email} in ${outbox}`);
}

/** Registers a new firm, verifies its first user from the outbox and logs in. */
export async function newFirm(url: string, dataDir: string, email = `${randomUUID()}@example.com`) {
  const visitor = new HubClient(url);
  const person = { first_name: 'Test', last_name: 'User', company: 'Larch Funds', email, password: PASSWORD };
  await visitor.call('POST', '/api/auth/register', person);
  await visitor.call('POST', '/api/auth/verify-email', { token: await verificationToken(dataDir, email) });
  const login = new URLSearchParams({ username: email, password: PASSWORD });
  return new HubClient(url, (await visitor.call('POST', '/api/auth/login', login)).access_token);
}
