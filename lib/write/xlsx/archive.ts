import { Zip, ZipDeflate } from 'fflate';
import type { Parts } from './package';

/** Sheet XML is so repetitive that harder work gains little. */
const COMPRESSION_LEVEL = 2;

export interface OpenPart {
  write(text: string): void;
  close(text: string): void;
}

/** A zip archive that is compressed as it is written, one part after the other. */
export class Archive {
  private readonly chunks: Uint8Array[] = [];
  private readonly zip = new Zip((error, chunk) => {
    if (error) throw error;
    this.chunks.push(chunk);
  });

  open(path: string): OpenPart {
    const part = new ZipDeflate(path, { level: COMPRESSION_LEVEL });
    this.zip.add(part);
    return { write: (text) => part.push(Buffer.from(text)), close: (text) => part.push(Buffer.from(text), true) };
  }

  add(parts: Parts): void {
    for (const [path, text] of Object.entries(parts)) this.open(path).close(text);
  }

  /** The bytes that have become ready since the last call. */
  take(): Uint8Array {
    return Buffer.concat(this.chunks.splice(0));
  }

  /** The last bytes. */
  end(): Uint8Array {
    this.zip.end();
    return this.take();
  }
}
