// The page's one canvas: its size, and what the mouse and the fingers do on it.

import type { PageEvent, View } from "./engine.ts";

type Point = [x: number, y: number];

/** A press that moves fewer CSS pixels than this is a tap. */
const MAX_TAP_DISTANCE = 8;
const MIN_SWIPE_DISTANCE = 28;
const WHEEL_PIXELS_TO_DOUBLE = 200;
const PIXELS_PER_WHEEL_LINE = 30;
/** A pinch on a trackpad arrives as a wheel event with Ctrl, and with much smaller numbers. */
const TRACKPAD_PINCH_FACTOR = 3;

interface CanvasListeners {
  view: () => View | undefined;
  send: (event: PageEvent) => void;
  /** The canvas has lost its picture. */
  onBlank: () => void;
}

export class Canvas {
  readonly element = document.createElement("canvas");
  readonly context = this.element.getContext("2d") as CanvasRenderingContext2D;
  /** The last position of each pointer that is down, in CSS pixels. */
  private readonly pointers = new Map<number, Point>();
  private pressedAt: Point = [0, 0];
  private isTap = false;
  /** One press makes at most one swipe, and a pinch makes none. */
  private canSwipe = false;
  /** In Edit, one finger starts to draw as soon as its press is no longer a tap. */
  private pencil: "up" | "ready" | "drawing" = "up";

  constructor(private readonly listeners: CanvasListeners) {
    const { element } = this;
    element.setAttribute("role", "img");
    new ResizeObserver(() => this.resize()).observe(element);
    addEventListener("resize", () => this.resize());
    element.addEventListener("contextrestored", listeners.onBlank);
    element.addEventListener("pointerdown", (event) => this.onPointerDown(event));
    element.addEventListener("pointermove", (event) => this.onPointerMove(event));
    element.addEventListener("pointerup", (event) => this.onPointerUp(event));
    element.addEventListener("pointercancel", (event) => this.onPointerCancel(event));
    element.addEventListener("pointerleave", () => listeners.send({ pointAt: undefined }));
    element.addEventListener("wheel", (event) => this.onWheel(event), { passive: false });
    element.addEventListener("touchmove", (event) => this.onTouchMove(event), { passive: false });
  }

  /** Gives the canvas one pixel for each pixel of the screen that it covers. */
  resize(): void {
    const { element } = this;
    const width = Math.round(element.clientWidth * devicePixelRatio);
    const height = Math.round(element.clientHeight * devicePixelRatio);
    if (width === 0 || height === 0) return;
    if (width === element.width && height === element.height) return;
    element.width = width;
    element.height = height;
    this.listeners.onBlank();
  }

  private onPointerDown(event: PointerEvent): void {
    if (event.button !== 0) return;
    this.element.setPointerCapture(event.pointerId);
    this.pressedAt = this.positionOf(event);
    this.pointers.set(event.pointerId, this.pressedAt);
    this.isTap = this.pointers.size === 1;
    this.canSwipe = true;
    this.liftPencil();
    if (this.isTap && !event.shiftKey && this.listeners.view()?.words?.editing) this.pencil = "ready";
  }

  private onPointerMove(event: PointerEvent): void {
    const from = this.pointers.get(event.pointerId);
    const to = this.positionOf(event);
    if (!from) return this.listeners.send({ pointAt: toPixels(to) });
    this.pointers.set(event.pointerId, to);
    if (distance(this.pressedAt, to) >= MAX_TAP_DISTANCE) this.isTap = false;

    const otherFinger = [...this.pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (otherFinger) this.pinch(otherFinger, from, to);
    else if (this.pencil !== "up") this.draw(to);
    else if (this.listeners.view()?.isWalking && event.pointerType !== "mouse") this.swipe(to);
    else this.listeners.send({ pan: toPixels(offset(from, to)) });
  }

  private onPointerUp(event: PointerEvent): void {
    this.liftPencil();
    const wasDown = this.pointers.delete(event.pointerId);
    if (wasDown && this.isTap) {
      this.listeners.send({ pointAt: toPixels(this.positionOf(event)) });
      this.listeners.send("click");
    }
  }

  private onPointerCancel(event: PointerEvent): void {
    this.pointers.delete(event.pointerId);
    this.liftPencil();
  }

  /**
   * Two fingers that also drift up or down would scroll the page, and end the pinch. And Chromium takes a quick stroke
   * for a fling, which the next tap on a button would only stop. So the browser must not handle these touches.
   */
  private onTouchMove(event: TouchEvent): void {
    const isOurs = event.touches.length > 1 || getComputedStyle(this.element).touchAction === "none";
    if (isOurs && !this.isTap) event.preventDefault();
  }

  private onWheel(event: WheelEvent): void {
    // In the stacked layout, the wheel scrolls the page.
    if (!event.ctrlKey && this.element.closest(".stacked")) return;
    event.preventDefault();
    let pixels = event.deltaY;
    if (event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL) pixels *= PIXELS_PER_WHEEL_LINE;
    if (event.ctrlKey) pixels *= TRACKPAD_PINCH_FACTOR;
    const doublings = Math.max(-1, Math.min(1, -pixels / WHEEL_PIXELS_TO_DOUBLE));
    this.listeners.send({ zoom: { at: toPixels(this.positionOf(event)), factor: 2 ** doublings } });
  }

  private pinch(otherFinger: Point, from: Point, to: Point): void {
    const middle: Point = [(from[0] + otherFinger[0]) / 2, (from[1] + otherFinger[1]) / 2];
    const factor = distance(otherFinger, to) / Math.max(distance(otherFinger, from), 1);
    this.listeners.send({ zoom: { at: toPixels(middle), factor } });
    // The middle moves half as far as one finger does.
    const [across, down] = offset(from, to);
    this.listeners.send({ pan: toPixels([across / 2, down / 2]) });
    this.canSwipe = false;
  }

  private draw(to: Point): void {
    if (this.isTap) return;
    if (this.pencil === "ready") this.listeners.send({ drag: toPixels(this.pressedAt) });
    this.pencil = "drawing";
    this.listeners.send({ drag: toPixels(to) });
    this.listeners.send({ pointAt: toPixels(to) });
  }

  private liftPencil(): void {
    if (this.pencil === "drawing") this.listeners.send("endDrag");
    this.pencil = "up";
  }

  private swipe(to: Point): void {
    if (!this.canSwipe || distance(this.pressedAt, to) < MIN_SWIPE_DISTANCE) return;
    const [across, down] = offset(this.pressedAt, to);
    if (Math.abs(across) > Math.abs(down)) this.listeners.send({ swipe: across > 0 ? "right" : "left" });
    else this.listeners.send({ swipe: down > 0 ? "down" : "up" });
    this.canSwipe = false;
  }

  private positionOf(event: MouseEvent): Point {
    const { left, top } = this.element.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }
}

/** Converts CSS pixels to the canvas's pixels. */
function toPixels([x, y]: Point): Point {
  return [x * devicePixelRatio, y * devicePixelRatio];
}

function offset(from: Point, to: Point): Point {
  return [to[0] - from[0], to[1] - from[1]];
}

function distance(from: Point, to: Point): number {
  return Math.hypot(...offset(from, to));
}
