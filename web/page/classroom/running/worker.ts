// Runs one student's program, with an engine of its own to play it. The page gets only text and pixels.

import {
  type Effect,
  type PageEvent,
  type Session,
  type VerdictView,
  type View,
  initSync,
  openProgram,
} from "../../../generated/page.js";
import type { CompilerMessage } from "../server.ts";
import { Guest, type GuestListeners } from "./guest.ts";

export interface Program {
  bytes: ArrayBuffer;
  source: string;
  /** The program must give a verdict for this lesson. */
  lesson: number | undefined;
}

/** The same launch always does the same, so a second one can be stopped at the heartbeat where the first got stuck. */
export interface Launch extends Program {
  random: number;
  lastBeat?: number;
}

export interface FrameRequest {
  events: PageEvent[];
  seconds: number;
  isBlank: boolean;
  wantsView: boolean;
}

export interface Frame {
  picture: ImageBitmap;
  view: View | undefined;
  effects: Effect[];
  isMoving: boolean;
  faultLine: number | undefined;
}

/** With no view, there is nothing to show, and the verdict says why. */
export type Opened = { view: View; verdict: VerdictView | undefined } | { view: undefined; verdict: VerdictView };

export type WorkerRequest = { engine: WebAssembly.Module } | { launch: Launch } | { frame: FrameRequest };
export type Reply =
  | { printed: string }
  /** All that has been printed so far is about a maze that is not shown. */
  | { isNewPage: true }
  | { warnings: CompilerMessage[] }
  | { opened: Opened }
  | { frame: Frame }
  | { isAlive: true }
  /** With no number, the page should not expect another heartbeat. */
  | { beat: number | undefined }
  | { hasCrashed: true }
  /** The worker has failed before any of the student's code ran. */
  | { cannotStart: string };

const MAX_PRINTED = { lines: 200, characters: 10_000 };
/** The library prints this form feed when another maze comes on show. */
const NEW_PAGE = 0x0c;
const MAX_PAGES = 100;
const MAX_BYTES_PER_CHARACTER = 4;
const MAX_JSON_LENGTH = 1_000_000;
/** Each heartbeat costs a message. These are enough for the maze on show, where an endless loop nearly always begins. */
const MAX_REPORTED_BEATS = 3000;
const KEEP_ALIVE_MILLISECONDS = 200;

const NOTHING_SHOWN = "The program ended, and showed nothing. Does main call a lesson, .run(draw) or .show()?";
const MAIN_FAILED = "main gave back an error. To read it, write .unwrap() in place of ?.";

/** The program may still print this much. */
const allowance = { ...MAX_PRINTED, isUsedUp: false };
/** With this option the processor paints the canvas, so no drawing can hang the graphics card. */
const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })!;
let pagesLeft = MAX_PAGES;
let hasStarted = false;
let lastKeepAliveAt = 0;
let session: Session | undefined;

function reply(message: Reply, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

function print(bytes: Uint8Array): void {
  if (bytes.length === 1 && bytes[0] === NEW_PAGE) return beginNewPage();
  if (allowance.isUsedUp || bytes.length === 0) return;
  const text = new TextDecoder().decode(bytes.subarray(0, MAX_BYTES_PER_CHARACTER * MAX_PRINTED.characters + 1));
  const lines = text.slice(0, allowance.characters).match(/[^\n]*\n|[^\n]+/g) ?? [];
  const kept = lines.slice(0, allowance.lines).join("");
  allowance.lines -= kept.split("\n").length - 1;
  allowance.characters -= kept.length;
  allowance.isUsedUp = kept !== text;
  reply({ printed: allowance.isUsedUp ? `${kept}\n… The program printed more, which is left out.` : kept });
}

/** A program that does this over and over must not flood the page with messages. */
function beginNewPage(): void {
  if (allowance.characters === MAX_PRINTED.characters || pagesLeft === 0) return;
  pagesLeft--;
  Object.assign(allowance, MAX_PRINTED, { isUsedUp: false });
  reply({ isNewPage: true });
}

function keepAlive(): void {
  if (performance.now() - lastKeepAliveAt < KEEP_ALIVE_MILLISECONDS) return;
  lastKeepAliveAt = performance.now();
  reply({ isAlive: true });
}

function heartbeatListeners(lastBeat: number | undefined): Pick<GuestListeners, "onBeat" | "onStopBeating"> {
  let beats = 0;
  const onBeat = (): boolean => {
    beats++;
    if (beats < MAX_REPORTED_BEATS) reply({ beat: beats });
    if (beats === MAX_REPORTED_BEATS) reply({ beat: undefined });
    return beats !== lastBeat;
  };
  const onStopBeating = (): void => {
    beats++;
    if (beats <= MAX_REPORTED_BEATS) reply({ beat: undefined });
  };
  return { onBeat, onStopBeating };
}

function open({ bytes, source, lesson, random, lastBeat }: Launch): Opened {
  const program = new WebAssembly.Module(bytes);
  const warnings = WebAssembly.Module.customSections(program, "warnings").pop();
  if (warnings) reply({ warnings: JSON.parse(new TextDecoder().decode(warnings)) as CompilerMessage[] });
  try {
    const guest = new Guest(program, { onPrint: print, onAttempt: keepAlive, ...heartbeatListeners(lastBeat) });
    // The engine calls this function when it needs one of the student's functions.
    Object.assign(globalThis, { askProgram: (query: Uint8Array) => guest.ask(query) });
    hasStarted = true;
    const result = guest.runMain(random);
    if (result === 0) return failed("program/shows-nothing", NOTHING_SHOWN);
    if (typeof result === "number") return failed("program/main-failed", MAIN_FAILED);
    session = openProgram(result, source, lesson, random);
    return checkSize({ view: session.view(), verdict: session.verdict() });
  } catch (thrown) {
    if (thrown instanceof WebAssembly.LinkError) return failed("program/forbidden-import", thrown.message);
    if (thrown instanceof Error) throw thrown;
    return checkSize({ view: undefined, verdict: thrown as VerdictView });
  }
}

function failed(id: string, message: string): Opened {
  return { view: undefined, verdict: { passed: false, id, message, line: undefined } };
}

async function drawFrame(session: Session, { events, seconds, isBlank, wantsView }: FrameRequest): Promise<Frame> {
  const { canvas } = context;
  const wasMoving = session.isMoving;
  const effects: Effect[] = [];
  let isResized = false;
  for (const event of events) {
    if (typeof event === "object" && "environment" in event) {
      const [width, height] = event.environment.canvas;
      canvas.width = Math.max(width, 1);
      canvas.height = Math.max(height, 1);
      isResized = true;
    }
    const effect = session.send(event);
    if (effect) effects.push(effect);
  }
  if (wasMoving && session.isMoving) session.tick(seconds);
  session.paint(context as unknown as CanvasRenderingContext2D, isBlank || isResized);
  const needsView = wantsView || wasMoving !== session.isMoving;
  return {
    view: needsView ? checkSize(session.view()) : undefined,
    effects,
    isMoving: session.isMoving,
    faultLine: session.faultLine(),
    picture: await createImageBitmap(canvas),
  };
}

/** The page has to lay out all the text that it gets, so a program must not be able to send too much. */
function checkSize<T>(data: T): T {
  if (JSON.stringify(data).length > MAX_JSON_LENGTH) throw new RangeError("The program has too much to say.");
  return data;
}

async function handle(request: WorkerRequest): Promise<void> {
  if ("engine" in request) {
    initSync({ module: request.engine });
    reply({ isAlive: true });
  } else if ("launch" in request) {
    reply({ opened: open(request.launch) });
  } else if (session) {
    const frame = await drawFrame(session, request.frame);
    reply({ frame }, [frame.picture]);
  }
}

function reportFailure(error: unknown): void {
  reply(hasStarted ? { hasCrashed: true } : { cannotStart: String(error) });
}

onmessage = ({ data }: MessageEvent<WorkerRequest>): void => void handle(data).catch(reportFailure);
