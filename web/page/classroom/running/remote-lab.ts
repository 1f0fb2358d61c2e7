// Shows a session that lives in a worker: inputs go there, and each frame comes back as a picture.

import { isALabKey } from "../../../generated/page.js";
import { prefersStillness } from "../../display.ts";
import type { Finding, PageEvent, View } from "../../engine.ts";
import { LONGEST_FRAME_SECONDS, type LabListeners, type Showing, WORDS_MILLISECONDS } from "../../lab.ts";
import type { Runner } from "./runner.ts";

interface RemoteListeners extends LabListeners {
  onFaultLine: (line: number | undefined) => void;
  onEnd: (ending: Finding) => void;
}

export class RemoteLab implements Showing {
  private inputs: PageEvent[] = [];
  private isBlank = true;
  private isDrawing = false;
  private isClosed = false;
  private lastFrameAt: number | undefined;
  private lastViewAt = 0;

  constructor(
    public view: View,
    private readonly runner: Runner,
    private readonly context: CanvasRenderingContext2D,
    private readonly listeners: RemoteListeners,
  ) {
    if (prefersStillness() && view.isPlaying) this.inputs.push({ seek: view.step });
  }

  send(input: PageEvent): boolean {
    if (typeof input === "object" && "key" in input && !isALabKey(input.key.key)) return false;
    this.inputs.push(input);
    this.wake();
    return true;
  }

  repaint(): void {
    this.isBlank = true;
    this.wake();
  }

  close(): void {
    this.isClosed = true;
    this.runner.dismiss();
  }

  /** One frame at a time, so a slow program makes fewer frames and no queue. */
  private wake(): void {
    if (!this.isDrawing) requestAnimationFrame((now) => void this.draw(now));
    this.isDrawing = true;
  }

  private async draw(now: number): Promise<void> {
    if (this.isClosed) return;
    const { inputs, isBlank } = this;
    [this.inputs, this.isBlank] = [[], false];
    const seconds = Math.min((now - (this.lastFrameAt ?? now)) / 1000, LONGEST_FRAME_SECONDS);
    const wantsView = inputs.length > 0 || now - this.lastViewAt >= WORDS_MILLISECONDS.following;
    const reply = await this.runner.frame({ inputs, seconds, isBlank, wantsView });
    if (this.isClosed) return;
    if ("ending" in reply) return this.listeners.onEnd(reply.ending);
    const { picture, view, errands, isMoving, faultLine } = reply.frame;
    this.context.resetTransform();
    this.context.drawImage(picture, 0, 0);
    picture.close();
    [this.isDrawing, this.lastFrameAt] = [false, isMoving ? now : undefined];
    if (isMoving || this.isBlank || this.inputs.length > 0) this.wake();
    if (view) {
      [this.view, this.lastViewAt] = [view, now];
      this.listeners.onFaultLine(faultLine);
      this.listeners.onView();
    }
    errands.forEach(this.listeners.onErrand);
  }
}
