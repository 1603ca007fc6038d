import { fstatSync, fsyncSync, statfsSync } from 'node:fs';
import type { Extension } from '@electric-sql/pglite';

/** Tables may not grow into this much room, which the log needs: a table's failed write is an error, the log's a crash. */
const RESERVE_BYTES = 8 * 1024 * 1024;
const LOOK_EVERY_BYTES = 256 * 1024;
/** Emscripten's number for ENOSPC. */
const NO_SPACE = 51;

/** What the engine has done on the disk since it started. */
export interface DiskUse {
  logBytes: number;
  logFlushes: number;
}

interface Stream {
  nfd: number;
  path: string;
}

/** The parts of Emscripten's file layer that are hooked. They are not documented, so tests count the flushes. */
interface FileLayer {
  FS: { ErrnoError: new (errno: number) => Error };
  NODEFS: {
    tryFSOperation(operation: () => void): void;
    stream_ops: {
      fsync?(stream: Stream): number;
      write(stream: Stream, bytes: Uint8Array, offset: number, length: number, position: number): number;
    };
  };
}

const isLog = ({ path }: Stream): boolean => path.includes('/pg_wal/');
const isTable = ({ path }: Stream): boolean => /\/base\/\d+\/\d/.test(path);

function hook({ FS, NODEFS }: FileLayer, folder: string, use: DiskUse): void {
  const operations = NODEFS.stream_ops;
  const { write } = operations;
  let [sinceLook, isLow] = [Infinity, false];

  operations.fsync = (stream) => {
    NODEFS.tryFSOperation(() => fsyncSync(stream.nfd));
    if (isLog(stream)) use.logFlushes++;
    return 0;
  };
  operations.write = (stream, bytes, offset, length, position) => {
    if (isLow || sinceLook > LOOK_EVERY_BYTES) {
      const { bavail, bsize } = statfsSync(folder);
      [sinceLook, isLow] = [0, bavail * bsize < RESERVE_BYTES];
    }
    sinceLook += length;
    if (isLog(stream)) use.logBytes += length;
    if (isLow && isTable(stream) && isGrowth(stream, position + length)) throw new FS.ErrnoError(NO_SPACE);
    return write(stream, bytes, offset, length, position);
  };
}

/** A small table may still grow, so that users can log in and erase. */
const isGrowth = ({ nfd }: Stream, end: number): boolean => end > LOOK_EVERY_BYTES && end > fstatSync(nfd).size;

/** Makes the engine's flushes real, from its crash recovery on, and keeps it from filling the disk. */
export const careForDisk = (folder: string, use: DiskUse): Extension => ({
  name: 'disk',
  setup: async (_engine, options) => ({
    emscriptenOpts: { ...options, preRun: [...options.preRun, (layer: FileLayer) => hook(layer, folder, use)] },
  }),
});
