// Starts the page that `cargo classroom` serves: the student's page, or the teacher's for whoever has the secret.

import type { JSX } from "preact";
import type { App } from "../app.ts";
import { start } from "../start.ts";
import { TEACHER_ADDRESS } from "./pages.ts";
import { Student } from "./student/Student.tsx";
import { signIn, teacherSecret } from "./teacher/secret.ts";
import { SignIn } from "./teacher/SignIn.tsx";
import { Teacher } from "./teacher/Teacher.tsx";

const parameters = new URLSearchParams(location.hash.slice(1));
const signInToken = parameters.get("teacher");
// In a lesson's address, `code` is the programming language and not the class code.
const classCode = location.hash.startsWith("#code=") ? parameters.get("code") : null;
const hasNoAddress = location.hash === "" || classCode !== null;
let signInError = "";

// The token and the code are taken out of the address bar, because it may be on the projector.
if (hasNoAddress || signInToken !== null) {
  const isTeacher = signInToken !== null || teacherSecret() !== undefined;
  history.replaceState(null, "", isTeacher ? "#board" : "#lesson=start");
}

// If a link that is pasted into an open page differs only after the #, the browser does not load the page again.
addEventListener("hashchange", () => {
  if (isSignInAddress(location.hash)) location.reload();
});

function isSignInAddress(address: string): boolean {
  return /^#(teacher|code)=/.test(address);
}

function renderPage(app: App): JSX.Element {
  const secret = teacherSecret();
  if (secret !== undefined) return <Teacher app={app} secret={secret} />;
  return (
    <Student app={app} initialCode={classCode ?? ""} hasNoAddress={hasNoAddress}>
      {TEACHER_ADDRESS.test(app.history.current) && <SignIn initialError={signInError} />}
    </Student>
  );
}

async function main(): Promise<void> {
  try {
    if (signInToken !== null) await signIn(signInToken);
  } catch (error) {
    signInError = (error as Error).message;
  }
  start(renderPage, (address) => isSignInAddress(address) || TEACHER_ADDRESS.test(address));
}

void main();
