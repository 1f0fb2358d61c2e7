// The parts of the classroom, by number and by address.

/** It is kept and compiled as this lesson. */
export const SKETCH = 0;
export const TEACHERS_PAGE = /^#(board|projector|work=(\w+)\/(\d+))$/;

export function titleOf(lesson: number): string {
  return lesson === SKETCH ? "the sketch" : `lesson ${lesson}`;
}

/** Its name after `#lesson=`. */
export function pageOf(lesson: number): string {
  return lesson === SKETCH ? "start" : String(lesson);
}
