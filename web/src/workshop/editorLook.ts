import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const color = (name: string) => `var(--color-${name})`;
const tint = (name: string, percent: number) => `color-mix(in srgb, ${color(name)} ${percent}%, transparent)`;

const theme = EditorView.theme(
  {
    "&": { height: "100%", background: color("ink"), letterSpacing: "0", fontSize: "0.9375rem" },
    // A phone zooms in on anything smaller that is typed in.
    "@media (pointer: coarse)": { "&": { fontSize: "max(16px, 1rem)" } },
    "&.cm-focused": { outline: `2px solid ${color("bronze")}`, outlineOffset: "-2px" },
    ".cm-scroller": { fontFamily: "ui-monospace, Menlo, Consolas, monospace", lineHeight: "1.55" },
    ".cm-content": { padding: "0.75rem 0", caretColor: color("accent") },
    ".cm-content ::selection": { background: color("accent"), color: color("ink") },
    ".cm-gutters": { background: color("ink"), color: color("dim"), border: "none", fontSize: "0.8em" },
    ".cm-lineNumbers .cm-gutterElement": { paddingTop: "0.2em" },
    ".cm-activeLine": { background: tint("accent", 7) },
    ".cm-activeLineGutter": { background: "none", color: color("accent") },
    ".cm-lintRange-error": {
      background: tint("wound", 14),
      textDecoration: `underline wavy ${color("wound")}`,
      textUnderlineOffset: "0.2em",
    },
    ".cm-gutter-lint": { width: "1.1em" },
    ".cm-lint-marker": { width: "0.75em", height: "0.75em", marginTop: "0.35em" },
    ".cm-tooltip, .cm-panels": { background: color("raised"), color: color("parchment") },
    ".cm-tooltip": { border: `2px solid ${color("bronze")}`, maxWidth: "min(32rem, 90vw)" },
    ".cm-diagnostic, .cm-panels": { fontFamily: "var(--font-book)" },
    ".cm-diagnostic-error": { borderLeftColor: color("wound") },
    ".cm-button, .cm-textfield": {
      border: `2px solid ${color("bronze")}`,
      borderRadius: "0",
      fontSize: "85%",
    },
    ".cm-button": { backgroundImage: "none", backgroundColor: color("page") },
    ".cm-searchMatch": { background: tint("accent", 30) },
  },
  { dark: true },
);

const syntax = HighlightStyle.define([
  { tag: tags.comment, color: color("dim"), fontStyle: "italic" },
  { tag: tags.propertyName, color: color("dim") },
  { tag: [tags.atom, tags.number], color: color("accent"), fontWeight: "600" },
]);

export const editorLook = [theme, syntaxHighlighting(syntax)];
