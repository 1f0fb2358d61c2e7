// The whole page as one value: which session or lesson is open, and the errands that a session asks for.

import { Addresses } from "./addresses.ts";
import { type Layout, enlargeType, layout, toggleFullScreen } from "./display.ts";
import { Easel } from "./easel.ts";
import { Edits } from "./edits.ts";
import {
  type Errand,
  type PageEvent,
  type Message,
  type Refusal,
  Session,
  addressIn,
  openLink,
  refusalOf,
  remarkOn,
} from "./engine.ts";
import { type ByHand, Files, type News } from "./files.ts";
import { Fonts } from "./fonts.ts";
import { Helper } from "./helper.ts";
import { History } from "./history.ts";
import {
  TAKES_TEXT,
  commandOf,
  ignoreSecondClicksOnOtherButtons,
  isForTheLab,
  isLateRepeat,
  keepingFocus,
  latinKeyOf,
  leaveClickedButtons,
} from "./keys.ts";
import { Lab, type LabListeners, type Showing } from "./lab.ts";

const LESSON = /^#lesson=(.*)$/;
const LOOKS_LIKE_A_LINK = /turtle-maze:#|#v=\d|v(=|%(25)*3D|-3D)\d.{1,9}check/;

export class Shell {
  lab: Showing | undefined;
  /** Why there is no lab. */
  refusal: Refusal | undefined;
  lesson: string | undefined;
  dialog: ByHand | { pasted: string; refusal?: Refusal } | { leavingFor: string; news?: News } | undefined;
  /** What is said of a file while there is no lab to say it. */
  message: Message | undefined;
  layout: Layout = layout(undefined, false);
  readonly history = new History();
  readonly addresses = new Addresses(this.history);
  readonly edits = new Edits();

  readonly easel = new Easel({
    view: () => this.lab?.view,
    send: (input) => this.send(input),
    onBlank: () => {
      this.report();
      this.lab?.repaint();
    },
  });
  readonly fonts = new Fonts(() => this.lab?.repaint());
  readonly files = new Files(this.fonts, {
    onProgress: () => this.report(),
    onMessage: (tone, text) => this.say({ tone, text }),
    onRefused: (news) => this.say(news),
    onCopyByHand: (what) => this.showDialog(what),
    address: () => (this.lab instanceof Lab ? this.lab.session.address() : undefined) ?? "#",
    onKept: () => this.send({ isKept: true }),
    onOpened: (address, news) => this.go(address, news),
    onPicture: (cells) => this.send({ useOutline: cells }),
  });
  readonly labListeners: LabListeners = { onView: () => this.takeView(), onErrand: (errand) => this.run(errand) };
  private readonly helper = new Helper(this.fonts);
  private memoryRows = 0;
  private isRenderDue = false;
  private isStopped = false;

  /** `isNoLink` tells the addresses of the classroom's own pages. */
  constructor(
    private readonly show: (shell: Shell) => void,
    private readonly isNoLink: (address: string) => boolean,
  ) {
    addEventListener("popstate", () => this.followHistory());
    addEventListener("resize", () => this.report());
    addEventListener("fullscreenchange", () => this.report());
    addEventListener("keydown", (event) => {
      if (isLateRepeat(event) && isForTheLab(event)) return event.preventDefault();
      const [command, key] = [commandOf(event), { key: latinKeyOf(event), hasShift: event.shiftKey }];
      if (command ? this.send({ command }) : isForTheLab(event) && this.send({ key })) event.preventDefault();
    });
    addEventListener("dragover", (event) => this.takesDrop(event) && event.preventDefault());
    addEventListener("drop", (event) => {
      if (!this.takesDrop(event)) return;
      event.preventDefault();
      this.files.open(event.dataTransfer?.files[0]);
    });
    addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      if (LOOKS_LIKE_A_LINK.test(text) && !(event.target as Element).closest(TAKES_TEXT)) this.openPasted(text);
    });
    leaveClickedButtons();
    ignoreSecondClicksOnOtherButtons();
  }

  /** Opens what the address says. */
  follow(): void {
    if (this.isStopped) return;
    this.dialog = undefined;
    this.addresses.arrive();
    const address = this.history.current;
    this.lesson = LESSON.exec(address)?.[1];
    if (this.lesson !== undefined) this.addresses.ofTabs.learn = address;
    const isALink = this.lesson === undefined && !this.isNoLink(address);
    this.present(isALink ? openLink(address, this.files.picture) : undefined);
    this.edits.takeOver(address);
    if (this.edits.areIn(address)) this.send({ isKept: false });
  }

  /** For a shared device: the next student finds nothing of this one's in Watch, in Print, or by going Back. */
  forgetVisitor(): void {
    this.files.stopAll();
    void this.fonts.choose(undefined);
    this.edits.discardThoseOfAllTabs();
    this.addresses.forget();
    this.history.beginNewVisit();
    this.follow();
  }

  /** `news` is said once the address is open. */
  go(address: string, news?: News): void {
    if (this.edits.wouldBeLostAt(address)) return this.showDialog({ leavingFor: address, news });
    this.addresses.leaveFor(address);
    this.follow();
    if (news) this.say(news);
    scrollTo(0, 0);
  }

  /** Back cannot be refused. So where it would lose edits, the page goes forward to them again, and asks. */
  private followHistory(): void {
    this.history.readAddressBar();
    const leavingFor = this.history.current;
    const tab = this.lesson === undefined ? this.lab?.view.tab : "learn";
    if (!tab || !this.edits.wouldBeLostAt(leavingFor)) return this.follow();
    this.history.push(this.addresses.ofTabs[tab]);
    this.showDialog({ leavingFor });
  }

  discardEditsFor(address: string, news: News | undefined): void {
    this.edits.discard();
    this.go(address, news);
  }

  /** A damaged link is refused in its box, so the maze behind it is not taken for its own. */
  openPasted(pasted: string): void {
    const picture = (this.lab instanceof Lab ? this.lab.session.outlinePicture() : undefined) ?? this.files.picture;
    const address = addressIn(pasted, picture);
    if (typeof address !== "string") return this.showDialog({ pasted, refusal: address });
    const text = remarkOn(pasted);
    this.go(address, text === undefined ? undefined : { text, tone: "plain" });
  }

  present(opened: Session | Showing | Refusal | undefined): void {
    this.lab?.close();
    if (this.lab instanceof Lab) this.lab.session.free();
    this.lab = this.refusal = this.message = undefined;
    if (opened instanceof Session) {
      this.lab = new Lab(opened, this.easel.context, this.helper, this.labListeners);
      if (this.fonts.chosen) this.send({ change: { key: "font", value: this.fonts.chosen.name } });
    } else if (opened && "view" in opened) {
      this.lab = opened;
    } else {
      this.refusal = opened;
    }
    this.report();
  }

  send(input: PageEvent): boolean {
    this.addresses.hear(input);
    return this.lab?.send(input) ?? false;
  }

  showMessage(message: Message | undefined): void {
    this.message = message;
    this.render();
  }

  showDialog(dialog: Shell["dialog"]): void {
    this.dialog = dialog;
    this.render();
  }

  chooseFont(file: File | undefined): void {
    this.fonts.choose(file).then(
      () => this.send({ change: { key: "font", value: file?.name ?? "" } }),
      (error: Error) => this.say({ tone: "bad", text: error.message }),
    );
  }

  fitMemory(rows: number): void {
    if (rows !== this.memoryRows) {
      this.memoryRows = rows;
      this.report();
    }
  }

  /** After a crash. */
  stop(): void {
    this.isStopped = true;
    this.lab?.close();
    this.lab = undefined;
  }

  private run(errand: Errand): void {
    switch (errand.kind) {
      case "fullScreen":
        return void toggleFullScreen().catch(() =>
          this.say({ tone: "bad", text: "This browser does not let the page fill the screen." }),
        );
      case "enlargeType":
        enlargeType(errand.with);
        return this.report();
      case "go":
        return this.go(errand.with);
      case "askForLink":
        return this.showDialog({ pasted: "" });
      case "askForFile":
        return this.files.askWhichToOpen();
      case "askForPicture":
        return this.files.askForAPicture();
      case "readAgain":
        return this.files.readAgain(errand.with);
      case "copyLink":
        return this.files.copyLink(errand.with);
      case "copyPicture":
        return void this.files.copyPicture(errand.with);
      case "save":
        return this.files.save(errand.with);
      case "cancelSaving":
        return this.files.cancel();
      case "refuse":
        return this.present(refusalOf(errand.with));
      case "passOn":
        return;
    }
  }

  private takesDrop({ dataTransfer, target }: DragEvent): boolean {
    const isOnAMaze = this.lab instanceof Lab && this.lab.view.tab !== "learn" && !(target as Element).closest("input");
    return isOnAMaze && dataTransfer?.types.includes("Files") === true;
  }

  private takeView(): void {
    if (this.lab instanceof Lab) {
      this.addresses.follow(this.lab.session, this.lab.view.tab);
      this.edits.follow(this.lab.session);
    }
    this.render();
  }

  private say(news: News): void {
    if (!this.send({ notify: news })) this.showMessage(news);
  }

  /** Tells the session what only the browser knows. */
  private report(): void {
    this.layout = layout(this.layout, document.activeElement?.closest(TAKES_TEXT) != null);
    const { width, height } = this.easel.canvas;
    const [isFullScreen, isNarrow] = [document.fullscreenElement != null, this.layout.isNarrow];
    const progress = this.files.progress;
    this.send({
      report: {
        canvas: [width, height],
        memoryRows: this.memoryRows,
        isNarrow,
        isFullScreen,
        saved: progress?.fraction,
        secondsLeft: progress?.secondsLeft,
      },
    });
    if (progress) this.send({ warn: progress.warnings });
    this.render();
  }

  /** Never at once, since a part may call on the shell while it is being rendered. */
  render(): void {
    if (!this.isRenderDue) {
      queueMicrotask(() => {
        this.isRenderDue = false;
        if (!this.isStopped) keepingFocus(() => this.show(this));
      });
    }
    this.isRenderDue = true;
  }
}
