// CodeMirror, set up for Rust. It is a script of its own, which loads with the first lesson.

import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { rust } from "@codemirror/lang-rust";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Replacement } from "../engine.ts";

export interface Editor {
  replace: (text: string) => void;
  goToLine: (line: number) => void;
  underline: (underlines: Underline[]) => void;
  /** The line stays highlighted until the text changes. */
  highlight: (line: number | undefined) => void;
  destroy: () => void;
}

/** Lines and columns count from 1, in characters. The end is just after the last character. */
export interface Span {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

interface Underline {
  span: Span;
  isError: boolean;
  message: string;
}

interface EditorListeners {
  /** Without this listener, the editor is read-only. */
  onChange?: (text: string) => void;
  onRun: () => void;
  /** Finds the characters that only look like Rust, such as curly quotes. The engine is not in this script. */
  findLookalikes?: (text: string) => Replacement[];
}

const SCROLL_MARGIN_PIXELS = 70;
const MAX_HANGING_INDENT = 20;

/** A line that is too long wraps under its own beginning, so the indentation still shows what belongs where. */
const hangingIndents = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const decorations = Array.from({ length: doc.lines }, (_, index) => {
    const { from, text } = doc.line(index + 1);
    const style = `--hanging: ${Math.min(text.search(/[^ ]|$/) + 2, MAX_HANGING_INDENT)}ch`;
    return Decoration.line({ attributes: { style } }).range(from);
  });
  return Decoration.set(decorations);
});

const setHighlight = StateEffect.define<DecorationSet>();
const highlightedLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (current, { effects, docChanged }) =>
    effects.find((effect) => effect.is(setHighlight))?.value ?? (docChanged ? Decoration.none : current),
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * Only what is being typed or pasted is corrected. While a quote is half typed, the insides of later strings look
 * like code, and they must stay as they are.
 */
function replaceLookalikes(find: (text: string) => Replacement[]): Extension {
  return EditorState.transactionFilter.of((transaction) => {
    if (!transaction.isUserEvent("input")) return transaction;
    const inserted: [number, number][] = [];
    transaction.changes.iterChangedRanges((_from, _to, from, to) => inserted.push([from, to]));
    const changes = find(transaction.newDoc.toString()).filter((replacement) =>
      inserted.some(([from, to]) => from <= replacement.from && replacement.to <= to),
    );
    return changes.length > 0 ? [transaction, { changes, sequential: true }] : transaction;
  });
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
      [lineNumbers(), highlightActiveLine(), EditorView.lineWrapping, hangingIndents, history()],
      [rust(), syntaxHighlighting(classHighlighter), bracketMatching(), indentOnInput(), indentUnit.of("    ")],
      [highlightedLine, EditorState.readOnly.of(!listeners.onChange)],
      listeners.findLookalikes ? replaceLookalikes(listeners.findLookalikes) : [],
      keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && listeners.onChange?.(state.doc.toString())),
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
      view.dispatch({
        selection: { anchor },
        effects: EditorView.scrollIntoView(anchor, { yMargin: SCROLL_MARGIN_PIXELS }),
      });
    },
    underline: (underlines) =>
      view.dispatch(
        setDiagnostics(
          view.state,
          underlines.map((underline) => diagnostic(view.state.doc, underline)),
        ),
      ),
    highlight: (line) => {
      if (line === undefined) return view.dispatch({ effects: setHighlight.of(Decoration.none) });
      const from = offsetOf(view.state.doc, line, 1);
      const decoration = Decoration.set(Decoration.line({ class: "fault" }).range(from));
      const scroll = EditorView.scrollIntoView(from, { yMargin: SCROLL_MARGIN_PIXELS });
      view.dispatch({ effects: [setHighlight.of(decoration), scroll] });
    },
    destroy: () => view.destroy(),
  };
}

function diagnostic(text: Text, { span, isError, message }: Underline): Diagnostic {
  const from = offsetOf(text, span.line, span.column);
  const to = offsetOf(text, span.endLine, span.endColumn);
  // Where something is missing, the character before the gap is underlined.
  return { from: from < to ? from : Math.max(0, to - 1), to, severity: isError ? "error" : "warning", message };
}

function offsetOf(text: Text, lineNumber: number, column: number): number {
  if (lineNumber > text.lines) return text.length;
  const line = text.line(Math.max(lineNumber, 1));
  return line.from + [...line.text].slice(0, column - 1).join("").length;
}
