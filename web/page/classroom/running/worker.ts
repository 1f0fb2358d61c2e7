// Runs one student's program, with an engine of its own to play it. The page gets only words and pixels.

import {
  type Errand,
  type Finding,
  type PageEvent,
  type Session,
  type View,
  initSync,
  openProgram,
} from "../../../generated/page.js";
import type { Complaint } from "../server.ts";
import { Guest, type GuestListeners } from "./guest.ts";

export interface Program {
  bytes: ArrayBuffer;
  source: string;
  /** Whose verdict it must give. */
  lesson: number | undefined;
}

/** The same launch does the same again, so a second one can be stopped where the first fell silent. */
export interface Launch extends Program {
  random: number;
  lastBeat?: number;
}

export interface FrameOrder {
  inputs: PageEvent[];
  seconds: number;
  isBlank: boolean;
  wantsView: boolean;
}

export interface Frame {
  picture: ImageBitmap;
  view: View | undefined;
  errands: Errand[];
  isMoving: boolean;
  faultLine: number | undefined;
}

/** With no view, there is nothing to show. */
export type Opened = { view: View; verdict: Finding | undefined } | { view: undefined; verdict: Finding };

export type Order = { engine: WebAssembly.Module } | { launch: Launch } | { frame: FrameOrder };
export type Reply =
  | { printed: string }
  | { warnings: Complaint[] }
  | { opened: Opened }
  | { frame: Frame }
  | { isAlive: true }
  /** With no number, silence means nothing from here on. */
  | { beat: number | undefined }
  | { hasCrashed: true }
  /** None of the student's code has run yet. */
  | { cannotStart: string };

const MOST_PRINTED = { lines: 200, characters: 10_000 };
const LARGEST_VIEW = 1_000_000;
/** Each costs a message. These are enough for the maze on show, where a silent loop nearly always begins. */
const BEATS_TOLD = 3000;
const SIGN_OF_LIFE_MILLISECONDS = 200;

const reply = (message: Reply, transfer: Transferable[] = []): void => postMessage(message, { transfer });
const room = { ...MOST_PRINTED, isCut: false };
/** Painted by the processor, so that no drawing can hang the graphics card. */
const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })!;
let hasStarted = false;
let [lastSignOfLife, session]: [number, Session?] = [0];

function print(bytes: Uint8Array): void {
  if (room.isCut || bytes.length === 0) return;
  const text = new TextDecoder().decode(bytes.subarray(0, 4 * MOST_PRINTED.characters + 1));
  const lines = text.slice(0, room.characters).match(/[^\n]*\n|[^\n]+/g) ?? [];
  const kept = lines.slice(0, room.lines).join("");
  room.lines -= kept.split("\n").length - 1;
  room.characters -= kept.length;
  room.isCut = kept !== text;
  reply({ printed: room.isCut ? `${kept}\n… The program printed more, which is left out.` : kept });
}

function showLife(): void {
  if (performance.now() - lastSignOfLife < SIGN_OF_LIFE_MILLISECONDS) return;
  lastSignOfLife = performance.now();
  reply({ isAlive: true });
}

function pulse(lastBeat: number | undefined): Pick<GuestListeners, "onBeat" | "onRest"> {
  let beats = 0;
  const onBeat = (): boolean => {
    if (++beats <= BEATS_TOLD) reply({ beat: beats < BEATS_TOLD ? beats : undefined });
    return beats !== lastBeat;
  };
  const onRest = (): void => {
    if (++beats <= BEATS_TOLD) reply({ beat: undefined });
  };
  return { onBeat, onRest };
}

function open({ bytes, source, lesson, random, lastBeat }: Launch): Opened {
  const failed = (id: string, message: string): Opened => ({
    view: undefined,
    verdict: { passed: false, id, message, line: undefined },
  });
  const program = new WebAssembly.Module(bytes);
  const warnings = WebAssembly.Module.customSections(program, "warnings").pop();
  if (warnings) reply({ warnings: JSON.parse(new TextDecoder().decode(warnings)) as Complaint[] });
  try {
    const guest = new Guest(program, { onPrint: print, onAttempt: showLife, ...pulse(lastBeat) });
    Object.assign(globalThis, { askProgram: (question: Uint8Array) => guest.ask(question) });
    hasStarted = true;
    const told = guest.runMain(random);
    if (told === 0)
      return failed(
        "program/shows-nothing",
        "The program ended, and showed nothing. Does main call a lesson, .run(draw) or .show()?",
      );
    if (typeof told === "number")
      return failed("program/main-failed", "main gave back an error. To read it, write .unwrap() in place of ?.");
    session = openProgram(told, source, lesson, random);
    return small({ view: session.view(), verdict: session.verdict() });
  } catch (thrown) {
    if (thrown instanceof WebAssembly.LinkError) return failed("program/forbidden-import", thrown.message);
    if (thrown instanceof Error) throw thrown;
    return small({ view: undefined, verdict: thrown as Finding });
  }
}

async function draw(session: Session, { inputs, seconds, isBlank, wantsView }: FrameOrder): Promise<Frame> {
  const [{ canvas }, wasMoving] = [context, session.isMoving];
  const size = inputs
    .flatMap((input) => (typeof input === "object" && "report" in input ? [input.report.canvas] : []))
    .pop();
  if (size) Object.assign(canvas, { width: Math.max(size[0], 1), height: Math.max(size[1], 1) });
  const errands = inputs.flatMap((input) => session.send(input) ?? []);
  if (wasMoving && session.isMoving) session.tick(seconds);
  session.paint(context as unknown as CanvasRenderingContext2D, isBlank || size !== undefined);
  const view = wantsView || wasMoving !== session.isMoving ? small(session.view()) : undefined;
  return {
    view,
    errands,
    isMoving: session.isMoving,
    faultLine: session.faultLine(),
    picture: await createImageBitmap(canvas),
  };
}

/** The page has to lay out whatever words it gets. */
function small<T>(words: T): T {
  if (JSON.stringify(words).length > LARGEST_VIEW) throw new RangeError("The program has too much to say.");
  return words;
}

async function obey(order: Order): Promise<void> {
  if ("engine" in order) {
    initSync({ module: order.engine });
    reply({ isAlive: true });
  }
  if ("launch" in order) reply({ opened: open(order.launch) });
  if ("frame" in order && session) {
    const frame = await draw(session, order.frame);
    reply({ frame }, [frame.picture]);
  }
}

function tellOfFailure(error: unknown): void {
  reply(hasStarted ? { hasCrashed: true } : { cannotStart: String(error) });
}

onmessage = ({ data }: MessageEvent<Order>): void => void obey(data).catch(tellOfFailure);
