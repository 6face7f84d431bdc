import { useRef, useState, type DragEvent } from "react";
import { flushSync } from "react-dom";
import { api } from "../net/api";
import { useTask } from "../net/requests";
import { heroName, useFounding } from "../start/founding";
import { wishedGame } from "../start/wishes";
import { download } from "../ui/download";
import { Icon } from "../ui/Icon";
import { Link } from "../ui/Link";
import { Problem } from "../ui/Problem";
import { useMedia } from "../ui/useMedia";
import { Editor, type EditorHandle } from "./Editor";
import { readFile } from "./files";
import { setOffer } from "./handover";
import { Reference } from "./Reference";
import { Replacing } from "./Replacing";
import { Survey } from "./Survey";
import { useCheck } from "./useCheck";
import { Verdict } from "./Verdict";
import { EXAMPLE, useWork } from "./work";

const PANELS = ["Text", "Map", "Reference"] as const;
const NOT_KEPT = new Error("This browser will not store your work. Download it before you leave.");

const holdsFiles = ({ dataTransfer }: DragEvent) => dataTransfer.types.includes("Files");

export default function Workshop() {
  const { text, isKept } = useWork();
  const check = useCheck(text);
  const founding = useFounding();
  const opening = useTask();
  const [editor, chooser] = [useRef<EditorHandle>(null), useRef<HTMLInputElement>(null)];
  // The text has a column of its own where there is room, and else takes turns with the other panels.
  const isWide = useMedia("(min-width: 48rem)");
  const [chosen, setChosen] = useState<(typeof PANELS)[number]>("Text");
  const panel = isWide && chosen === "Text" ? "Map" : chosen;

  const title = check.last?.title || "Adventure";
  const isStale = check.last?.text !== text;
  const mistake = isStale ? undefined : check.last?.mistakes[0];

  const edit = (change: (editor: EditorHandle) => void) => {
    if (!isWide) flushSync(() => setChosen("Text"));
    if (editor.current) change(editor.current);
  };
  const goTo = (line: number) => edit((editor) => editor.goTo(line));
  const open = (file?: File) => file && opening.run(async () => setOffer(await readFile(file)));
  const save = () => download(new Blob([text], { type: "application/toml" }), title, "toml");
  const play = () =>
    mistake
      ? goTo(mistake.line)
      : founding.begin({
          about: { title, origin: "from the workshop" },
          request: (password, info) =>
            api.create({ ...wishedGame(info), name: heroName() || null, source: text, password }),
        });

  return (
    <div
      onDragOver={(event) => holdsFiles(event) && event.preventDefault()}
      onDropCapture={(event) => {
        if (!holdsFiles(event)) return;
        event.preventDefault();
        // The editor would paste the file into the text.
        event.stopPropagation();
        open(event.dataTransfer.files[0]);
      }}
      className="masonry flex h-dvh flex-col"
    >
      <title>Workshop · LLM RPG</title>
      <header className="flex shrink-0 flex-wrap items-center gap-x-2 px-2 py-1 lg:gap-x-4 lg:px-4 lg:py-2">
        <Link
          href="/"
          aria-label="LLM RPG: back to the start"
          className="flex items-center gap-1.5 py-2 text-accent"
        >
          <Icon name="torch" className="size-6" />
          <span className="tracking-[0.14em] max-lg:hidden">LLM RPG</span>
        </Link>
        <h1 className="font-display text-[1.75rem]/[1.4] tracking-normal max-sm:sr-only lg:border-l-2 lg:border-rule lg:pl-4 lg:text-[2rem]/[1.2]">
          Workshop
        </h1>
        <nav aria-label="File" className="ml-auto flex flex-wrap justify-end lg:gap-1">
          <button onClick={() => setOffer({ name: "the example", text: EXAMPLE })} className="button quiet">
            Example
          </button>
          <button onClick={() => chooser.current?.click()} className="button quiet">
            Open
          </button>
          <input
            ref={chooser}
            type="file"
            hidden
            onChange={({ target }) => {
              open(target.files?.[0]);
              target.value = "";
            }}
          />
          <button onClick={save} className="button quiet">
            Download
          </button>
          <button onClick={play} className={`button px-3 ${mistake ? "text-dim" : "primary"}`}>
            <Icon name={founding.busy ? "wait" : "play"} className="size-4 max-[22rem]:hidden" /> Play
          </button>
        </nav>
      </header>
      <main className="flex min-h-0 flex-1 flex-col md:px-2 md:pb-2 lg:px-4 lg:pb-4">
        <Problem error={opening.error} missing={isKept ? undefined : NOT_KEPT} />
        <Problem error={founding.error} />
        <div className="grid min-h-0 flex-1 grid-cols-1 grid-rows-[auto_minmax(0,1fr)] md:grid-cols-[11fr_9fr] md:gap-x-3">
          <div
            className={`flex min-h-0 min-w-0 flex-col bg-page max-md:row-start-2 md:row-span-2 md:border-2 md:border-rule ${isWide || panel === "Text" ? "" : "hidden"}`}
          >
            <Editor ref={editor} checked={check.last} />
            <Verdict check={check} isStale={isStale} onLine={goTo} />
          </div>
          <nav aria-label="Panels" className="flex gap-1 px-1 pb-1.5 md:px-0">
            {PANELS.slice(isWide ? 1 : 0).map((name) => (
              <button
                key={name}
                aria-pressed={name === panel}
                onClick={() => setChosen(name)}
                className="button flex-1"
              >
                {name}
              </button>
            ))}
          </nav>
          {panel !== "Text" && (
            <div className="framed flex min-h-0 min-w-0 bg-page p-2">
              <div
                key={panel}
                tabIndex={0}
                role="region"
                aria-label={`${panel} panel`}
                className="flex min-w-0 flex-1 flex-col gap-5 overflow-y-auto p-3 *:shrink-0"
              >
                {panel === "Map" ? (
                  <Survey check={check} onLine={goTo} />
                ) : (
                  <Reference onAdd={(entry) => edit((editor) => editor.append(entry))} />
                )}
              </div>
            </div>
          )}
        </div>
      </main>
      <Replacing onDownload={save} />
      {founding.asking}
    </div>
  );
}
