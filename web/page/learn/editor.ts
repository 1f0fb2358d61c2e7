// CodeMirror, set up for Rust or Python. It is a script of its own, which loads with the first lesson.

import {
  defaultKeymap,
  history,
  historyField,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { rust } from "@codemirror/lang-rust";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Replacement } from "../engine.ts";
import type { Language } from "./language.ts";

export interface Editor {
  replace: (text: string) => void;
  goToLine: (line: number) => void;
  focus: () => void;
  underline: (underlines: Underline[]) => void;
  /** The line stays highlighted until the text changes. */
  highlight: (line: number | undefined, kind: "fault" | "next", scrollsToIt: boolean) => void;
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

/** An editor keeps this up to date. The next one that gets it has the same cursor, scrolling and undo history. */
export interface EditorMemory {
  state?: EditorState;
  scroll?: StateEffect<unknown>;
}

interface EditorOptions {
  language: Language;
  memory?: EditorMemory;
  /** Without this listener, the editor is read-only. */
  onChange?: (text: string) => void;
  onRun: () => void;
  /** Finds the characters that only look like code, such as curly quotes. The engine is not in this script. */
  findLookalikes?: (text: string) => Replacement[];
}

const SCROLL_MARGIN_PIXELS = 70;
const MAX_HANGING_INDENT = 20;
/** After Escape, Tab leaves the editor for this long, or until another key is pressed. */
const ESCAPE_MILLISECONDS = 60_000;
const SAVED_FIELDS = { history: historyField };

/** Tab indents. The keyboard must still be able to leave the editor, so after Escape it moves the focus. */
const tabKey: Extension = [
  keymap.of([
    indentWithTab,
    {
      key: "Escape",
      run: (view): boolean => {
        view.setTabFocusMode(ESCAPE_MILLISECONDS);
        return false;
      },
    },
  ]),
  EditorView.domEventHandlers({ blur: (_event, view) => view.setTabFocusMode(false) }),
  EditorView.contentAttributes.of({ "aria-describedby": "tab-hint" }),
];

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

export function createEditor(parent: HTMLElement, text: string, label: string, options: EditorOptions): Editor {
  const { language, memory = {}, onChange, findLookalikes } = options;
  const run = (): boolean => {
    options.onRun();
    return true;
  };
  const extensions = [
    [lineNumbers(), highlightActiveLine(), EditorView.lineWrapping, hangingIndents, history()],
    language === "python" ? python() : rust(),
    [syntaxHighlighting(classHighlighter), bracketMatching(), indentOnInput(), indentUnit.of("    ")],
    [highlightedLine, onChange ? tabKey : EditorState.readOnly.of(true)],
    findLookalikes ? replaceLookalikes(findLookalikes) : [],
    keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap]),
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    EditorView.updateListener.of(({ docChanged, state }) => {
      memory.state = state;
      if (docChanged) onChange?.(state.doc.toString());
    }),
  ];
  // The text may have changed in another tab, and the old cursor then means nothing.
  const earlier = memory.state?.doc.toString() === text ? memory.state : undefined;
  const state = earlier
    ? EditorState.fromJSON(earlier.toJSON(SAVED_FIELDS), { extensions }, SAVED_FIELDS)
    : EditorState.create({ doc: text, extensions });
  const view = new EditorView({ parent, state, scrollTo: earlier && memory.scroll });
  memory.state = state;
  view.scrollDOM.addEventListener("scroll", () => {
    memory.scroll = view.scrollSnapshot();
  });
  return {
    replace: (insert) =>
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert },
        annotations: isolateHistory.of("full"),
      }),
    goToLine: (line) => {
      const anchor = view.state.doc.line(Math.max(1, Math.min(line, view.state.doc.lines))).to;
      view.dispatch({
        selection: { anchor },
        effects: EditorView.scrollIntoView(anchor, { yMargin: SCROLL_MARGIN_PIXELS }),
      });
    },
    focus: () => view.focus(),
    underline: (underlines) =>
      view.dispatch(
        setDiagnostics(
          view.state,
          underlines.map((underline) => diagnostic(view.state.doc, underline)),
        ),
      ),
    highlight: (line, kind, scrollsToIt) => {
      if (line === undefined) return view.dispatch({ effects: setHighlight.of(Decoration.none) });
      const from = offsetOf(view.state.doc, line, 1);
      const decoration = Decoration.set(Decoration.line({ class: kind }).range(from));
      const scroll = EditorView.scrollIntoView(from, { yMargin: SCROLL_MARGIN_PIXELS });
      view.dispatch({ effects: [setHighlight.of(decoration), ...(scrollsToIt && kind === "fault" ? [scroll] : [])] });
      if (kind === "next") scrollOnlyTheEditor(view, from);
    },
    destroy: () => view.destroy(),
  };
}

/** On a phone, scrolling the page to each line would take the button Step forward from under the student's finger. */
function scrollOnlyTheEditor(view: EditorView, offset: number): void {
  const { top, bottom } = view.lineBlockAt(offset);
  const box = view.scrollDOM;
  if (top < box.scrollTop || bottom > box.scrollTop + box.clientHeight) box.scrollTop = top - box.clientHeight / 3;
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
