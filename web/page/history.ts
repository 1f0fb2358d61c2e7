// The address bar and the Back button.

/** Safari refuses more than 100 changes in half a minute. */
const RETRY_MILLISECONDS = 1000;
const VISIT = "turtle-maze/visit";
const FIRST_ADDRESS = "#lesson=start";

export class History {
  /** The page's address. The address bar is behind it while the browser refuses changes. */
  current = "#";
  /** It goes up when a student leaves a shared device. Each entry has the number of its visit as its state. */
  private visit = Math.max(storedVisit(), Number(history.state));
  private retry: number | undefined;

  constructor() {
    this.readAddressBar();
  }

  /** A page cannot delete entries, so one from an earlier visit is overwritten when Back comes to it. */
  readAddressBar(): void {
    const isAnothersEntry = history.state !== null && Number(history.state) < this.visit;
    this.replace(isAnothersEntry ? FIRST_ADDRESS : location.hash || "#");
  }

  push(address: string): void {
    this.write("pushState", address);
  }

  replace(address: string): void {
    this.write("replaceState", address);
  }

  beginNewVisit(): void {
    this.visit++;
    this.replace(FIRST_ADDRESS);
    try {
      sessionStorage.setItem(VISIT, String(this.visit));
    } catch {
      // The entry's own state still has the number after a reload.
    }
  }

  private write(how: "pushState" | "replaceState", address: string): void {
    this.current = address;
    clearTimeout(this.retry);
    try {
      history[how](this.visit, "", address);
    } catch {
      this.retry = window.setTimeout(() => this.write(how, address), RETRY_MILLISECONDS);
    }
  }
}

function storedVisit(): number {
  try {
    return Number(sessionStorage.getItem(VISIT));
  } catch {
    return 0;
  }
}
