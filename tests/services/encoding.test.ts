import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { getPreview, rerunImport } from '@/lib/contract/endpoints/audit';
import { updateMapping } from '@/lib/contract/endpoints/mappings';
import { useDatabase } from '../support/database';
import { A, B, hubFirm } from './firm';

useDatabase();

const NAME = 'Bříza smíšený';
const list = (isin: string) => iconv.encode(`ISIN;Fund name;Měna třídy\n${isin};${NAME};CZK\n`, 'windows-1250');
const onLetters = ({ validation_results }) =>
  validation_results.validation_errors.filter(({ rule }) => rule.startsWith('text.'));

it('another encoding is applied to an import with its choices, and remembered for its sender and layout', async () => {
  const firm = await hubFirm();
  const { import_id, ...wrong } = await firm.upload(list(A), { encoding: 'windows-1252', sender: 'Birch' });
  expect(onLetters(wrong)[0].message).toContain('windows-1252, which gives "Bøíza"');
  const choice = { data_type: 'static_data', original_field: 'Mìna tøídy', mapped_field: 'OFST020540', import_id };
  await firm.call(updateMapping, { body: choice });

  const mended = await firm.onImport(rerunImport, import_id, { body: { encoding: 'windows-1250' } });
  expect(mended.transformation_metadata.field_mappings.mappings['Měna třídy'].target_code).toBe('OFST020540');
  expect(Object.values(await firm.row('openfunds', A))).toContain(NAME);
  expect((await firm.onImport(getPreview, import_id)).rows[0].cells[1].original).toBe(NAME);

  const next = await firm.upload(list(B), { sender: 'Birch' });
  expect([next.encoding.origin, onLetters(next)[0].severity]).toEqual(['remembered', 'info']);
  await firm.onImport(rerunImport, next.import_id, { body: {} });
  expect(Object.values(await firm.row('openfunds', B))).toContain(NAME);

  const other = await firm.upload(list(B), { sender: 'Rowan' });
  expect([other.encoding.origin, onLetters(other)[0].severity]).toEqual(['guessed', 'warning']);
  expect((await firm.attempt(rerunImport, { params: { id: import_id }, body: { encoding: 'x' } })).status).toBe(422);
});
