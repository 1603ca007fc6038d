import { type Download, MEDIA_TYPES } from '@/lib/contract/download';

/** The name may be a user's text, so it is reduced for `filename` and percent-encoded for `filename*`. */
export function attachment({ name, format, content, isGzipped, headers }: Download): Response {
  const plain = name.replace(/[^\w.-]+/g, '_');
  const encoded = encodeURIComponent(name).replace(/['()*]/g, (c) => `%${c.charCodeAt(0).toString(16)}`);
  return new Response(content as BodyInit, {
    headers: {
      ...headers,
      ...(isGzipped && { 'content-encoding': 'gzip', vary: 'accept-encoding' }),
      'content-type': MEDIA_TYPES[format],
      'content-disposition': `attachment; filename="${plain}"; filename*=UTF-8''${encoded}`,
    },
  });
}

const ACCEPTS_GZIP = /(?:^|,)\s*gzip\s*(?:;\s*q=(?:1|0\.\d*[1-9])|,|$)/i;

/** Unpacks a gzipped answer for a caller who did not ask for that, such as plain curl. */
export function inAcceptedEncoding(response: Response, { headers }: Request): Response {
  if (!response.headers.has('content-encoding') || ACCEPTS_GZIP.test(headers.get('accept-encoding') ?? ''))
    return response;
  response.headers.delete('content-encoding');
  return new Response(response.body?.pipeThrough(new DecompressionStream('gzip')), response);
}
