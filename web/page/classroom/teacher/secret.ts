// The teacher's secret in this tab. It lasts through a reload, and is never part of an address.

import { Server } from "../server.ts";

const STORED = `turtle-maze/secret${location.pathname}`;
let secret = storedSecret();

export function teachersSecret(): string | undefined {
  return secret;
}

/** It throws if the ticket is wrong or used. The secret itself works as a ticket too. */
export async function signIn(ticket: string): Promise<void> {
  keep((await new Server().send<{ secret: string }>("POST", "ticket", { ticket })).secret);
}

export function signOut(): void {
  keep(undefined);
}

function keep(latest: string | undefined): void {
  secret = latest;
  try {
    if (latest === undefined) sessionStorage.removeItem(STORED);
    else sessionStorage.setItem(STORED, latest);
  } catch {
    // In a browser that stores nothing, the teacher signs in again after a reload.
  }
}

function storedSecret(): string | undefined {
  try {
    return sessionStorage.getItem(STORED) ?? undefined;
  } catch {
    return undefined;
  }
}
