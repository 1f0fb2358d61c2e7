// Plays one session on the canvas: it draws the frames, runs the tasks, and keeps the view up to date.

import { prefersReducedMotion } from "./display.ts";
import { type Effect, type PageEvent, type Session, type View, catchPageError } from "./engine.ts";
import { type JobRunner, fetchWorker } from "./job-runner.ts";
import type { JobResult } from "./worker.ts";

/** While the animation plays, the text changes at most this often. */
export const VIEW_INTERVAL_MILLISECONDS = { normal: 150, fast: 500 };
/** When more steps than this pass between two views, the text is only a sample anyway, and the play counts as fast. */
const FAST_STEPS = 100;
/** With this limit, a page that was hidden goes on where it stopped. */
const MAX_FRAME_SECONDS = 0.25;
const RETRY_MILLISECONDS = 2000;

export interface LabListeners {
  onView: () => void;
  onEffect: (effect: Effect) => void;
}

/** A session that has the canvas. It runs in the page itself, or in a worker. */
export interface Lab {
  readonly view: View;
  /** Returns whether the event meant anything. */
  send(event: PageEvent): boolean;
  /** Call this when the canvas has lost its picture, or has a new font. */
  repaint(): void;
  close(): void;
}

export class LocalLab implements Lab {
  view: View;
  private frameRequest: number | undefined;
  private isBlank = true;
  private isViewStale = true;
  private lastFrameAt: number | undefined;
  private lastViewAt = 0;
  private isClosed = false;
  private retryTimer: number | undefined;

  constructor(
    readonly session: Session,
    private readonly context: CanvasRenderingContext2D,
    private readonly jobs: JobRunner,
    private readonly listeners: LabListeners,
  ) {
    if (prefersReducedMotion() && session.isMoving) session.send({ seek: Math.ceil(session.position) });
    this.view = session.view();
    this.requestFrame();
  }

  send(event: PageEvent): boolean {
    if (this.isClosed) return false;
    const effect = this.session.send(event);
    if (effect?.kind === "unhandled") return false;
    // A render before the next frame must not show a box with less text than has been typed in it.
    if (typeof event === "object" && "type" in event) this.view = this.session.view();
    this.isViewStale = true;
    this.requestFrame();
    if (effect) this.listeners.onEffect(effect);
    return true;
  }

  repaint(): void {
    this.isBlank = true;
    this.requestFrame();
  }

  /** This does not call the engine, which may have crashed. */
  close(): void {
    this.isClosed = true;
    this.jobs.cancel();
    clearTimeout(this.retryTimer);
    if (this.frameRequest !== undefined) cancelAnimationFrame(this.frameRequest);
  }

  private requestFrame(): void {
    if (!this.isClosed) this.frameRequest ??= requestAnimationFrame((now) => this.drawFrame(now));
  }

  private drawFrame(now: number): void {
    const { session } = this;
    this.frameRequest = undefined;
    const wasMoving = session.isMoving;
    if (wasMoving) session.tick(frameSeconds(this.lastFrameAt, now));
    session.paint(this.context, this.isBlank);
    this.isBlank = false;
    this.lastFrameAt = session.isMoving ? now : undefined;
    if (session.isMoving) this.requestFrame();
    if (this.isViewStale || this.isViewDue(now) || wasMoving !== session.isMoving) this.updateView(now);
  }

  private isViewDue(now: number): boolean {
    const steps = Math.abs(Math.ceil(this.session.position) - this.view.step);
    const interval = steps > FAST_STEPS ? VIEW_INTERVAL_MILLISECONDS.fast : VIEW_INTERVAL_MILLISECONDS.normal;
    return steps > 0 && now - this.lastViewAt >= interval;
  }

  private updateView(now: number): void {
    this.updateTask();
    this.view = this.session.view();
    this.lastViewAt = now;
    this.isViewStale = false;
    this.listeners.onView();
  }

  private updateTask(): void {
    const job = this.session.changedTask();
    if (job === undefined) return;
    if (job.length === 0) this.jobs.cancel();
    else this.jobs.start(job, { onEnd: (result) => this.finishTask(result) });
  }

  private finishTask(result: JobResult): void {
    const { session } = this;
    const error = catchPageError(() =>
      "output" in result
        ? session.finishTask(result.output.bytes, "", false)
        : session.finishTask(undefined, result.error, result.isTemporary ?? false),
    );
    if ("error" in result && result.isTemporary) this.waitForTheNetwork();
    this.isViewStale = true;
    if (error) this.listeners.onEffect({ kind: "fail", with: error.message });
    else this.requestFrame();
  }

  /** The preview comes by itself as soon as the worker can be fetched. */
  private waitForTheNetwork(): void {
    clearTimeout(this.retryTimer);
    if (this.isClosed) return;
    const retry = (): void => {
      fetchWorker().then(
        () => this.send("retryPreview"),
        () => this.waitForTheNetwork(),
      );
    };
    this.retryTimer = window.setTimeout(retry, RETRY_MILLISECONDS);
  }
}

/** Returns how far the animation should advance in this frame. */
export function frameSeconds(lastFrameAt: number | undefined, now: number): number {
  if (lastFrameAt === undefined) return 0;
  return Math.min((now - lastFrameAt) / 1000, MAX_FRAME_SECONDS);
}
