import { damaged } from '../refusal';

const NO_TEXT = 0xffffffff;
const UPPER_HALF = new DataView(new ArrayBuffer(8));

/** Steps through the records of an XLSB part, [MS-XLSB] 2.1.4. Nothing is read from beyond the current record. */
export class Records {
  type = -1;
  private at = 0;
  private end = 0;

  constructor(private readonly part: Buffer) {}

  /** Moves to the next record, if there is one. */
  next(): boolean {
    this.at = this.end;
    if (this.at === this.part.length) return false;
    this.end = this.part.length;
    this.type = this.sevenBitNumber(2);
    const size = this.sevenBitNumber(4);
    this.at = this.skip(size);
    this.end = this.at + size;
    return true;
  }

  /** Passes over some bytes, and gives where they start. */
  skip(bytes: number): number {
    if (this.at + bytes > this.end) throw damaged('one of its records breaks off');
    this.at += bytes;
    return this.at - bytes;
  }

  unsigned(bytes: number): number {
    return this.part.readUIntLE(this.skip(bytes), bytes);
  }

  double(): number {
    return this.part.readDoubleLE(this.skip(8));
  }

  /** An RkNumber, 2.5.122: an integer or the upper bits of a double, perhaps in hundredths. */
  compactNumber(): number {
    const bits = this.part.readInt32LE(this.skip(4));
    UPPER_HALF.setInt32(0, bits & ~3);
    const value = bits & 2 ? bits >> 2 : UPPER_HALF.getFloat64(0);
    return bits & 1 ? value / 100 : value;
  }

  text(): string {
    const length = this.unsigned(4);
    return length === NO_TEXT ? '' : this.part.toString('utf16le', this.skip(length * 2), this.at);
  }

  private sevenBitNumber(mostBytes: number): number {
    let value = 0;
    for (let place = 0; place < mostBytes; place++) {
      const byte = this.unsigned(1);
      value |= (byte & 0x7f) << (7 * place);
      if (byte < 0x80) break;
    }
    return value;
  }
}
