// Plays one student's program with an engine of its own. The page gets only text and pixels.
// A compiled program runs here too. A Python program runs in a sandbox, and only its replies come here.

import {
  type Effect,
  type PageEvent,
  type Session,
  type VerdictView,
  type View,
  initSync,
  openProgram,
} from "../../generated/page.js";
import type { CompilerMessage } from "../classroom/server.ts";
import { type Answer, type OpenQueries, answerFrom } from "./answers.ts";
import { type CompiledProgram, Guest, type GuestListeners } from "./guest.ts";
import { type PrintedText, PrintLimiter } from "./printing.ts";

export interface Program {
  /** This is a compiled program, or the first reply of a Python program. */
  code: CompiledProgram | { reply: Uint8Array };
  source: string;
  /** The program must give a verdict for this lesson. */
  lesson: string | undefined;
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
  /** This line runs next, while the student steps through the program. */
  nextLine: number | undefined;
}

/** With no view, there is nothing to show, and the verdict says why. */
export type Opened = { view: View; verdict: VerdictView | undefined } | { view: undefined; verdict: VerdictView };

/** Only the requests about a Python program have answers. */
export type ProgramRequest = ({ launch: Launch } | { frame: FrameRequest }) & { answers?: Answer[] };
export type WorkerRequest = { engine: WebAssembly.Module } | ProgramRequest;
export type Reply =
  | PrintedText
  | OpenQueries
  | { warnings: CompilerMessage[] }
  | { opened: Opened }
  | { frame: Frame }
  | { isAlive: true }
  /** With no number, the page should not expect another heartbeat. */
  | { beat: number | undefined }
  | { hasCrashed: true }
  /** The worker has failed before any of the student's code ran. */
  | { cannotStart: string };

const MAX_JSON_LENGTH = 1_000_000;
/** Each heartbeat costs a message. These are enough for the maze on show, where an endless loop nearly always begins. */
const MAX_REPORTED_BEATS = 3000;
const KEEP_ALIVE_MILLISECONDS = 200;

const NOTHING_SHOWN = "The program ended, and showed nothing. Does main call a lesson, .run(draw) or .show()?";
const MAIN_FAILED = "main gave back an error. To read it, write .unwrap() in place of ?.";

const printer = new PrintLimiter(reply);
/** With this option the processor paints the canvas, so no drawing can hang the graphics card. */
const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })!;
let hasStarted = false;
let lastKeepAliveAt = 0;
let session: Session | undefined;

function reply(message: Reply, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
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

/** Returns the program's first reply, or its exit status if it sent none. */
function runCompiled(code: CompiledProgram, lastBeat: number | undefined): Uint8Array | number {
  const program = new WebAssembly.Module(code.bytes);
  const warnings = WebAssembly.Module.customSections(program, "warnings").pop();
  if (warnings) reply({ warnings: JSON.parse(new TextDecoder().decode(warnings)) as CompilerMessage[] });
  const onPrint = (text: Uint8Array): void => printer.print(text);
  const guest = new Guest(program, { onPrint, onAttempt: keepAlive, ...heartbeatListeners(lastBeat) });
  // The engine calls this function when it needs one of the student's functions.
  Object.assign(globalThis, { askProgram: (query: Uint8Array) => guest.ask(query) });
  hasStarted = true;
  return guest.runMain(code);
}

function open(launch: Launch): Opened {
  const { code, source, lesson, random } = launch;
  try {
    hasStarted = "reply" in code;
    const result = "reply" in code ? code.reply : runCompiled(code, launch.lastBeat);
    if (result === 0) return failed("program/shows-nothing", NOTHING_SHOWN);
    if (typeof result === "number") return failed("program/main-failed", MAIN_FAILED);
    session?.free();
    session = undefined;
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

/** Passes the events and the time to the session. */
function advance(session: Session, { events, seconds }: FrameRequest): Effect[] {
  const wasMoving = session.isMoving;
  const effects = events.flatMap((event) => session.send(event) ?? []);
  if (wasMoving && session.isMoving) session.tick(seconds);
  return effects;
}

/** Returns whether the canvas has got a new size, which wipes it. */
function resizeCanvas(events: PageEvent[]): boolean {
  const event = events.findLast((event) => typeof event === "object" && "environment" in event);
  if (!event) return false;
  const [width, height] = event.environment.canvas;
  context.canvas.width = Math.max(width, 1);
  context.canvas.height = Math.max(height, 1);
  return true;
}

async function drawFrame(current: Session, request: FrameRequest, answers: Answer[] | undefined): Promise<void> {
  const wasMoving = current.isMoving;
  const mayAskPython = answers !== undefined && (current.hasStudentDrawing() || request.events.some(mayChangeMaze));
  const queries = answers ? answerFrom(answers) : [];
  const next = mayAskPython ? current.copy() : current;
  const effects = advance(next, request);
  if (mayAskPython && queries.length > 0) {
    next.free();
    return reply({ queries });
  }
  if (mayAskPython) current.free();
  session = next;

  const isResized = resizeCanvas(request.events);
  next.paint(context as unknown as CanvasRenderingContext2D, request.isBlank || isResized);
  const needsView = request.wantsView || wasMoving !== next.isMoving;
  const frame = {
    view: needsView ? checkSize(next.view()) : undefined,
    effects,
    isMoving: next.isMoving,
    faultLine: next.faultLine(),
    nextLine: next.nextLine(),
    picture: await createImageBitmap(context.canvas),
  };
  reply({ frame }, [frame.picture]);
}

/** Copying a large session takes a while, so the frequent events must not need a copy. */
function mayChangeMaze(event: PageEvent): boolean {
  return !["pointAt", "pointAtRow", "pointAtValue", "seek", "pan", "zoom"].some((kind) => kind in Object(event));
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
    const queries = request.answers ? answerFrom(request.answers) : [];
    const opened = open(request.launch);
    reply(queries.length > 0 ? { queries } : { opened });
  } else if (session) {
    await drawFrame(session, request.frame, request.answers);
  }
}

function reportFailure(error: unknown): void {
  reply(hasStarted ? { hasCrashed: true } : { cannotStart: String(error) });
}

onmessage = ({ data }: MessageEvent<WorkerRequest>): void => void handle(data).catch(reportFailure);
