import { createRecipient, listRecipients } from '@/lib/contract/endpoints/recipients';
import { recipientList, saveRecipient } from '@/lib/deliveries/recipients';
import { route } from '@/lib/http/route';

export const GET = route(listRecipients, ({ actor }) => recipientList(actor));

export const POST = route(createRecipient, ({ actor, body }) => saveRecipient(actor, body));
