// The state of the whole page: which session or lesson is open. It carries out the effects that a session asks for.

import { Addresses } from "./addresses.ts";
import { Canvas } from "./canvas.ts";
import { type Layout, changeTextSize, chooseLayout, isTouchDevice, toggleFullScreen } from "./display.ts";
import { Edits } from "./edits.ts";
import {
  type AskedQuestion,
  type Effect,
  type Message,
  type PageError,
  type PageEvent,
  Session,
  addressIn,
  noteOnLink,
  openLink,
  pageError,
} from "./engine.ts";
import { type FileNotice, Files, type ManualCopy } from "./files.ts";
import { blurClickedButtons, ignoreSecondClicksOnOtherControls, keepFocusDuring } from "./focus.ts";
import { Fonts } from "./fonts.ts";
import { History } from "./history.ts";
import { JobRunner } from "./job-runner.ts";
import { commandOf, isForTheLab, isLateRepeat, isPrintCommand, latinKeyOf, takesText } from "./keys.ts";
import { type Lab, type LabListeners, LocalLab } from "./lab.ts";
import { pageNameIn } from "./learn/language.ts";
import { Printer } from "./printer.ts";

/** The last choice matches a link that a mail filter has encoded. */
const LOOKS_LIKE_A_LINK = /turtle-maze:#|#v=\d|v(=|%(25)*3D|-3D)\d.{1,9}check/;

/** The dialog that opens a link. */
export interface PastedLink {
  pasted: string;
  error?: PageError;
}

/** The dialog that asks before unsaved edits are lost. */
export interface BlockedNavigation {
  leavingFor: string;
  notice?: FileNotice;
}

type OpenDialog = ManualCopy | PastedLink | BlockedNavigation;

export class App {
  lab: Lab | undefined;
  /** This says why there is no lab. */
  error: PageError | undefined;
  lesson: string | undefined;
  dialog: OpenDialog | undefined;
  /** The page shows this message itself while there is no lab to show it. */
  message: Message | undefined;
  layout: Layout = chooseLayout();
  /** Only the teacher's page has a button that asks the class. */
  onAskClass: ((question: AskedQuestion) => void) | undefined;
  readonly history = new History();
  readonly addresses = new Addresses(this.history);
  readonly edits = new Edits();

  readonly canvas = new Canvas({
    view: () => this.lab?.view,
    send: (event) => this.send(event),
    onBlank: () => {
      this.sendEnvironment();
      this.lab?.repaint();
    },
  });
  readonly fonts = new Fonts(() => this.lab?.repaint());
  readonly files = new Files(this.fonts, {
    address: () => this.session?.address() ?? "#",
    onProgress: () => this.sendEnvironment(),
    onNotice: (notice) => this.notify(notice),
    onManualCopy: (what) => this.showDialog(what),
    onMazeSaved: () => this.send({ isSaved: true }),
    onOpened: (address, notice) => this.go(address, notice),
    onPicture: (cells) => this.send({ useOutline: cells }),
    onPagesToPrint: (pages) => this.printer.print(pages),
  });
  readonly labListeners: LabListeners = {
    onView: () => this.onView(),
    onEffect: (effect) => this.runEffect(effect),
  };
  private readonly printer = new Printer({ address: () => this.session?.address(), session: () => this.session });
  private readonly jobs = new JobRunner(this.fonts);
  private memoryRows = 0;
  private isRenderQueued = false;
  private isStopped = false;

  constructor(
    private readonly renderNow: (app: App) => void,
    /** The classroom has pages of its own, whose addresses are not links to mazes. */
    private readonly isClassroomPage: (address: string) => boolean,
  ) {
    addEventListener("popstate", () => this.onPopState());
    addEventListener("resize", () => this.sendEnvironment());
    addEventListener("fullscreenchange", () => this.sendEnvironment());
    addEventListener("keydown", (event) => this.onKeyDown(event));
    addEventListener("dragover", (event) => this.onDragOver(event));
    addEventListener("drop", (event) => this.onDrop(event));
    addEventListener("paste", (event) => this.onPaste(event));
    blurClickedButtons();
    ignoreSecondClicksOnOtherControls();
  }

  /** The session of a student's compiled program is in a worker, so it is not available here. */
  private get session(): Session | undefined {
    return this.lab instanceof LocalLab ? this.lab.session : undefined;
  }

  openCurrentAddress(): void {
    if (this.isStopped) return;
    this.dialog = undefined;
    this.addresses.onNavigate();
    const address = this.history.current;
    this.lesson = pageNameIn(address);
    if (this.lesson !== undefined) this.addresses.ofTabs.learn = address;
    const isALink = this.lesson === undefined && !this.isClassroomPage(address);
    this.present(isALink ? openLink(address, this.files.picture) : undefined);
    this.edits.takeOver(address);
    if (this.edits.areIn(address)) this.send({ isSaved: false });
  }

  /** On a shared device, the next student must find nothing of this one's work in Watch, in Print, or by going Back. */
  forgetUser(): void {
    this.files.reset();
    this.printer.reset();
    this.fonts.removeChosen();
    this.edits.discardInAllTabs();
    this.addresses.reset();
    this.history.beginNewVisit();
    this.openCurrentAddress();
  }

  /** The notice is shown once the address is open. */
  go(address: string, notice?: FileNotice): void {
    if (this.edits.wouldBeLostAt(address)) return this.showDialog({ leavingFor: address, notice });
    this.addresses.push(address);
    this.openCurrentAddress();
    if (notice) this.notify(notice);
    scrollTo(0, 0);
  }

  discardEditsAndGo({ leavingFor, notice }: BlockedNavigation): void {
    this.edits.discard();
    this.go(leavingFor, notice);
  }

  /** The error for a damaged link is shown in the dialog, so that nobody takes the maze behind it for the link's. */
  openPasted(pasted: string): void {
    const picture = this.session?.outlinePicture() ?? this.files.picture;
    const address = addressIn(pasted, picture, this.session?.address() ?? "#");
    if (typeof address !== "string") return this.showDialog({ pasted, error: address });
    const note = noteOnLink(pasted);
    this.go(address, note === undefined ? undefined : { text: note, tone: "plain" });
  }

  /** Closes the current lab, and shows this in its place. */
  present(next: Session | Lab | PageError | undefined): void {
    this.lab?.close();
    this.session?.free();
    this.lab = undefined;
    this.error = undefined;
    this.message = undefined;
    if (next instanceof Session) {
      this.lab = new LocalLab(next, this.canvas.context, this.jobs, this.labListeners);
      if (this.fonts.chosen) this.send({ change: { key: "font", value: this.fonts.chosen.name } });
    } else if (next && "view" in next) {
      this.lab = next;
    } else {
      this.error = next;
    }
    this.sendEnvironment();
  }

  /** Returns whether the event meant anything to the lab. */
  send(event: PageEvent): boolean {
    this.addresses.onEvent(event);
    return this.lab?.send(event) ?? false;
  }

  showMessage(message: Message | undefined): void {
    this.message = message;
    this.render();
  }

  showDialog(dialog: OpenDialog | undefined): void {
    this.dialog = dialog;
    this.render();
  }

  chooseFont(file: File | undefined): void {
    this.fonts.choose(file).then(
      () => this.send({ change: { key: "font", value: file?.name ?? "" } }),
      (error: Error) => this.notify({ tone: "bad", text: error.message }),
    );
  }

  setMemoryRows(rows: number): void {
    if (rows === this.memoryRows) return;
    this.memoryRows = rows;
    this.sendEnvironment();
  }

  stopAfterCrash(): void {
    this.isStopped = true;
    this.lab?.close();
    this.lab = undefined;
  }

  /** Rendering is queued, because a component may call this method while it is being rendered. */
  render(): void {
    if (this.isRenderQueued) return;
    this.isRenderQueued = true;
    queueMicrotask(() => {
      this.isRenderQueued = false;
      if (!this.isStopped) keepFocusDuring(() => this.renderNow(this));
    });
  }

  /** A page cannot block Back. So where Back would lose edits, the page goes forward to them again, and asks. */
  private onPopState(): void {
    this.history.readAddressBar();
    const leavingFor = this.history.current;
    const tab = this.lesson === undefined ? this.lab?.view.tab : "learn";
    if (!tab || !this.edits.wouldBeLostAt(leavingFor)) return this.openCurrentAddress();
    this.history.push(this.addresses.ofTabs[tab]);
    this.showDialog({ leavingFor });
  }

  private onKeyDown(event: KeyboardEvent): void {
    const command = commandOf(event);
    let isHandled = false;
    if (isForTheLab(event) && isLateRepeat(event)) isHandled = true;
    else if (isPrintCommand(event) && this.session?.address()) isHandled = event.repeat || this.send({ command: "p" });
    else if (command) isHandled = this.send({ command });
    else if (isForTheLab(event)) isHandled = this.send({ key: { key: latinKeyOf(event), hasShift: event.shiftKey } });
    if (isHandled) event.preventDefault();
  }

  private onDragOver(event: DragEvent): void {
    if (this.acceptsDrop(event)) event.preventDefault();
  }

  private onDrop(event: DragEvent): void {
    if (!this.acceptsDrop(event)) return;
    event.preventDefault();
    this.files.open(event.dataTransfer?.files[0]);
  }

  private acceptsDrop({ dataTransfer, target }: DragEvent): boolean {
    if (!this.session || this.lab?.view.tab === "learn" || (target as Element).closest("input")) return false;
    return dataTransfer?.types.includes("Files") ?? false;
  }

  private onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (LOOKS_LIKE_A_LINK.test(text) && !takesText(event.target)) this.openPasted(text);
  }

  private onView(): void {
    if (this.lab instanceof LocalLab) {
      this.addresses.update(this.lab.session, this.lab.view.tab);
      this.edits.update(this.lab.session);
    }
    this.render();
  }

  private runEffect(effect: Effect): void {
    switch (effect.kind) {
      case "fullScreen":
        toggleFullScreen().catch(() =>
          this.notify({ tone: "bad", text: "This browser does not let the page fill the screen." }),
        );
        return;
      case "changeTextSize":
        changeTextSize(effect.with);
        return this.sendEnvironment();
      case "navigate":
        return this.go(effect.with);
      case "askForLink":
        return this.showDialog({ pasted: "" });
      case "askForFile":
        return this.files.askForFile();
      case "askForPicture":
        return this.files.askForPicture();
      case "readAgain":
        return this.files.readAgain(effect.with);
      case "copyLink":
        return this.files.copyLink(effect.with);
      case "copyPicture":
        return void this.files.copyPicture(effect.with);
      case "save":
        return this.files.save(effect.with);
      case "print":
        return this.files.print(effect.with);
      case "cancelSaving":
        return this.files.cancelSaving();
      case "askClass":
        return this.onAskClass?.(effect.with);
      case "fail":
        return this.present(pageError(effect.with));
      case "unhandled":
        return;
    }
  }

  private notify(notice: FileNotice): void {
    const isShownByTheLab = this.send({ notify: notice });
    if (!isShownByTheLab) this.showMessage(notice);
  }

  /** Tells the session what only the browser knows. */
  private sendEnvironment(): void {
    this.layout = chooseLayout(takesText(document.activeElement) ? this.layout : undefined);
    const { width, height } = this.canvas.element;
    const { progress } = this.files;
    this.send({
      environment: {
        canvas: [width, height],
        pixelRatio: devicePixelRatio,
        memoryRows: this.memoryRows,
        isTouch: isTouchDevice(),
        isFullScreen: document.fullscreenElement != null,
        saveProgress: progress?.fraction,
        secondsLeft: progress?.secondsLeft,
      },
    });
    if (progress) this.send({ warn: progress.warnings });
    this.render();
  }
}
