import { uploadFiles } from '@/lib/contract/endpoints/uploads';
import { route } from '@/lib/http/route';
import { receiveUpload } from '@/lib/http/upload';

export const POST = route(uploadFiles, ({ actor, params, request }) => receiveUpload(actor, params.dataType, request));
