import { zipSync } from 'fflate';
import { extractText } from 'unpdf';
import type { UploadAnswer } from '@/lib/contract/endpoints/uploads';
import { PROGRESS_MEDIA_TYPE } from '@/lib/contract/endpoints/uploads';
import { readPdf } from '@/lib/read/pdf/read-pdf';
import { writeKid } from '@/tests/pdf/kid';
import { KID_TEXTS } from '@/tests/pdf/kid-texts';
import { isinOf } from '../emt-file';
import { type Figure, memory, ratio, timed } from '../figures';
import type { Hub } from '../hub';

const KIDS = 500;

/** Fictional KIDs, drawn a few letters at a time as real ones are, and with the length of text that those have. */
async function kids(): Promise<Record<string, Uint8Array>> {
  const [heading, objective] = KID_TEXTS.fra.objective;
  const texts = { ...KID_TEXTS.fra, objective: [heading, Array(30).fill(objective).join(' ')] as [string, string] };
  const files: Record<string, Uint8Array> = {};
  for (let index = 0; index < KIDS; index++) {
    files[`${isinOf(index)}.pdf`] = await (await writeKid({ texts, isin: isinOf(index), scattered: true })).save();
  }
  return files;
}

export async function* kidArchive(hub: Hub): AsyncGenerator<Figure> {
  const files = await kids();
  // This also loads what PDF.js needs on Node 20.
  await readPdf(Object.values(files)[0] as Uint8Array);
  const bare = await timed(async () => {
    for (const bytes of Object.values(files)) await extractText(bytes.slice());
  });
  const { url, token } = await hub.newFirm();
  const body = new FormData();
  body.append('files', new File([zipSync(files).slice()], 'kids.zip'));
  const headers = { authorization: `Bearer ${token}`, accept: PROGRESS_MEDIA_TYPE };
  const ours = await timed(async () => {
    const response = await fetch(`${url}/api/multi-file-upload/detect`, { method: 'POST', headers, body });
    const last = (await response.text()).trimEnd().split('\n').at(-1) ?? '';
    const saved = (JSON.parse(last) as { result?: UploadAnswer }).result?.successful_files;
    if (saved !== KIDS) throw new Error(`The import did not go as it should: ${last.slice(0, 500)}`);
  });
  yield ratio('Import 500 KIDs in one ZIP / bare text extraction', ours, bare, 2);
  yield memory("The server's peak memory for that", hub.peakMemory(), 1);
}
