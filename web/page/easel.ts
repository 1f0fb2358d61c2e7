// The one canvas: its size, and what the mouse and the fingers do on it.

import type { PageEvent, View, Way } from "./engine.ts";

type Place = [number, number];

/** In CSS pixels. A press that moves less is a tap. */
const TAP_REACH = 8;
const SWIPE_LENGTH = 28;
const WHEEL_PIXELS_TO_DOUBLE = 200;

interface EaselListeners {
  view: () => View | undefined;
  send: (input: PageEvent) => void;
  onBlank: () => void;
}

export class Easel {
  readonly canvas = document.createElement("canvas");
  readonly context = this.canvas.getContext("2d") as CanvasRenderingContext2D;
  /** Where each finger that is down was last, in CSS pixels. */
  private readonly fingers = new Map<number, Place>();
  /** Where the press or the last swipe began. */
  private origin: Place = [0, 0];
  private isTap = false;
  /** In Edit, one finger draws, from the moment that its press is no tap. */
  private pencil: "up" | "ready" | "drawing" = "up";

  constructor(private readonly listeners: EaselListeners) {
    const { canvas } = this;
    canvas.setAttribute("role", "img");
    new ResizeObserver(() => this.fit()).observe(canvas);
    addEventListener("resize", () => this.fit());
    canvas.addEventListener("contextrestored", listeners.onBlank);
    canvas.addEventListener("pointerdown", (event) => this.press(event));
    canvas.addEventListener("pointermove", (event) => this.move(event));
    canvas.addEventListener("pointerup", (event) => this.release(event));
    canvas.addEventListener("pointercancel", (event) => {
      this.fingers.delete(event.pointerId);
      this.lift();
    });
    canvas.addEventListener("pointerleave", () => listeners.send({ pointAt: undefined }));
    canvas.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    canvas.addEventListener("touchmove", (event) => this.keepFromBrowser(event), { passive: false });
  }

  /**
   * Two fingers that also drift up or down would scroll the page, and end the pinch. And Chromium takes a quick stroke
   * for a fling, which the next tap on a button would only stop.
   */
  private keepFromBrowser(event: TouchEvent): void {
    const isOurs = event.touches.length > 1 || getComputedStyle(this.canvas).touchAction === "none";
    if (isOurs && !this.isTap) event.preventDefault();
  }

  fit(): void {
    const { canvas } = this;
    const [width, height] = this.inPixels([canvas.clientWidth, canvas.clientHeight]).map(Math.round) as Place;
    if (width > 0 && height > 0 && (width !== canvas.width || height !== canvas.height)) {
      Object.assign(canvas, { width, height });
      this.listeners.onBlank();
    }
  }

  private press(event: PointerEvent): void {
    if (event.button !== 0) return;
    this.canvas.setPointerCapture(event.pointerId);
    this.origin = this.placeOf(event);
    this.fingers.set(event.pointerId, this.origin);
    this.isTap = this.fingers.size === 1;
    this.lift();
    if (this.isTap && !event.shiftKey && this.listeners.view()?.words?.editing) this.pencil = "ready";
  }

  private lift(): void {
    if (this.pencil === "drawing") this.listeners.send("lift");
    this.pencil = "up";
  }

  private draw(event: PointerEvent): void {
    if (this.isTap) return;
    if (this.pencil === "ready") this.listeners.send({ drag: this.inPixels(this.origin) });
    this.pencil = "drawing";
    this.listeners.send({ drag: this.inPixels(this.placeOf(event)) });
    this.listeners.send({ pointAt: this.inPixels(this.placeOf(event)) });
  }

  private move(event: PointerEvent): void {
    const [to, from] = [this.placeOf(event), this.fingers.get(event.pointerId)];
    const { send, view } = this.listeners;
    if (!from) return send({ pointAt: this.inPixels(to) });
    this.fingers.set(event.pointerId, to);
    this.isTap &&= distance(this.origin, to) < TAP_REACH;
    const other = [...this.fingers].find(([id]) => id !== event.pointerId)?.[1];
    const [across, down] = [to[0] - from[0], to[1] - from[1]];
    if (other) {
      const factor = distance(other, to) / Math.max(distance(other, from), 1);
      send({ zoom: { at: this.inPixels([(from[0] + other[0]) / 2, (from[1] + other[1]) / 2]), factor } });
      send({ pan: this.inPixels([across / 2, down / 2]) });
      this.origin = [NaN, NaN];
    } else if (this.pencil !== "up") {
      this.draw(event);
    } else if (view()?.isWalking && event.pointerType !== "mouse") {
      this.swipe(to);
    } else {
      send({ pan: this.inPixels([across, down]) });
    }
  }

  /** One swipe is one step, so it ends here until the finger is lifted. */
  private swipe(to: Place): void {
    const [across, down] = [to[0] - this.origin[0], to[1] - this.origin[1]];
    if (!(distance(this.origin, to) >= SWIPE_LENGTH)) return;
    const [level, upright]: [Way, Way] = [across > 0 ? "right" : "left", down > 0 ? "down" : "up"];
    this.listeners.send({ swipe: Math.abs(across) > Math.abs(down) ? level : upright });
    this.origin = [NaN, NaN];
  }

  private release(event: PointerEvent): void {
    this.lift();
    if (this.fingers.delete(event.pointerId) && this.isTap) {
      this.listeners.send({ pointAt: this.inPixels(this.placeOf(event)) });
      this.listeners.send("click");
    }
  }

  /** Where the page itself scrolls, the wheel is left to it. A pinch on a trackpad comes as the wheel with Ctrl. */
  private wheel(event: WheelEvent): void {
    if (!event.ctrlKey && this.canvas.closest(".stacked")) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30) * (event.ctrlKey ? 3 : 1);
    const factor = 2 ** Math.max(-1, Math.min(1, -pixels / WHEEL_PIXELS_TO_DOUBLE));
    this.listeners.send({ zoom: { at: this.inPixels(this.placeOf(event)), factor } });
  }

  private placeOf({ clientX, clientY }: MouseEvent): Place {
    const { left, top } = this.canvas.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  private inPixels([x, y]: Place): Place {
    return [x * devicePixelRatio, y * devicePixelRatio];
  }
}

function distance([x1, y1]: Place, [x2, y2]: Place): number {
  return Math.hypot(x2 - x1, y2 - y1);
}
