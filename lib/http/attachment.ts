import { type Download, MEDIA_TYPES } from '@/lib/contract/download';

/** The name may be a user's text, so it is reduced for `filename` and percent-encoded for `filename*`. */
export function attachment({ name, format, content, headers }: Download): Response {
  const plain = name.replace(/[^\w.-]+/g, '_');
  const encoded = encodeURIComponent(name).replace(/['()*]/g, (c) => `%${c.charCodeAt(0).toString(16)}`);
  return new Response(content as BodyInit, {
    headers: {
      ...headers,
      'content-type': MEDIA_TYPES[format],
      'content-disposition': `attachment; filename="${plain}"; filename*=UTF-8''${encoded}`,
    },
  });
}
