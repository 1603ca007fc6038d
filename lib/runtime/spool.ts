import { randomUUID } from 'node:crypto';
import { type FileHandle, open, unlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const READ_BYTES = 1024 * 1024;

/** Bytes on the scratch disk, in a file without a name: however the process ends, nothing is left behind. */
export class Spool {
  size = 0;

  private constructor(private readonly file: FileHandle) {}

  static async open(): Promise<Spool> {
    const path = join(/* turbopackIgnore: true */ tmpdir(), `data-hub-${randomUUID()}`);
    const file = await open(path, 'wx+', 0o600);
    await unlink(path);
    return new Spool(file);
  }

  async append(bytes: Uint8Array): Promise<void> {
    await this.file.appendFile(bytes);
    this.size += bytes.length;
  }

  async read(start = 0, length = this.size): Promise<Buffer> {
    const { buffer, bytesRead } = await this.file.read(Buffer.alloc(length), 0, length, start);
    return buffer.subarray(0, bytesRead);
  }

  /** Closes the spool when the stream ends or is cancelled. */
  stream(): ReadableStream<Uint8Array> {
    let position = 0;
    return new ReadableStream({
      pull: async (controller) => {
        const bytes = await this.read(position, READ_BYTES);
        position += bytes.length;
        if (bytes.length > 0) return controller.enqueue(bytes);
        await this.close();
        controller.close();
      },
      cancel: () => this.close(),
    });
  }

  close(): Promise<void> {
    return this.file.close();
  }
}
