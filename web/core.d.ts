// What src/apps/browser binds. The build points this name at Emscripten's loader.
declare module "lateral-core" {
  export interface Box {
    x: number;
    y: number;
    width: number;
    height: number;
  }

  export interface Control extends Box {
    name: string;
    label: string;
    role: "button" | "toggle" | "slider" | "field" | "prose" | "figure" | "status";
    value: string;
    focused: boolean;
    /** What is in sight of the panel that it scrolls in. */
    pane: Box;
  }

  /** One line of the screen as text. A choice or a field adds its value to the argument of its action. */
  export interface Entry {
    kind: "heading" | "text" | "button" | "toggle" | "choice" | "field" | "figure";
    label: string;
    action: string;
    argument: string;
    value: string;
    help: string;
    options: [key: string, label: string][];
  }

  /** The first row holds the headings, and so does each row's first cell. */
  export interface ValueTable {
    title: string;
    rows: string[][];
  }

  export interface Block {
    kind: "paragraph" | "bullet" | "heading" | "equation" | "question";
    spans: { text: string; strong: boolean; emphasis: boolean; code: boolean; edit: string }[];
  }

  /** As in src/session/worksheet.hpp. */
  export interface Worksheet {
    lessonTitle: string;
    title: string;
    step: number;
    stepCount: number;
    prompt: Block[];
    answerLabel: string;
    studentAnswer: string;
    solution: Block[];
    hint: string;
    canGoBack: boolean;
    next: [label: string, action: string, argument: string];
  }

  /** A picture of one line of text. `density` is its pixels in one of the font's. */
  export interface Lettering {
    rows: number;
    columns: number;
    density: number;
    upwards: boolean;
    colour: string;
  }

  /** What only the browser can do for the program. */
  export interface Host {
    site: string;
    copy(text: string): void;
    showCursor(cursor: string): void;
    enterText(field: Control): void;
    showLook(colours: Record<string, string>, zoom: number): void;
    typesetter: {
      measure(text: string, font: string): number;
      set(text: string, font: string, lettering: Lettering): Uint8ClampedArray;
    };
    showCredits(): void;
    stillness: { matches: boolean };
    worksheet: { fill(sheet: Worksheet): void; place(x: number, y: number, width: number, height: number): void };
    /** `source` is this page's own HTML. */
    files: { source: string; pick(): void; save(name: string, bytes: Uint8Array<ArrayBuffer>): void };
    /** Absent in an embedded page, whose history is its host's. */
    history?: { canGo(by: number): boolean; go(by: number): void };
    workers: { size: number; submit(id: number, request: string): void; cancel(): void };
  }

  export interface Page {
    /** Opens a link for a person, who is shown any refusal. False if it was refused. */
    visit(link: string): boolean;
    /** Opens a link for a script, and gives the refusal or "". */
    open(link: string): string;
    act(action: string, argument: string): void;
    /** Whether a file should be read. If not, the person is told why. */
    admits(name: string, bytes: number): boolean;
    openFile(name: string, bytes: ArrayBuffer): void;
    refuse(reason: string): void;
    arrived(): boolean;
    /** Whether figures or batches are still to be made. */
    drawing(): boolean;
    outline(): Entry[];
    values(figure: string): ValueTable[];
    spokenStatus(): string;
    playing(): boolean;
    link(): string;
    /** Grows whenever something shown has changed. */
    revision(): number;
    commits(): number;
    /** The JSON of the report, all at once. */
    report(): string;
    beginReport(): void;
    /** Measures for a moment, and gives the report's JSON or "". */
    continueReport(): string;
    /** Works for a moment. True if there is more to do. */
    work(seconds: number): boolean;
    takeReply(id: number, reply: string): void;
    doWithoutWorkers(): void;

    /** Starts drawing, with a new or restored context. False without WebGL 2. */
    gainGraphics(): boolean;
    loseGraphics(): void;
    resize(width: number, height: number, density: number): void;
    title(): string;
    stale(): boolean;
    layOut(): void;
    draw(): void;
    controls(): Control[];

    point(x: number, y: number, finger: boolean): void;
    leave(): void;
    abandonTouch(): void;
    press(down: boolean): void;
    /** These two say whether the screen used the event. */
    wheel(pixels: number): boolean;
    key(name: string, command: boolean, shift: boolean): boolean;
    finishEntry(text: string, accepted: boolean): void;
  }

  export interface Core {
    Page: new (host: Host) => Page;
    serve(request: string): string;
    /** A view of a font file: 0 is regular, 1 bold, and 2 the symbols that those lack. */
    typeface(index: number): Uint8Array<ArrayBuffer>;
  }

  export default function createCore(options: {
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
  }): Promise<Core>;
}
