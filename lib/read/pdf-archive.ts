import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import type { Entry } from 'yauzl';
import { LIMITS } from './limits';
import { damaged, Refusal } from './refusal';
import { overLimit } from './tally';
import { openZip, unpack } from './workbook/zip';

/** A file in an archive. */
export interface Member {
  /** With its folders. */
  name: string;
  /** Throws a `Refusal` that concerns this file alone. */
  read(): Promise<Uint8Array>;
}

const LONGEST_NAME = 255;
/** Folders, and what file managers add on their own. */
const CLUTTER = /\/$|(?:^|\/)(?:__MACOSX\/|\.|Thumbs\.db$|desktop\.ini$)/i;
/** Office documents are archives too, and may have a PDF embedded. */
const OFFICE_PART = /^(?:\[Content_Types\]\.xml|mimetype)$/i;

/** Windows writes names in its console's code page, and others in UTF-8, often without saying so. */
function nameOf({ fileNameRaw }: Entry): string {
  const name = iconv.decode(fileNameRaw, isUtf8(fileNameRaw) ? 'utf8' : 'cp850');
  return [...name.replaceAll('\\', '/').replace(/\p{Cc}/gu, '')].slice(-LONGEST_NAME).join('');
}

const isPdf = (name: string): boolean => /\.pdf$/i.test(name);

/** The files of a ZIP archive that holds PDFs, by name. Undefined for any other file, which is read as usual. */
export async function pdfArchive(bytes: Uint8Array): Promise<Member[] | undefined> {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (file.toString('latin1', 0, 4) !== 'PK\x03\x04') return undefined;
  // The usual reader names what is wrong with an archive that does not open.
  const { zip, entries = [] } = (await openZip(file).catch(() => undefined)) ?? {};
  const named = entries.map((entry) => ({ entry, name: nameOf(entry) })).filter(({ name }) => !CLUTTER.test(name));
  if (!zip || !named.some(({ name }) => isPdf(name)) || named.some(({ name }) => OFFICE_PART.test(name)))
    return undefined;
  return named
    .sort((a, b) => a.name.localeCompare(b.name, 'en'))
    .map(({ entry, name }) => ({
      name,
      read: async () => {
        if (!isPdf(name))
          throw new Refusal('unsupported', 'Only the PDFs in a ZIP are read. Upload this file by itself.');
        if (entry.uncompressedSize > LIMITS.fileBytes) throw overLimit('fileBytes');
        return unpack(zip, entry, name).catch(() => {
          throw damaged('it does not unpack');
        });
      },
    }));
}
