/** About 6,000 tokens, which small models' contexts hold too. A question with a long shortlist or list is over 2,000. */
const CHARACTERS_A_CALL = 24_000;
/** Each question also needs an answer, and writing those is what takes the time. */
const LEAST_CHARACTERS = 600;

/** Asks all questions at once, in as many calls as their text needs. */
export async function askInBatches<Question, Answer>(
  questions: Question[],
  ask: (batch: Question[]) => Promise<Answer[]>,
): Promise<Answer[]> {
  const batches: Question[][] = [];
  let room = 0;
  for (const question of questions) {
    const size = Math.max(JSON.stringify(question).length, LEAST_CHARACTERS);
    if (size > room) {
      batches.push([]);
      room = CHARACTERS_A_CALL;
    }
    batches.at(-1)?.push(question);
    room -= size;
  }
  return (await Promise.all(batches.map(ask))).flat();
}
