// A message about a student's program. Each line that it names leads to that line in the editor.

import type { ComponentChildren, JSX, RefObject } from "preact";
import type { Message } from "../engine.ts";
import { messageText } from "../components/controls.tsx";
import type { Editor } from "./editor.ts";
import { splitAtLines } from "./line-names.ts";

export type EditorRef = RefObject<Editor | undefined>;

export function Banner({ message, editor }: { message: Message; editor: EditorRef }): JSX.Element {
  return (
    <p class={`banner ${message.tone}`}>
      <WithLineLinks text={messageText(message)} editor={editor} />
    </p>
  );
}

export function WithLineLinks({ text, editor }: { text: string; editor: EditorRef }): JSX.Element {
  return (
    <>
      {splitAtLines(text).map((part) =>
        part.line === undefined ? (
          part.text
        ) : (
          <LineLink line={part.line} editor={editor}>
            {part.text}
          </LineLink>
        ),
      )}
    </>
  );
}

interface LineLinkProps {
  line: number;
  editor: EditorRef;
  children: ComponentChildren;
}

function LineLink({ line, editor, children }: LineLinkProps): JSX.Element {
  const goToLine = (): void => {
    editor.current?.focus();
    editor.current?.goToLine(line);
  };
  return (
    <button class="line-link" title="Go to this line" onClick={goToLine}>
      {children}
    </button>
  );
}

/** An old verdict says nothing about the text in the editor. But a student needs to read a fault while fixing it. */
export function outdatedMessage({ text, tone }: Message): Message {
  if (tone === "good") return { text: "Your change is not checked yet. Press Run.", tone: "question" };
  return tone === "bad" ? { text: `Before your change: ${text}`, tone: "question" } : { text, tone };
}
