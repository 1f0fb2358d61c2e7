// Requests to the classroom's server. Their addresses are relative, so a proxy may put it in any folder.

import type { Span } from "../learn/editor.ts";

export interface Complaint {
  /** rustc's error code, or the whole message if there is no code. */
  id: string;
  isError: boolean;
  message: string;
  rendered: string;
  advice: string | null;
  span: Span | null;
}

/** A saved text. */
export interface Version {
  source: string;
  version: string;
}

interface Said extends Partial<Version> {
  error?: string;
  errors?: Complaint[];
  needsWord?: boolean;
  /** The compiler has failed, and has found nothing wrong with the file. */
  notChecked?: boolean;
}

export const STATUS = { unreachable: 0, stranger: 401, conflict: 409, tooLarge: 413, broken: 422, tooSoon: 429 };
const UNREACHABLE = "The teacher's computer does not answer. Check the network.";
/** A compile may wait for a whole class, and has the Stop button. Nothing else takes this long. */
const PATIENCE_MILLISECONDS = 15_000;

export class Refused extends Error {
  constructor(
    readonly status: number,
    readonly said: Said,
  ) {
    super(said.error ?? UNREACHABLE);
  }
}

export class Server {
  constructor(
    private readonly token = "",
    private readonly onStranger?: () => void,
  ) {}

  async get<T>(path: string): Promise<T> {
    return this.send<T>("GET", path);
  }

  async send<T>(method: string, path: string, body?: object): Promise<T> {
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), PATIENCE_MILLISECONDS);
    const bytes = await this.bytes(method, path, body, patience.signal).finally(() => clearTimeout(timer));
    return parsed(bytes) as T;
  }

  /** It throws nothing but `Refused`. */
  async bytes(method: string, path: string, body?: object, signal?: AbortSignal): Promise<ArrayBuffer> {
    const headers = { Authorization: `Bearer ${this.token}`, "Content-Type": "application/json" };
    const [response, bytes] = await fetch(`api/${path}`, { method, headers, body: JSON.stringify(body), signal })
      .then(async (response) => [response, await response.arrayBuffer()] as const)
      .catch(() => Promise.reject(new Refused(STATUS.unreachable, {})));
    if (response.ok) return bytes;
    const said = (parsed(bytes) ?? {}) as Said;
    if (response.status === STATUS.stranger && said.error) this.onStranger?.();
    throw new Refused(response.status, said);
  }
}

/** A proxy's own pages are no JSON. */
function parsed(bytes: ArrayBuffer): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}
