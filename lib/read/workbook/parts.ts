import { posix } from 'node:path';
import { eachElement } from './xml';

/** The unpacked parts of an XLSX or XLSB file, by their lower-case names. */
export type Parts = Map<string, Buffer>;

export interface Link {
  id: string;
  /** The last word of its type, such as `worksheet` or `styles`. */
  type: string;
  part: string;
}

export const partIn = (parts: Parts, name = ''): Buffer => parts.get(name) ?? Buffer.alloc(0);

/** What a part links to, or with no name the file itself. ECMA-376 part 2, 9.3. */
export function linksOf(parts: Parts, name = ''): Link[] {
  const folder = posix.dirname(name);
  const links: Link[] = [];
  const listing = partIn(parts, posix.join(folder, '_rels', `${posix.basename(name)}.rels`));
  eachElement(listing, (_, { Id: id, Type = '', Target = '' }) => {
    const target = Target.replaceAll('\\', '/').toLowerCase();
    // Some programs give a path from the root without its slash.
    const part = parts.has(target) ? target : posix.resolve('/', folder, target).slice(1);
    if (id) links.push({ id, type: posix.basename(Type), part });
  });
  return links;
}
