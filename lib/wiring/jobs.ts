import { queueScheduledDrafts, scheduleJob } from '@/lib/deliveries/schedule';
import { sendJob } from '@/lib/deliveries/send';
import { fixJob } from '@/lib/imports/fixes';
import { remapJob } from '@/lib/imports/remap';
import { confirmJob, rerunJob } from '@/lib/imports/rerun';
import { eraseJob, undoJob } from '@/lib/imports/undo';
import { uploadJob } from '@/lib/imports/upload-job';
import { forgetAbandonedUploads } from '@/lib/imports/upload-store';
import { sharedAnswerJob } from '@/lib/imports/whole-upload/questions';
import { undoUploadJob } from '@/lib/imports/whole-upload/undo';
import type { Chore, JobKind } from '@/lib/jobs/kind';
import { local } from '@/lib/jobs/local';
import { forgetOldJobs } from '@/lib/jobs/queue';
import { Runner } from '@/lib/jobs/runner';
import { applyDueRenames } from '@/lib/share-classes/due-renames';
import { discardLeftDrafts } from '@/lib/store/draft';

const KINDS: JobKind<unknown>[] = [
  uploadJob,
  undoJob,
  eraseJob,
  rerunJob,
  confirmJob,
  remapJob,
  fixJob,
  undoUploadJob,
  sharedAnswerJob,
  sendJob,
  scheduleJob,
];
const CHORES: Chore[] = [
  forgetOldJobs,
  queueScheduledDrafts,
  { name: 'discard-left-drafts', run: discardLeftDrafts },
  forgetAbandonedUploads,
  applyDueRenames,
];

/** This process's runner. It works when `workOnJobs` is called, or all the time once told to keep polling. */
export function jobRunner(): Runner {
  local.hubJobRunner ??= new Runner(KINDS, CHORES);
  return local.hubJobRunner;
}
