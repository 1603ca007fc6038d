import { getExportSettings, rememberExportChoices } from '@/lib/contract/endpoints/exports';
import { exportSettings, rememberChoices } from '@/lib/exports/settings';
import { route } from '@/lib/http/route';

export const GET = route(getExportSettings, ({ actor, params }) => exportSettings(actor, params.standard));

export const PUT = route(rememberExportChoices, ({ actor, params, body }) =>
  rememberChoices(actor, params.standard, body),
);
