// Shows one error or warning of the compiler: its line, our advice, and the compiler's own words.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type EditorRef, WithLineLinks } from "../learn/Banner.tsx";
import type { CompilerMessage } from "../classroom/server.ts";
import { wrapSnippet } from "./wrap-snippet.ts";

interface Props {
  compilerMessage: CompilerMessage;
  isOpen: boolean;
  editor: EditorRef;
}

export function CompilerMessageView({ compilerMessage, isOpen, editor }: Props): JSX.Element {
  const { isError, message, rendered, advice, span } = compilerMessage;
  return (
    <div class={`compiler-message ${isError ? "error" : ""}`}>
      <p>
        {span && <WithLineLinks text={`Line ${span.line}: `} editor={editor} />}
        <b>{message}</b>
      </p>
      {advice && (
        <p class="advice">
          <WithLineLinks text={advice} editor={editor} />
        </p>
      )}
      {rendered && (
        <details open={isOpen}>
          <summary>The compiler's words</summary>
          <Snippet rendered={rendered} />
        </details>
      )}
    </div>
  );
}

function Snippet({ rendered }: { rendered: string }): JSX.Element {
  const box = useRef<HTMLPreElement>(null);
  const ruler = useRef<HTMLSpanElement>(null);
  const [columns, setColumns] = useState(Infinity);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const letterWidth = ruler.current?.getBoundingClientRect().width;
      if (entry && letterWidth) setColumns(Math.floor(entry.contentRect.width / letterWidth) - 1);
    });
    observer.observe(box.current as HTMLElement);
    return () => observer.disconnect();
  }, []);
  return (
    <pre ref={box}>
      <span class="ruler" ref={ruler} />
      {wrapSnippet(rendered, columns).map((line) => (
        <span class="row">{line}</span>
      ))}
    </pre>
  );
}
