import { and, asc, eq, sql } from 'drizzle-orm';
import { type Database, inFirm } from '@/db/database';
import { imports } from '@/db/schema/hub';
import type { Actor } from '@/lib/accounts/authorize';
import { digestOf } from '@/lib/check/disagreement';
import type { SharedQuestion } from '@/lib/contract/endpoints/documents';
import { HubError } from '@/lib/contract/error';
import { changeImport, importJob, type OnImport, openImport } from '../open-import';
import { choosing, rememberChoice } from '../remap';
import { runAgain } from '../revise';
import { findColumn } from '../run/choices';
import { openQuestions, readingChoiceFrom } from '../views/mappings';
import { importsOf, ofUpload } from './files';

const MOST_READS = 3;

/** Two files ask the same if the header, the field, the cause and every answer are the same. */
async function sharedQuestions(tx: Database, firmId: string, uploadId: string): Promise<SharedQuestion[]> {
  const { id, filename, plan, audit } = imports;
  const asking = await tx
    .select({ id, filename, plan, audit })
    .from(imports)
    .where(and(ofUpload(firmId, uploadId), eq(imports.status, 'applied'), sql`${plan}::text like '%"question"%'`))
    .orderBy(asc(imports.position));
  const shared = new Map<string, Omit<SharedQuestion, 'id'>>();
  for (const row of asking) {
    for (const { column, examples, field, text, answers } of openQuestions(row.plan, row.audit)) {
      const { header = column, fact } = findColumn(row.plan, column)?.column ?? {};
      const asked = { header, field, text, cause: fact?.hold ?? null };
      const key = JSON.stringify([asked, answers.map(({ label, choice }) => [label, choice])]);
      const known = shared.get(key) ?? { ...asked, answers: answers.map((it) => ({ ...it, reads: [] })), files: [] };
      shared.set(key, known);
      known.files.push({ import_id: row.id, filename: row.filename, column, examples });
      for (const [at, answer] of known.answers.entries()) {
        answer.reads = [...new Set([...answer.reads, ...(answers[at]?.reads ?? [])])].slice(0, MOST_READS);
      }
    }
  }
  return [...shared].map(([key, it]) => ({ ...it, id: digestOf([key, it.files]) }));
}

export function uploadQuestions(
  { firmId }: Actor,
  uploadId: string,
): Promise<{ rows: SharedQuestion[]; total: number }> {
  return inFirm(firmId, async (tx) => {
    await importsOf(tx, firmId, uploadId);
    const rows = await sharedQuestions(tx, firmId, uploadId);
    return { rows, total: rows.length };
  });
}

/** Runs every file that raises the question again with its answer, or none. */
export const sharedAnswerJob = importJob<OnImport<{ question: string; answer: number }>>('answer', (job) =>
  changeImport(job, async (first) => {
    const questions = await sharedQuestions(first.tx, first.actor.firmId, first.row.uploadId);
    const question = questions.find(({ id }) => id === job.input.question);
    if (!question) throw new HubError(409, 'This question was answered or has changed. Nothing was saved.');
    const answer = question.answers[job.input.answer];
    if (!answer) throw new HubError(422, `This question has ${question.answers.length} answers, numbered from 0.`);
    for (const id of new Set(question.files.map(({ import_id }) => import_id))) {
      const open = await openImport(first, first.tx, id);
      let { settings } = open.row;
      for (const { column } of question.files.filter(({ import_id }) => import_id === id)) {
        settings = choosing(open.row, settings, column, readingChoiceFrom(answer.choice));
        await rememberChoice(open, settings, column);
      }
      await runAgain(open, settings);
    }
  }),
);
