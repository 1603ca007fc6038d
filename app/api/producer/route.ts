import { setProducer } from '@/lib/contract/endpoints/exports';
import { saveProducer } from '@/lib/exports/settings';
import { route } from '@/lib/http/route';

export const PUT = route(setProducer, ({ actor, body }) => saveProducer(actor, body.producer));
