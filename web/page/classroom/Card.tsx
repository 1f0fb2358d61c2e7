// The three things that bring a student's work back, laid out as the card that the student writes down.

import type { JSX } from "preact";

interface Props {
  /** A browser that joined with an earlier release learns the code from the server's next answer. */
  code: string | undefined;
  name: string;
  password: string;
}

export function Card({ code, name, password }: Props): JSX.Element {
  return (
    <dl class="sign-in-card">
      <dt>Class code</dt>
      <dd>{code ?? "Ask your teacher."}</dd>
      <dt>Name</dt>
      <dd>
        <bdi>{name}</bdi>
      </dd>
      <dt>Password</dt>
      <dd class="password">{password}</dd>
    </dl>
  );
}
