import { expect, it, vi } from 'vitest';
import { rerunImport } from '@/lib/contract/endpoints/audit';
import { putSettings } from '@/lib/contract/endpoints/uploads';
import { useDatabase } from '../support/database';
import { reply, useModelServer } from '../support/model-server';
import { A, B, hubFirm } from './firm';

useDatabase();

const HUNGARIAN = `ISIN,Fund name,Folyó költségek\n${A},Larch Global Equity,1.52%\n${B},Larch Euro Bond,0.64%\n`;

let isBroken = false;
let questions = 0;
const modelUrl = useModelServer((_request, response) => {
  questions++;
  if (isBroken) response.writeHead(401).end();
  else reply(response, JSON.stringify({ columns: [{ id: 2, field: 'OFST452200', confidence: 1 }] }));
});

it("a failed model leaves the built-in result and a note; Auto-Map asks again, and running again keeps the model's mapping", async () => {
  vi.stubEnv('OPENAI_BASE_URL', modelUrl());
  const firm = await hubFirm();
  isBroken = true;
  const upload = await firm.upload(HUNGARIAN);
  expect(upload).toMatchObject({ success: true, llm_usage: 0, model_note: expect.stringContaining('without it') });

  isBroken = false;
  const audit = await firm.onImport(rerunImport, upload.import_id, { body: { mapping: 'model' } });
  expect(audit).toMatchObject({
    model_connected: true,
    llm_usage: 1,
    model_note: null,
    method_breakdown: { llm_enhanced: 1 },
  });

  isBroken = true;
  await firm.onImport(rerunImport, upload.import_id);
  expect((await firm.row('openfunds', A))?.OFST452200).toBe('0.0152');
  expect(await firm.upload(HUNGARIAN, { enhancement_level: 'minimal' })).toMatchObject({
    llm_usage: 0,
    model_note: null,
  });
});

async function mappedByModel() {
  vi.stubEnv('OPENAI_BASE_URL', modelUrl());
  const firm = await hubFirm();
  isBroken = false;
  const { import_id, llm_usage } = await firm.upload(HUNGARIAN);
  expect(llm_usage).toBe(1);
  return { firm, again: (mapping: string) => firm.onImport(rerunImport, import_id, { body: { mapping } }) };
}

it("the model's mappings and their values outlast Refresh Mappings, and an Auto-Map that fails", async () => {
  const { firm, again } = await mappedByModel();
  isBroken = true;
  expect(await again('refresh')).toMatchObject({ llm_usage: 1, model_note: null });
  expect(await again('model')).toMatchObject({ llm_usage: 1, model_note: expect.stringContaining('without it') });
  expect((await firm.row('openfunds', A))?.OFST452200).toBe('0.0152');
});

it("both follow the firm's present settings, so at Minimal nothing goes to the model", async () => {
  const { firm, again } = await mappedByModel();
  const settings = { confidence_threshold: 0.7, quality_threshold: 80, enhancement_level: 'minimal' };
  await firm.call(putSettings, { body: settings });
  const before = questions;
  expect([(await again('model')).llm_usage, questions]).toEqual([1, before]);
  await firm.call(putSettings, { body: { ...settings, confidence_threshold: 0.95 } });
  expect((await again('refresh')).llm_usage).toBe(0);
});
