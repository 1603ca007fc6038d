import { resolve } from 'node:path';

/** A file that ships with the product. The command line sets HUB_ROOT, as it runs in the user's folder. */
export const shippedPath = (...parts: string[]): string =>
  resolve(/* turbopackIgnore: true */ process.env.HUB_ROOT ?? process.cwd(), ...parts);

/** A file in DATA_DIR. */
export const dataPath = (...parts: string[]): string =>
  resolve(/* turbopackIgnore: true */ process.env.DATA_DIR || '.data', ...parts);
