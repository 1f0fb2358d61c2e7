// CodeMirror, set up for Rust. It is a script of its own, which loads with the first lesson.

import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { rust } from "@codemirror/lang-rust";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

export interface Editor {
  replace: (text: string) => void;
  goToLine: (line: number) => void;
  destroy: () => void;
}

export interface EditorListeners {
  onChange: (text: string) => void;
  onRun: () => void;
}

/** Tab is left to the browser, so that the keyboard can always leave the editor. */
export function createEditor(parent: HTMLElement, text: string, label: string, listeners: EditorListeners): Editor {
  const run = (): boolean => {
    listeners.onRun();
    return true;
  };
  const view = new EditorView({
    parent,
    doc: text,
    extensions: [
      [lineNumbers(), highlightActiveLine(), EditorView.lineWrapping, history()],
      [rust(), syntaxHighlighting(classHighlighter), bracketMatching(), indentOnInput(), indentUnit.of("    ")],
      keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && listeners.onChange(state.doc.toString())),
    ],
  });
  return {
    replace: (insert) =>
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert },
        annotations: isolateHistory.of("full"),
      }),
    goToLine: (line) => {
      const anchor = view.state.doc.line(Math.min(line, view.state.doc.lines)).to;
      view.dispatch({ selection: { anchor }, scrollIntoView: true });
    },
    destroy: () => view.destroy(),
  };
}
