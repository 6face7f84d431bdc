import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { StreamLanguage } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { lintGutter, nextDiagnostic, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import type { Text } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { useEffect, useImperativeHandle, useLayoutEffect, useRef, type Ref } from "react";
import { editorLook } from "./editorLook";
import type { Check } from "./useCheck";
import { useWork, write } from "./work";

export interface EditorHandle {
  goTo: (line: number) => void;
  /** Adds an entry at the end, with its first value selected. */
  append: (entry: string) => void;
}

const lineOf = (doc: Text, line: number) => doc.line(Math.max(1, Math.min(line, doc.lines)));

/** Left to type over a selection, Chrome writes a style attribute, which the page's policy refuses. */
const typingOver = EditorView.domEventHandlers({
  beforeinput({ inputType, data, isComposing }, view) {
    if (inputType !== "insertText" || !data || isComposing || view.state.selection.main.empty) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    return true;
  },
});

const extensions = [
  typingOver,
  lineNumbers(),
  lintGutter(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  history(),
  // Tab is left to move the focus.
  keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, { key: "F8", run: nextDiagnostic }]),
  StreamLanguage.define(toml),
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ "aria-label": "Adventure file", tabindex: "0" }),
  EditorView.updateListener.of(({ docChanged, state }) => {
    if (docChanged && state.doc.toString() !== useWork.getState().text) write(state.doc.toString());
  }),
  editorLook,
];

function reveal(view: EditorView, anchor: number, head = anchor) {
  view.dispatch({ selection: { anchor, head }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
  view.focus();
}

export function Editor({ checked, ref }: { checked: Check["last"]; ref: Ref<EditorHandle> }) {
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);

  useLayoutEffect(() => {
    if (!host.current) return;
    // In a shadow root CodeMirror adopts a style sheet. Elsewhere it writes a <style>, which the page's
    // content security policy forbids.
    const root = host.current.shadowRoot ?? host.current.attachShadow({ mode: "open" });
    const view = new EditorView({ doc: useWork.getState().text, extensions, parent: root, root });
    editor.current = view;
    const stopFollowing = useWork.subscribe(({ text }) => {
      const { doc } = view.state;
      if (text === doc.toString()) return;
      view.dispatch({
        changes: { from: 0, to: doc.length, insert: text },
        annotations: isolateHistory.of("full"),
      });
    });
    return () => {
      stopFollowing();
      view.destroy();
    };
  }, []);

  useEffect(() => {
    const view = editor.current;
    if (!view || checked?.text !== view.state.doc.toString()) return;
    const marks = checked.mistakes.map(({ line, message }) => {
      const { from, to } = lineOf(view.state.doc, line);
      return { from, to: line ? to : from, message, severity: "error" as const };
    });
    view.dispatch(setDiagnostics(view.state, marks));
  }, [checked]);

  useImperativeHandle(ref, () => ({
    goTo(line) {
      const view = editor.current;
      if (view) reveal(view, lineOf(view.state.doc, line).to);
    },
    append(entry) {
      const view = editor.current;
      if (!view) return;
      const end = view.state.doc.length;
      const insert = `${view.state.sliceDoc(end - 1) === "\n" ? "" : "\n"}\n${entry}\n`;
      view.dispatch({ changes: { from: end, insert } });
      const value = insert.indexOf('"') + 1;
      reveal(view, end + value, end + insert.indexOf('"', value));
    },
  }));

  return <div ref={host} data-repeats className="isolate min-h-0 flex-1" />;
}
