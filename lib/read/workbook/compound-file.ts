import { damaged } from '../refusal';

// The container of binary Office files, [MS-CFB]. SheetJS's own reader follows a damaged sector chain for ever.

const ENTRY_BYTES = 128;
const MINI_SECTOR_BYTES = 64;
const MINI_STREAM_CUTOFF = 4096;
const STREAM = 2;

function chain(table: Buffer, first: number, sector: (index: number) => Buffer): Buffer {
  const seen = new Set<number>();
  for (let index = first; index >= 0; index = table.readInt32LE(index * 4)) {
    if (seen.has(index)) throw damaged('its sectors run in a circle');
    seen.add(index);
  }
  return Buffer.concat([...seen].map(sector));
}

function allocationTable(file: Buffer, sector: (index: number) => Buffer): Buffer {
  const count = file.readUInt32LE(44);
  if (count * sector(0).length > file.length) throw damaged('its end is missing');
  const places: number[] = [];
  for (let list = file.subarray(76, 512), next = file.readInt32LE(68); ; ) {
    for (let at = 0; at < list.length && places.length < count; at += 4) places.push(list.readInt32LE(at));
    if (places.length === count) return Buffer.concat(places.map(sector));
    const more = sector(next);
    [list, next] = [more.subarray(0, -4), more.readInt32LE(more.length - 4)];
  }
}

/** The streams of a compound file by their lower-case names; each is read when it is called. */
export function compoundStreams(file: Buffer): Map<string, () => Buffer> {
  const sectorBytes = file.readUInt16LE(30) === 12 ? 4096 : 512;
  const sector = (index: number): Buffer => {
    const start = (index + 1) * sectorBytes;
    if (index < 0 || start + 8 > file.length) throw damaged('its end is missing');
    return file.subarray(start, start + sectorBytes);
  };
  const table = allocationTable(file, sector);
  const directory = chain(table, file.readInt32LE(48), sector);

  function smallStream(first: number): Buffer {
    const store = chain(table, directory.readInt32LE(116), sector);
    const miniTable = chain(table, file.readInt32LE(60), sector);
    return chain(miniTable, first, (index) =>
      store.subarray(index * MINI_SECTOR_BYTES, (index + 1) * MINI_SECTOR_BYTES),
    );
  }

  const streams = new Map<string, () => Buffer>();
  for (let at = 0; at + ENTRY_BYTES <= directory.length; at += ENTRY_BYTES) {
    const name = directory
      .toString('utf16le', at, at + 64)
      .replace(/\0.*/s, '')
      .toLowerCase();
    if (directory[at + 66] !== STREAM || streams.has(name)) continue;
    const [first, size] = [directory.readInt32LE(at + 116), directory.readUInt32LE(at + 120)];
    streams.set(name, () => {
      const content = size < MINI_STREAM_CUTOFF ? smallStream(first) : chain(table, first, sector);
      if (content.length < size) throw damaged('its end is missing');
      return content.subarray(0, size);
    });
  }
  return streams;
}
