// Keeps the teacher's secret in this tab. The secret lasts through a reload, and is never part of an address.

import { ApiClient } from "../server.ts";

const STORAGE_KEY = `turtle-maze/secret${location.pathname}`;
let secret = storedSecret();

export function teacherSecret(): string | undefined {
  return secret;
}

/** `token` comes from the sign-in link, or is the secret itself. This throws if the token is wrong or used. */
export async function signIn(token: string): Promise<void> {
  const response = await new ApiClient().send<{ secret: string }>("POST", "ticket", { ticket: token });
  setSecret(response.secret);
}

export function signOut(): void {
  setSecret(undefined);
}

function setSecret(newSecret: string | undefined): void {
  secret = newSecret;
  try {
    if (newSecret === undefined) sessionStorage.removeItem(STORAGE_KEY);
    else sessionStorage.setItem(STORAGE_KEY, newSecret);
  } catch {
    // In a browser that stores nothing, the teacher signs in again after a reload.
  }
}

function storedSecret(): string | undefined {
  try {
    return sessionStorage.getItem(STORAGE_KEY) ?? undefined;
  } catch {
    return undefined;
  }
}
