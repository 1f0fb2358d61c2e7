// The page's one canvas: its size, and what the mouse and the fingers do on it.

import type { PageEvent, View } from "./engine.ts";

type Point = [x: number, y: number];

/** A press that moves fewer CSS pixels than this is a tap. */
const MAX_TAP_DISTANCE = 8;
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
  private readonly holderObserver = new ResizeObserver(() => this.resize());
  private pressedAt: Point = [0, 0];
  private isTap = false;
  /** In Walk and Edit, one finger begins to drag as soon as its press is no longer a tap. */
  private drag: "none" | "ready" | "begun" = "none";

  constructor(private readonly listeners: CanvasListeners) {
    const { element } = this;
    element.setAttribute("role", "img");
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

  /** Moves the canvas into this element, which it fills from then on. */
  moveInto(holder: HTMLElement): void {
    holder.append(this.element);
    this.holderObserver.disconnect();
    this.holderObserver.observe(holder);
    this.resize();
  }

  /** The canvas covers a whole number of the screen's pixels. If it were stretched, one row of walls would be thinner. */
  private resize(): void {
    const { element } = this;
    const room = element.parentElement?.getBoundingClientRect();
    const width = Math.floor((room?.width ?? 0) * devicePixelRatio);
    const height = Math.floor((room?.height ?? 0) * devicePixelRatio);
    if (width === 0 || height === 0) return;
    element.style.width = `${width / devicePixelRatio}px`;
    element.style.height = `${height / devicePixelRatio}px`;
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
    this.endDrag();
    if (this.isTap && !event.shiftKey && this.listeners.view()?.takesDrags) this.drag = "ready";
  }

  private onPointerMove(event: PointerEvent): void {
    const from = this.pointers.get(event.pointerId);
    const to = this.positionOf(event);
    if (!from) return this.listeners.send({ pointAt: toPixels(to) });
    this.pointers.set(event.pointerId, to);
    if (distance(this.pressedAt, to) >= MAX_TAP_DISTANCE) this.isTap = false;

    const otherFinger = [...this.pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (otherFinger) this.pinch(otherFinger, from, to);
    else if (this.drag !== "none") this.dragTo(to);
    else this.listeners.send({ pan: toPixels(offset(from, to)) });
  }

  private onPointerUp(event: PointerEvent): void {
    this.endDrag();
    const wasDown = this.pointers.delete(event.pointerId);
    if (wasDown && this.isTap) {
      this.listeners.send({ pointAt: toPixels(this.positionOf(event)) });
      this.listeners.send("click");
    }
  }

  private onPointerCancel(event: PointerEvent): void {
    this.pointers.delete(event.pointerId);
    this.endDrag();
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
    // On a phone and beside a lesson, the wheel scrolls the page.
    if (!event.ctrlKey && this.element.closest(".compact")) return;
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
  }

  private dragTo(to: Point): void {
    if (this.isTap) return;
    if (this.drag === "ready") this.listeners.send({ drag: toPixels(this.pressedAt) });
    this.drag = "begun";
    this.listeners.send({ drag: toPixels(to) });
    this.listeners.send({ pointAt: toPixels(to) });
  }

  private endDrag(): void {
    if (this.drag === "begun") this.listeners.send("endDrag");
    this.drag = "none";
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
