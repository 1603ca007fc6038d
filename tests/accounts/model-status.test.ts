import { expect, it, vi } from 'vitest';
import { getModelStatus } from '@/lib/contract/endpoints/firms';
import { newFirm } from '../support/firms';
import { reply, useModelServer } from '../support/model-server';
import { send } from '../support/routes';
import { useAccounts } from './steps';

useAccounts();

let calls = 0;
const modelUrl = useModelServer(({ options: { model } }, response) => {
  calls++;
  if (model === 'known') reply(response, '{"columns":[]}');
  else response.writeHead(model === 'retired' ? 404 : 500).end('{"error":{"message":"No such model"}}');
});

it('an admin is told when the service does not know the model, and asking again makes no call', async () => {
  const { token } = await newFirm();
  vi.stubEnv('OPENAI_BASE_URL', modelUrl());
  for (const name of ['known', 'down', 'retired', 'retired']) {
    vi.stubEnv('AI_MODEL', name);
    expect((await send(getModelStatus, { token })).data).toEqual({ name, is_unknown: name === 'retired' });
  }
  expect(calls).toBe(3);
});
