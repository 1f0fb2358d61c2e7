// Writes to the browser's history, which is the address bar and the Back button.

/** Safari refuses more than 100 changes in half a minute. */
const RETRY_MILLISECONDS = 1000;
const VISIT_KEY = "turtle-maze/visit";
const NEW_VISIT_ADDRESS = "#lesson=start";

export class History {
  /** The page's address. The address bar is behind it while the browser refuses changes. */
  current = "#";
  /** This number goes up when a student leaves a shared device. Each entry has the number of its visit as its state. */
  private visit = Math.max(storedVisit(), Number(history.state));
  private retryTimer: number | undefined;

  constructor() {
    this.readAddressBar();
  }

  /** A page cannot delete entries, so one from an earlier visit is overwritten when Back comes to it. */
  readAddressBar(): void {
    const isFromAnEarlierVisit = history.state !== null && Number(history.state) < this.visit;
    this.replace(isFromAnEarlierVisit ? NEW_VISIT_ADDRESS : location.hash || "#");
  }

  push(address: string): void {
    this.write("pushState", address);
  }

  replace(address: string): void {
    this.write("replaceState", address);
  }

  beginNewVisit(): void {
    this.visit++;
    this.replace(NEW_VISIT_ADDRESS);
    try {
      sessionStorage.setItem(VISIT_KEY, String(this.visit));
    } catch {
      // The entry's own state still has the number after a reload.
    }
  }

  private write(method: "pushState" | "replaceState", address: string): void {
    this.current = address;
    clearTimeout(this.retryTimer);
    try {
      history[method](this.visit, "", address);
    } catch {
      this.retryTimer = window.setTimeout(() => this.write(method, address), RETRY_MILLISECONDS);
    }
  }
}

function storedVisit(): number {
  try {
    return Number(sessionStorage.getItem(VISIT_KEY));
  } catch {
    return 0;
  }
}
