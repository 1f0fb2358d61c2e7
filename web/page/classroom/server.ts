// Sends requests to the classroom's server. The addresses are relative, so a proxy may serve it under any path.

import type { Span } from "../learn/editor.ts";

/** An error or a warning from the compiler. */
export interface CompilerMessage {
  /** This is rustc's error code, or the whole message if there is no code. */
  id: string;
  isError: boolean;
  message: string;
  rendered: string;
  advice: string | null;
  span: Span | null;
}

export interface SavedFile {
  source: string;
  version: string;
}

interface ErrorBody extends Partial<SavedFile> {
  error?: string;
  errors?: CompilerMessage[];
  /** The name is taken, so joining under it needs the password. */
  needsWord?: boolean;
  /** The compiler has failed, and has found nothing wrong with the file. */
  notChecked?: boolean;
}

export const STATUS = {
  unreachable: 0,
  badRequest: 400,
  unauthorized: 401,
  notFound: 404,
  conflict: 409,
  tooLarge: 413,
  doesNotCompile: 422,
  tooManyRequests: 429,
};
const UNREACHABLE_MESSAGE = "The teacher's computer does not answer. Check the network.";
const TIMEOUT_MILLISECONDS = 15_000;

/** A request has failed. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly body: ErrorBody,
  ) {
    super(body.error ?? UNREACHABLE_MESSAGE);
  }
}

/** The methods of this class throw only `ApiError`. */
export class ApiClient {
  constructor(
    private readonly token = "",
    private readonly onUnauthorized?: () => void,
  ) {}

  async get<T>(path: string, timeoutMilliseconds?: number): Promise<T> {
    return this.send<T>("GET", path, undefined, timeoutMilliseconds);
  }

  async send<T>(method: string, path: string, body?: object, timeoutMilliseconds = TIMEOUT_MILLISECONDS): Promise<T> {
    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(), timeoutMilliseconds);
    try {
      return parseJson(await this.fetchBytes(method, path, body, timeout.signal)) as T;
    } finally {
      clearTimeout(timer);
    }
  }

  /** This has no timeout, because a compile may have to wait for a whole class. */
  async fetchBytes(method: string, path: string, body?: object, signal?: AbortSignal): Promise<ArrayBuffer> {
    const headers = { Authorization: `Bearer ${this.token}`, "Content-Type": "application/json" };
    let response: Response;
    let bytes: ArrayBuffer;
    try {
      response = await fetch(`api/${path}`, { method, headers, body: JSON.stringify(body), signal });
      bytes = await response.arrayBuffer();
    } catch {
      throw new ApiError(STATUS.unreachable, {});
    }
    if (response.ok) return bytes;
    const errorBody = (parseJson(bytes) ?? {}) as ErrorBody;
    // A proxy may send this status too, but only our own server adds `error`.
    if (response.status === STATUS.unauthorized && errorBody.error) this.onUnauthorized?.();
    throw new ApiError(response.status, errorBody);
  }
}

/** Returns undefined for an empty body, and for a proxy's error page, which is not JSON. */
function parseJson(bytes: ArrayBuffer): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}
