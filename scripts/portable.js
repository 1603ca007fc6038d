import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Turbopack loads an external package under a hashed name, through a link in .next/node_modules. npm packs no links,
 * so this puts the real names back. Every external package must therefore be a direct dependency.
 * @param {string} output Next's build folder.
 * @returns {void}
 */
export function unlinkExternals(output) {
  const links = join(output, 'node_modules');
  if (!existsSync(links)) return;
  const aliases = readdirSync(links).flatMap((name) =>
    name.startsWith('@') ? readdirSync(join(links, name)).map((inner) => `${name}/${inner}`) : [name],
  );
  const server = join(output, 'server');
  for (const name of readdirSync(server, { recursive: true, encoding: 'utf8' })) {
    if (!name.endsWith('.js')) continue;
    const code = readFileSync(join(server, name), 'utf8');
    const plain = aliases.reduce((text, alias) => text.replaceAll(alias, alias.replace(/-[0-9a-f]+$/, '')), code);
    if (plain !== code) writeFileSync(join(server, name), plain);
  }
  rmSync(links, { recursive: true });
}
