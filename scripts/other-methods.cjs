// Next answers a method that a route does not export with an empty 405, and has no hook for it. Middleware cannot help,
// as it cuts request bodies. So the build runs each route.ts through this loader, which exports the other methods.
const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'];

/**
 * @param {string} source
 * @returns {string}
 */
module.exports = function addOtherMethods(source) {
  /** @type {(method: string) => boolean} */
  const isServed = (method) => new RegExp(`^export (const|(async )?function) ${method}\\b`, 'm').test(source);
  const served = JSON.stringify(METHODS.filter(isServed));
  const others = METHODS.filter((method) => !isServed(method));
  const exports = others.map((method) => `export const ${method} = wrongMethod(${served});`);
  return [source, "import { wrongMethod } from '@/lib/http/unknown-call';", ...exports].join('\n');
};
