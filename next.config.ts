import type { NextConfig } from 'next';
import { SECURITY_HEADERS } from './lib/accounts/security-headers';

const config: NextConfig = {
  poweredByHeader: false,
  headers: () => [{ source: '/:path*', headers: SECURITY_HEADERS }],
  // `npm run typecheck` does this, so that a first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
  images: { unoptimized: true },
  turbopack: { rules: { '**/app/api/**/route.ts': { loaders: ['./scripts/other-methods.cjs'] } } },
  serverExternalPackages: ['@electric-sql/pglite', 'ssh2'],
  // Read at run time by path, so a serverless host would not find them by following imports.
  outputFileTracingIncludes: { '/**': ['./dist/worker/**', './db/migrations/**', './samples/**'] },
};

export default config;
