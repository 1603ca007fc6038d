export const MEDIA_TYPES = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  json: 'application/json',
  binary: 'application/octet-stream',
} as const;

export interface Download {
  name: string;
  format: keyof typeof MEDIA_TYPES;
  content: Uint8Array | ReadableStream<Uint8Array>;
  /** What the answer says about the file. */
  headers?: Record<string, string>;
}
