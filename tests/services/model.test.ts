import { expect, it, vi } from 'vitest';
import { rerunImport } from '@/lib/contract/endpoints/audit';
import { useDatabase } from '../support/database';
import { reply, useModelServer } from '../support/model-server';
import { A, B, hubFirm } from './firm';

useDatabase();

const HUNGARIAN = `ISIN,Fund name,Folyó költségek\n${A},Larch Global Equity,1.52%\n${B},Larch Euro Bond,0.64%\n`;

let isBroken = false;
const modelUrl = useModelServer((_request, response) =>
  isBroken
    ? response.writeHead(401).end()
    : reply(response, JSON.stringify({ columns: [{ id: 2, field: 'OFST452200', confidence: 1 }] })),
);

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
