import { myFirm } from '@/lib/contract/endpoints/firms';
import { route } from '@/lib/http/route';

export const GET = route(myFirm, ({ actor }) => ({ id: actor.firmId, name: actor.firmName }));
