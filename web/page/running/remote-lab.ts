// Shows a session that runs in a worker. Events go to the worker, and each frame comes back as a picture.

import { isALabKey } from "../../generated/page.js";
import { prefersReducedMotion } from "../display.ts";
import type { PageEvent, VerdictView, View } from "../engine.ts";
import { type Lab, type LabListeners, VIEW_INTERVAL_MILLISECONDS, frameSeconds } from "../lab.ts";
import type { Runner } from "./runner.ts";
import type { Frame } from "./worker.ts";

interface RemoteLabListeners extends LabListeners {
  onLines: (lines: Pick<Frame, "faultLine" | "nextLine">) => void;
  onEvent: (event: PageEvent) => void;
  /** The program has crashed or timed out. */
  onEnd: (verdict: VerdictView) => void;
}

export class RemoteLab implements Lab {
  /** These events wait for the next frame. */
  private events: PageEvent[] = [];
  private isBlank = true;
  private isFramePending = false;
  private isClosed = false;
  private lastFrameAt: number | undefined;
  private lastViewAt = 0;

  constructor(
    public view: View,
    private readonly runner: Runner,
    private readonly context: CanvasRenderingContext2D,
    private readonly listeners: RemoteLabListeners,
  ) {
    if (prefersReducedMotion() && view.isPlaying) this.events.push({ seek: view.step });
  }

  send(event: PageEvent): boolean {
    if (typeof event === "object" && "key" in event && !isALabKey(event.key.key)) return false;
    this.events.push(event);
    this.listeners.onEvent(event);
    this.requestFrame();
    return true;
  }

  repaint(): void {
    this.isBlank = true;
    this.requestFrame();
  }

  close(): void {
    this.isClosed = true;
    this.runner.stop();
  }

  /** Only one frame is pending at a time, so a slow program makes fewer frames and no queue. */
  private requestFrame(): void {
    if (this.isFramePending) return;
    this.isFramePending = true;
    requestAnimationFrame((now) => void this.fetchFrame(now));
  }

  private async fetchFrame(now: number): Promise<void> {
    if (this.isClosed) return;
    const { events, isBlank } = this;
    this.events = [];
    this.isBlank = false;
    const seconds = frameSeconds(this.lastFrameAt, now);
    const wantsView = events.length > 0 || now - this.lastViewAt >= VIEW_INTERVAL_MILLISECONDS.normal;
    const reply = await this.runner.frame({ events, seconds, isBlank, wantsView });
    if (this.isClosed) return;
    if ("ended" in reply) this.listeners.onEnd(reply.ended);
    else this.showFrame(reply.frame, now);
  }

  private showFrame({ picture, view, effects, isMoving, faultLine, nextLine }: Frame, now: number): void {
    this.context.resetTransform();
    this.context.drawImage(picture, 0, 0);
    picture.close();
    this.isFramePending = false;
    this.lastFrameAt = isMoving ? now : undefined;
    if (isMoving || this.isBlank || this.events.length > 0) this.requestFrame();
    if (view) {
      this.view = view;
      this.lastViewAt = now;
      this.listeners.onLines({ faultLine, nextLine });
      this.listeners.onView();
    }
    for (const effect of effects) this.listeners.onEffect(effect);
  }
}
