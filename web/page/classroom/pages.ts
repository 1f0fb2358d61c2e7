// The numbers, titles and addresses of the classroom's pages.

/** The free sketch is saved and compiled as the lesson with this number. */
export const SKETCH = 0;
/** The groups are the page's name and, for a student's work, the student's id and the lesson. */
export const TEACHER_ADDRESS = /^#(board|projector|work=(\w+)\/(\d+))$/;

export function lessonTitle(lesson: number): string {
  return lesson === SKETCH ? "the sketch" : `lesson ${lesson}`;
}

/** Returns what follows `#lesson=` in the lesson's address. */
export function lessonPageName(lesson: number): string {
  return lesson === SKETCH ? "start" : String(lesson);
}
