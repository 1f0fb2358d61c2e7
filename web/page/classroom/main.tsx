// The page as `cargo classroom` serves it: for a student, or for whoever has the teacher's secret.

import type { JSX } from "preact";
import type { Shell } from "../shell.ts";
import { start } from "../start.ts";
import { TEACHERS_PAGE } from "./places.ts";
import { Student } from "./student/Student.tsx";
import { signIn, teachersSecret } from "./teacher/secret.ts";
import { SignIn } from "./teacher/SignIn.tsx";
import { Teacher } from "./teacher/Teacher.tsx";

const given = new URLSearchParams(location.hash.slice(1));
const ticket = given.get("teacher");
let refusal = "";

// The address bar may well be on the projector.
if (location.hash === "" || ticket !== null || given.has("code")) {
  const isTheTeacher = ticket !== null || teachersSecret() !== undefined;
  history.replaceState(null, "", isTheTeacher ? "#board" : "#lesson=start");
}

const isAnEntrance = (address: string): boolean => /^#(teacher|code)=/.test(address);
// Pasted into an open page, an address that differs only after its # loads nothing.
addEventListener("hashchange", () => isAnEntrance(location.hash) && location.reload());

function pageFor(shell: Shell): JSX.Element {
  const secret = teachersSecret();
  if (secret !== undefined) return <Teacher shell={shell} secret={secret} />;
  return (
    <Student shell={shell} code={given.get("code") ?? ""}>
      {TEACHERS_PAGE.test(shell.history.current) && <SignIn refusal={refusal} />}
    </Student>
  );
}

const signingIn = ticket === null ? Promise.resolve() : signIn(ticket);
void signingIn
  .catch(({ message }: Error) => (refusal = message))
  .then(() => start(pageFor, (address) => isAnEntrance(address) || TEACHERS_PAGE.test(address)));
