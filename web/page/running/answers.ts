// Lets an engine call the functions of a Python program, which runs in another worker.
//
// The engine cannot wait in the middle of its work. So a query that has no answer yet is noted, and the result of that
// work is thrown away. The page fetches the answers from Python, and sends the same request again with them.

export interface Answer {
  query: Uint8Array;
  reply: Uint8Array;
}

/** The engine needs answers to these queries before it can finish. */
export interface OpenQueries {
  queries: Uint8Array[];
}

/** From now on the engine gets these answers. Each query that it asks in vain is added to the list that this returns. */
export function answerFrom(answers: Answer[]): Uint8Array[] {
  const replies = new Map<string, Uint8Array | undefined>(answers.map(({ query, reply }) => [query.join(), reply]));
  const unanswered: Uint8Array[] = [];
  const askProgram = (query: Uint8Array): Uint8Array | undefined => {
    const key = query.join();
    if (!replies.has(key)) {
      replies.set(key, undefined);
      unanswered.push(query.slice());
    }
    return replies.get(key);
  };
  Object.assign(globalThis, { askProgram });
  return unanswered;
}
