// The page as `cargo classroom` serves it: for a student, or for whoever has the teacher's secret.

import { start } from "../start.ts";
import { TEACHERS_PAGE } from "./places.ts";
import { Server } from "./server.ts";
import { Student } from "./student/Student.tsx";
import { Teacher } from "./teacher/Teacher.tsx";

const SECRET = `turtle-maze/secret${location.pathname}`;
const given = new URLSearchParams(location.hash.slice(1));

/** It lasts as long as the tab, through a reload too, unless the browser keeps nothing for this site. */
function secret(): string | null {
  try {
    if (given.has("teacher")) sessionStorage.setItem(SECRET, given.get("teacher") ?? "");
    return sessionStorage.getItem(SECRET);
  } catch {
    return given.get("teacher");
  }
}

const token = secret();
const server = token === null ? undefined : new Server(token);
// The address bar may well be on the projector.
if (location.hash === "" || given.has("teacher") || given.has("code"))
  history.replaceState(null, "", server ? "#board" : "#lesson=start");

const isAnEntrance = (address: string): boolean => /^#(teacher|code)=/.test(address);
// Pasted into an open page, an address that differs only after its # loads nothing.
addEventListener("hashchange", () => isAnEntrance(location.hash) && location.reload());

start(
  (shell) =>
    server ? <Teacher shell={shell} server={server} /> : <Student shell={shell} code={given.get("code") ?? ""} />,
  (address) => isAnEntrance(address) || TEACHERS_PAGE.test(address),
);
