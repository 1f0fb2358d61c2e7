// What a released page showed and stored, as tests/released has recorded it.

import { readFileSync } from "node:fs";
import { inProject } from "../bundle/files.ts";
import type { Visitor } from "./visitor.ts";

type Texts = Record<string, string>;

export const RELEASED = JSON.parse(readFileSync(inProject("tests/released/page.json"), "utf8")) as {
  lastCaptions: Texts;
  storedByTheSite: Texts;
  storedByTheClassroom: Texts;
  zoesToken: string;
};

export async function putInStorage(visitor: Visitor, texts: Texts): Promise<void> {
  await visitor.open();
  await visitor.page.evaluate((texts) => void Object.assign(localStorage, texts), texts);
}
