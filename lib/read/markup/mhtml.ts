export const isMhtml = (file: Buffer): boolean =>
  /^(\xEF\xBB\xBF)?\s*MIME-Version:/i.test(file.toString('latin1', 0, 64));

const byteOf = (_: string, hex: string): string => String.fromCharCode(Number.parseInt(hex, 16));

/** The pages inside a "single file web page" (RFC 2557), as bytes. */
export function unwrapMhtml(message: Buffer): Buffer {
  const parts = message.toString('latin1').split(/^--.*$/m);
  const pages = parts.filter((part) => /^content-type:\s*text\/html/im.test(part));
  const bodies = pages.map((page) => {
    const bodyStart = page.search(/\S\r?\n\r?\n/) + 1;
    const [head, body] = [page.slice(0, bodyStart), page.slice(bodyStart)];
    if (/encoding:\s*base64/i.test(head)) return Buffer.from(body, 'base64');
    const isQuoted = /quoted-printable/i.test(head);
    return Buffer.from(isQuoted ? body.replace(/=\r?\n/g, '').replace(/=([\dA-F]{2})/g, byteOf) : body, 'latin1');
  });
  return Buffer.concat(bodies);
}
