import { download, errorText } from '@/lib/client/call';
import { getOriginal } from '@/lib/contract/endpoints/imports';
import { notify } from '../_parts/notify';

export function downloadOriginal(id: string): void {
  download(getOriginal, { params: { id } }).catch((error: unknown) =>
    notify({ ok: false, text: errorText(error, 'Failed to download the file') }),
  );
}
