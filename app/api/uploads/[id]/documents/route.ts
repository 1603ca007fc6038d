import { listDocuments } from '@/lib/contract/endpoints/documents';
import { route } from '@/lib/http/route';
import { uploadDocuments } from '@/lib/imports/whole-upload/documents';

export const GET = route(listDocuments, ({ actor, params, query }) => uploadDocuments(actor, params.id, query));
