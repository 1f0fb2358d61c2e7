// One session on the screen: its frames, its tasks, and the view that the parts show.

import { prefersStillness } from "./display.ts";
import { type Errand, type PageEvent, type Session, type View, orRefusal } from "./engine.ts";
import type { Helper } from "./helper.ts";

/** While it plays, the words change at most this often. Past `RACING_STEPS` at a time they are only a sample anyway. */
export const WORDS_MILLISECONDS = { following: 150, racing: 500 };
const RACING_STEPS = 100;
/** A page that was out of sight goes on where it was. */
export const LONGEST_FRAME_SECONDS = 0.25;

export interface LabListeners {
  onView: () => void;
  onErrand: (errand: Errand) => void;
}

/** Whatever has the canvas: a session here, or one in a worker. */
export interface Showing {
  readonly view: View;
  /** Says whether the input meant anything. */
  send(input: PageEvent): boolean;
  /** The canvas has lost its picture, or has a new font. */
  repaint(): void;
  close(): void;
}

export class Lab implements Showing {
  view: View;
  private frame: number | undefined;
  private isBlank = true;
  private isStale = true;
  private lastFrameAt: number | undefined;
  private lastViewAt = 0;
  private isClosed = false;

  constructor(
    readonly session: Session,
    private readonly context: CanvasRenderingContext2D,
    private readonly helper: Helper,
    private readonly listeners: LabListeners,
  ) {
    if (prefersStillness() && session.isMoving) {
      session.send({ seek: Math.ceil(session.position) });
    }
    this.view = session.view();
    this.wake();
  }

  send(input: PageEvent): boolean {
    if (this.isClosed) return false;
    const errand = this.session.send(input);
    if (errand?.kind === "passOn") return false;
    // A box must never be shown with less than has been typed in it.
    if (typeof input === "object" && "type" in input) this.view = this.session.view();
    this.isStale = true;
    this.wake();
    if (errand) this.listeners.onErrand(errand);
    return true;
  }

  repaint(): void {
    this.isBlank = true;
    this.wake();
  }

  /** It calls nothing of the engine, which may have crashed. */
  close(): void {
    this.isClosed = true;
    this.helper.cancel();
    cancelAnimationFrame(this.frame ?? 0);
  }

  private wake(): void {
    if (!this.isClosed) this.frame ??= requestAnimationFrame((now) => this.draw(now));
  }

  private draw(now: number): void {
    const { session } = this;
    this.frame = undefined;
    const wasMoving = session.isMoving;
    if (wasMoving) session.tick(Math.min((now - (this.lastFrameAt ?? now)) / 1000, LONGEST_FRAME_SECONDS));
    session.paint(this.context, this.isBlank);
    this.isBlank = false;
    this.lastFrameAt = session.isMoving ? now : undefined;
    if (session.isMoving) this.wake();

    const steps = Math.abs(Math.ceil(session.position) - this.view.step);
    const isDue =
      steps > 0 && now - this.lastViewAt >= WORDS_MILLISECONDS[steps > RACING_STEPS ? "racing" : "following"];
    if (this.isStale || isDue || wasMoving !== session.isMoving) {
      this.startTask();
      [this.view, this.lastViewAt, this.isStale] = [session.view(), now, false];
      this.listeners.onView();
    }
  }

  private startTask(): void {
    const job = this.session.changedTask();
    if (job?.length === 0) this.helper.cancel();
    if (!job?.length) return;
    this.helper.start(job, {
      onEnd: (outcome) => {
        const [bytes, failure] = "made" in outcome ? [outcome.made.bytes, ""] : [undefined, outcome.refusal];
        const refusal = orRefusal(() => this.session.finishTask(bytes, failure));
        this.isStale = true;
        if (refusal) this.listeners.onErrand({ kind: "refuse", with: refusal.sentence });
        else this.wake();
      },
    });
  }
}
