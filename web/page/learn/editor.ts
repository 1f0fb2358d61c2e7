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
  /** Until the text changes. */
  light: (line: number | undefined) => void;
  destroy: () => void;
}

/** Lines and columns count from 1, in characters. The end lies just outside. */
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
  /** With none, the text cannot be changed. */
  onChange?: (text: string) => void;
  onRun: () => void;
  /** Finds the characters that only look like Rust, such as curly quotes. The engine is not in this script. */
  straightening?: (text: string) => Replacement[];
}

/** In pixels. */
const ROOM_AROUND_A_LINE = 70;
const DEEPEST_HANGING = 20;

/** A line that is too long goes on under its own beginning, so the indenting still shows what belongs where. */
const hangingLines = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const hung = Array.from({ length: doc.lines }, (_, place) => {
    const { from, text } = doc.line(place + 1);
    const style = `--hanging: ${Math.min(text.search(/[^ ]|$/) + 2, DEEPEST_HANGING)}ch`;
    return Decoration.line({ attributes: { style } }).range(from);
  });
  return Decoration.set(hung);
});

const light = StateEffect.define<DecorationSet>();
const litLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (lit, { effects, docChanged }) =>
    effects.find((effect) => effect.is(light))?.value ?? (docChanged ? Decoration.none : lit),
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * Only what is being typed or pasted is straightened. While a quote is half typed, the insides of later strings look
 * like code, and they must stay as they are.
 */
function straighteningInput(straightening: (text: string) => Replacement[]): Extension {
  return EditorState.transactionFilter.of((transaction) => {
    if (!transaction.isUserEvent("input")) return transaction;
    const inserted: [number, number][] = [];
    transaction.changes.iterChangedRanges((_from, _to, from, to) => inserted.push([from, to]));
    const changes = straightening(transaction.newDoc.toString()).filter((replacement) =>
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
      [lineNumbers(), highlightActiveLine(), EditorView.lineWrapping, hangingLines, history()],
      [rust(), syntaxHighlighting(classHighlighter), bracketMatching(), indentOnInput(), indentUnit.of("    ")],
      [litLine, EditorState.readOnly.of(!listeners.onChange)],
      listeners.straightening ? straighteningInput(listeners.straightening) : [],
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
        effects: EditorView.scrollIntoView(anchor, { yMargin: ROOM_AROUND_A_LINE }),
      });
    },
    underline: (underlines) =>
      view.dispatch(
        setDiagnostics(
          view.state,
          underlines.map((underline) => diagnostic(view.state.doc, underline)),
        ),
      ),
    light: (line) => {
      const from = line === undefined ? undefined : placeOf(view.state.doc, line, 1);
      const lit = from === undefined ? [] : Decoration.line({ class: "fault" }).range(from);
      const scroll = from === undefined ? [] : [EditorView.scrollIntoView(from, { yMargin: ROOM_AROUND_A_LINE })];
      view.dispatch({ effects: [light.of(Decoration.set(lit)), ...scroll] });
    },
    destroy: () => view.destroy(),
  };
}

function diagnostic(text: Text, { span, isError, message }: Underline): Diagnostic {
  const [from, to] = [placeOf(text, span.line, span.column), placeOf(text, span.endLine, span.endColumn)];
  // Where something is missing, the character before the gap is underlined.
  return { from: from < to ? from : Math.max(0, to - 1), to, severity: isError ? "error" : "warning", message };
}

function placeOf(text: Text, lineNumber: number, column: number): number {
  if (lineNumber > text.lines) return text.length;
  const line = text.line(Math.max(lineNumber, 1));
  return line.from + [...line.text].slice(0, column - 1).join("").length;
}
