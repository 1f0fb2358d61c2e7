// Opening, saving and copying, with their progress and what is said of them.

import type { Made } from "../generated/worker.js";
import { AS_AN_OUTLINE, type FileToMake, type Tone, readingOf } from "./engine.ts";
import type { Fonts } from "./fonts.ts";
import { Helper } from "./helper.ts";
import { blobOf, copyPicture, copyText, download } from "./outbox.ts";
import type { Progress } from "./worker.ts";

/** What the browser would not let us copy, shown for the user to copy. */
export type ByHand = { picture: string } | { link: string };

/** What is said of a file or a link that has been read. */
export interface News {
  text: string;
  tone: Tone;
  /** The other ways to read a file, which become buttons. */
  readings?: string[];
}

interface FileListeners {
  /** Of the maze on show. */
  address: () => string;
  onProgress: () => void;
  onMessage: (tone: Tone, text: string) => void;
  onCopyByHand: (what: ByHand) => void;
  /** A file or a link that holds all of the maze is saved or copied. */
  onKept: () => void;
  onOpened: (address: string, news: News) => void;
  onRefused: (news: News) => void;
  /** A picture has been read, for an outline. */
  onPicture: (cells: string) => void;
}

export class Files {
  /** While a file is being made. */
  progress: Progress | undefined;
  /** The last picture that was read for an outline. An address holds only the cells of one maze, which are coarser. */
  picture: string | undefined;
  /** The user may want it read in another way. */
  private lastOpened: File | undefined;
  private readonly helper: Helper;
  /** A worker of its own, so that to open a file stops no saving. */
  private readonly reader: Helper;

  constructor(
    fonts: Fonts,
    private readonly listeners: FileListeners,
  ) {
    this.helper = new Helper(fonts);
    this.reader = new Helper(fonts);
  }

  askWhichToOpen(): void {
    pickFile("", (file) => this.open(file));
  }

  askForAPicture(): void {
    // Told of these two kinds, an iPhone hands over its photos as JPEG.
    pickFile("image/png,image/jpeg", (file) => this.open(file, AS_AN_OUTLINE));
  }

  /** With no `reading`, the file's content alone decides how it is read. */
  open(file: File | undefined, reading?: string): void {
    if (!file) return;
    this.lastOpened = file;
    const refuse = (why: string): void => this.listeners.onMessage("bad", `Cannot open "${file.name}". ${why}`);
    const read = (job: Uint8Array): void =>
      this.reader.start(job, {
        onEnd: (outcome) => ("made" in outcome ? this.takeIn(outcome.made) : refuse(outcome.refusal)),
      });
    readingOf(file, reading, this.listeners.address()).then(
      (job) => ("sentence" in job ? refuse(job.sentence) : read(job)),
      (error: Error) => refuse(error.message),
    );
  }

  readAgain(reading: string): void {
    this.open(this.lastOpened, reading);
  }

  save(file: FileToMake): void {
    this.make(file, (bytes, warnings) => {
      download(file.name, bytes);
      if (file.name.endsWith(".json")) this.listeners.onKept();
      const saved = `${file.name} is in your downloads.`;
      this.listeners.onMessage(warnings.length > 0 ? "plain" : "good", [saved, ...warnings].join("\n⚠ "));
    });
  }

  async copyPicture(file: FileToMake): Promise<void> {
    const picture = new Promise<Blob>((resolve) => this.make(file, (bytes) => resolve(blobOf(file.name, bytes))));
    if (await copyPicture(picture)) this.listeners.onMessage("good", "The picture is copied.");
    else this.listeners.onCopyByHand({ picture: URL.createObjectURL(await picture) });
  }

  /** The path of a file on a disk is of no use to anyone else, and may hold the user's name. */
  copyLink(address: string): void {
    const link = (location.protocol === "file:" ? "turtle-maze:" : location.origin + location.pathname) + address;
    if (!copyText(link)) return this.listeners.onCopyByHand({ link });
    this.listeners.onKept();
    this.listeners.onMessage("good", "The link is copied.");
  }

  stopAll(): void {
    this.picture = this.lastOpened = undefined;
    this.reader.cancel();
    this.helper.cancel();
    this.show(undefined);
  }

  cancel(): void {
    this.helper.cancel();
    this.show(undefined);
    this.listeners.onMessage("plain", "Stopped. Nothing was saved.");
  }

  /** A maze comes with news, and an outline with none. */
  private takeIn({ bytes, news }: Made): void {
    const text = new TextDecoder().decode(bytes);
    if (!news) this.listeners.onPicture((this.picture = text));
    else if (text) this.listeners.onOpened(text, news);
    else this.listeners.onRefused(news);
  }

  private make({ job }: FileToMake, use: (bytes: Uint8Array<ArrayBuffer>, warnings: string[]) => void): void {
    if (this.progress !== undefined) return;
    this.show({ fraction: 0, warnings: [] });
    this.helper.start(job, {
      onProgress: (progress) => this.show(progress),
      onEnd: (outcome) => {
        this.show(undefined);
        if ("made" in outcome) use(outcome.made.bytes, outcome.made.warnings);
        else this.listeners.onMessage("bad", outcome.refusal);
      },
    });
  }

  private show(progress: Progress | undefined): void {
    this.progress = progress;
    this.listeners.onProgress();
  }
}

export function pickFile(accept: string, use: (file: File | undefined) => void): void {
  const input = Object.assign(document.createElement("input"), {
    id: "file-picker",
    type: "file",
    accept,
    hidden: true,
  });
  input.onchange = (): void => use(input.files?.[0]);
  // While the user is choosing, iOS may drop an input that is not in the document.
  document.getElementById(input.id)?.remove();
  document.body.append(input);
  input.click();
}
