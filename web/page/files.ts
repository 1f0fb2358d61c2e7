// Opens, saves, prints and copies mazes, and reports the progress and the result.

import type { JobOutput } from "../generated/worker.js";
import { type FileJob, READ_AS_OUTLINE, type Tone, jobToOpen } from "./engine.ts";
import type { Fonts } from "./fonts.ts";
import { type JobListeners, JobRunner, type StudentProgram } from "./job-runner.ts";
import { blobOf, copyPicture, copyText, download } from "./download-and-copy.ts";
import type { Progress } from "./worker.ts";

/** When the browser does not let the page copy something, a dialog shows it for the user to copy. */
export type ManualCopy = { picture: string } | { link: string };

/** A message about a file or a link. */
export interface FileNotice {
  text: string;
  tone: Tone;
  /** The other ways to read a file, which become buttons. */
  readings?: string[];
}

interface FileListeners {
  /** Returns the address of the maze on show. */
  address: () => string;
  onProgress: () => void;
  onNotice: (notice: FileNotice) => void;
  onManualCopy: (what: ManualCopy) => void;
  /** A file or a link that holds the whole maze has been saved or copied. */
  onMazeSaved: () => void;
  onOpened: (address: string, notice: FileNotice) => void;
  /** A picture for an outline has been read. */
  onPicture: (cells: string) => void;
  onPagesToPrint: (pages: string) => void;
}

export class Files {
  /** This is set while a file is being made. */
  progress: Progress | undefined;
  /** The last picture that was read for an outline. An address holds only the cells of one maze, which are coarser. */
  picture: string | undefined;
  /** The last program that a student has run. The worker runs it again to make a GIF of it. */
  program: StudentProgram | undefined;
  /** The user may want this file read in another way. */
  private lastOpened: File | undefined;
  /** There are two workers, so that opening a file does not stop one that is being saved. */
  private readonly writer: JobRunner;
  private readonly reader: JobRunner;

  constructor(
    fonts: Fonts,
    private readonly listeners: FileListeners,
  ) {
    this.writer = new JobRunner(fonts);
    this.reader = new JobRunner(fonts);
  }

  askForFile(): void {
    pickFile("", (file) => this.open(file));
  }

  askForPicture(): void {
    // When only these two types are accepted, an iPhone converts its photos to JPEG.
    pickFile("image/png,image/jpeg", (file) => this.open(file, READ_AS_OUTLINE));
  }

  /** With no `reading`, the file's content alone decides how it is read. */
  open(file: File | undefined, reading?: string): void {
    if (!file) return;
    this.lastOpened = file;
    const fail = (reason: string): void => this.notify("bad", `Cannot open "${file.name}". ${reason}`);
    const read = (job: Uint8Array): void =>
      this.reader.start(job, {
        onEnd: (result) => ("output" in result ? this.onFileRead(result.output) : fail(result.error)),
      });
    jobToOpen(file, reading, this.listeners.address()).then(
      (job) => ("message" in job ? fail(job.message) : read(job)),
      (error: Error) => fail(error.message),
    );
  }

  readAgain(reading: string): void {
    this.open(this.lastOpened, reading);
  }

  save(file: FileJob): void {
    this.make(file, ({ bytes, warnings }) => {
      download(file.name, bytes);
      if (file.name.endsWith(".json")) this.listeners.onMazeSaved();
      const lines = [`${file.name} is in your downloads.`, ...warnings];
      this.notify(warnings.length > 0 ? "plain" : "good", lines.join("\n⚠ "));
    });
  }

  print(file: FileJob): void {
    this.make(file, ({ bytes, warnings }) => {
      if (warnings.length > 0) this.notify("plain", `⚠ ${warnings.join("\n⚠ ")}`);
      this.listeners.onPagesToPrint(new TextDecoder().decode(bytes));
    });
  }

  async copyPicture(file: FileJob): Promise<void> {
    const picture = new Promise<Blob>((resolve) => this.make(file, ({ bytes }) => resolve(blobOf(file.name, bytes))));
    if (await copyPicture(picture)) this.notify("good", "The picture is copied.");
    else this.listeners.onManualCopy({ picture: URL.createObjectURL(await picture) });
  }

  copyLink(address: string): void {
    // The path of a file on a disk is of no use to anyone else, and may hold the user's name.
    const site = location.protocol === "file:" ? "turtle-maze:" : location.origin + location.pathname;
    const link = site + address;
    if (!copyText(link)) return this.listeners.onManualCopy({ link });
    this.listeners.onMazeSaved();
    const isAtAQuestion = address.includes("&mode=predict&step=");
    this.notify("good", isAtAQuestion ? "The link is copied. It asks this same question." : "The link is copied.");
  }

  /** Stops all work, and forgets the user's files. */
  reset(): void {
    this.picture = undefined;
    this.program = undefined;
    this.lastOpened = undefined;
    this.reader.cancel();
    this.writer.cancel();
    this.setProgress(undefined);
  }

  cancelSaving(): void {
    this.writer.cancel();
    this.setProgress(undefined);
    this.notify("plain", "Stopped. Nothing was saved.");
  }

  /** A maze comes with a notice, and an outline comes without one. */
  private onFileRead({ bytes, notice }: JobOutput): void {
    const text = new TextDecoder().decode(bytes);
    if (!notice) {
      this.picture = text;
      this.listeners.onPicture(text);
    } else if (text === "") {
      this.listeners.onNotice(notice);
    } else {
      this.listeners.onOpened(text, notice);
    }
  }

  private make(file: FileJob, onDone: (output: JobOutput) => void): void {
    if (this.progress !== undefined) return;
    this.setProgress({ fraction: 0, warnings: [] });
    const listeners: JobListeners = {
      onProgress: (progress) => this.setProgress(progress),
      onEnd: (result) => {
        this.setProgress(undefined);
        if ("output" in result) onDone(result.output);
        else this.notify("bad", result.error);
      },
    };
    this.writer.start(file.job, listeners, this.program);
  }

  private setProgress(progress: Progress | undefined): void {
    this.progress = progress;
    this.listeners.onProgress();
  }

  private notify(tone: Tone, text: string): void {
    this.listeners.onNotice({ tone, text });
  }
}

export function pickFile(accept: string, onPick: (file: File | undefined) => void): void {
  const input = document.createElement("input");
  input.id = "file-picker";
  input.type = "file";
  input.accept = accept;
  input.hidden = true;
  input.onchange = (): void => onPick(input.files?.[0]);
  // While the user is choosing, iOS may drop an input that is not in the document.
  document.getElementById(input.id)?.remove();
  document.body.append(input);
  input.click();
}
