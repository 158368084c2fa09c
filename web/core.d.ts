// The interface between src/apps/browser and the JavaScript. The build maps this module's name to Emscripten's loader.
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
    /** The visible part of the scrolling panel that holds the control. */
    pane: Box;
    /** For a field that holds a person's own words, the most bytes that it takes, and otherwise 0. */
    maxBytes: number;
  }

  /**
   * One line of the text version. A choice or a field appends its new value to `argument`. A figure's `value` is its
   * key.
   */
  export interface Entry {
    kind: "heading" | "text" | "button" | "toggle" | "choice" | "field" | "figure";
    label: string;
    action: string;
    argument: string;
    value: string;
    help: string;
    options: [key: string, label: string][];
  }

  /** A figure's values. The first row and the first column hold headings. */
  export interface ValueTable {
    title: string;
    rows: string[][];
  }

  export interface Block {
    kind: "paragraph" | "bullet" | "heading" | "equation" | "question";
    spans: { text: string; strong: boolean; emphasis: boolean; code: boolean; edit: string }[];
  }

  export type TextEditEnd = "accepted" | "cancelled" | "tab" | "shift-tab";

  export interface WorksheetButton {
    label: string;
    action: string;
    argument: string;
  }

  /** A lesson's step or a teacher's question. src/session/worksheet.hpp describes the fields. */
  export interface Worksheet {
    lessonTitle: string;
    title: string;
    step: number;
    stepCount: number;
    prompt: Block[];
    answerLabel: string;
    studentAnswer: string;
    solution: Block[];
    isReadOnly: boolean;
    status: string;
    statusIsWarning: boolean;
    statusButtons: WorksheetButton[];
    canGoBack: boolean;
    next: WorksheetButton;
  }

  /** How to render one line of text as an image. `density` is the number of image pixels in one pixel of the font. */
  export interface TextImageOptions {
    rows: number;
    columns: number;
    density: number;
    upwards: boolean;
    colour: string;
  }

  /** src/session/storage.hpp describes these functions. */
  export interface TextStorage {
    keys(): string[];
    get(key: string): string | null;
    set(key: string, value: string): boolean;
    remove(key: string): void;
  }

  /** The services that the JavaScript provides to the C++ program. */
  export interface Host {
    publicAddress: string;
    publicAddressLacksQuery: boolean;
    deviceStorage: TextStorage;
    tabStorage: TextStorage;
    /** It calls Page.finishCopy() later. */
    copy(text: string): void;
    showTextToCopy(explanation: string, text: string): void;
    setCursor(cursor: string): void;
    openTextBox(field: Control): void;
    closeTextBox(): void;
    applyTheme(colours: Record<string, string>, zoom: number): void;
    typesetter: {
      measure(text: string, font: string): number;
      render(text: string, font: string, options: TextImageOptions): Uint8ClampedArray;
    };
    showCredits(): void;
    reducedMotion: { matches: boolean };
    worksheet: {
      setContent(sheet: Worksheet): void;
      setArea(x: number, y: number, width: number, height: number): void;
    };
    /** `source` is this page's own HTML. */
    files: {
      source: string;
      mayBeBlocked: boolean;
      pick(): void;
      save(name: string, bytes: Uint8Array<ArrayBuffer>): void;
    };
    workers: { size: number; submit(id: number, request: string): void; cancel(): void };
  }

  export interface Page {
    /** Opens a link for the user. If it is refused, shows the reason and returns false. */
    openLink(link: string): boolean;
    /** Opens a link for a script. Returns the reason if it is refused, and otherwise "". */
    openForScript(link: string): string;
    act(action: string, argument: string): void;
    /** Returns true if a file of this name and size is worth reading. Otherwise shows the reason why it is not. */
    checkFileBeforeReading(name: string, bytes: number): boolean;
    openFile(name: string, bytes: ArrayBuffer): void;
    showOpenError(reason: string): void;
    reachedStep(): boolean;
    /** Whether figures or batches are still to be made. */
    hasPendingFigures(): boolean;
    outline(): Entry[];
    valueTables(figureKey: string): ValueTable[];
    spokenStatus(): string;
    playing(): boolean;
    /** A number that grows whenever something on the screen may have changed. */
    revision(): number;
    /** Returns the report as JSON, and blocks until it is finished. */
    report(): string;
    beginReport(): void;
    /** Works on the report for one slice. Returns its JSON once it is finished, and until then "". */
    continueReport(): string;
    /** Works for about this long. Returns true if there is more to do. */
    work(seconds: number): boolean;
    receiveReply(id: number, reply: string): void;
    fallBackToMainThread(): void;

    /** src/session/session.hpp describes these. If startTab or returnTo is refused, it shows why and returns false. */
    startTab(address: string, isReload: boolean): boolean;
    saveTab(address: string): void;
    address(): string;
    historyEntry(): string;
    returnTo(entry: string): boolean;
    largeMoves(): number;
    refreshStoredWork(): void;
    /** A number that has grown if the experiment or the assignment has changed since the last call. */
    editCount(): number;
    /** Whether the experiment holds the user's own table or picture. */
    holdsData(): boolean;
    isReadingHandIn(): boolean;
    /** Whether closing the page would lose answers. */
    hasUnstoredAnswers(): boolean;

    /** Starts to draw in a new or restored context. Returns false if WebGL 2 is not available. */
    startGraphics(): boolean;
    stopGraphics(): void;
    resize(width: number, height: number, density: number): void;
    title(): string;
    hasDialog(): boolean;
    closeDialog(): void;
    needsRedraw(): boolean;
    layOut(): void;
    draw(): void;
    controls(): Control[];

    movePointer(x: number, y: number, isTouch: boolean): void;
    pointerLeft(): void;
    cancelTouch(): void;
    setPointerDown(down: boolean): void;
    /** These two return true if the screen used the event. */
    turnWheel(pixels: number): boolean;
    pressKey(name: string, command: boolean, shift: boolean): boolean;
    changeText(text: string): void;
    finishTextEdit(text: string, end: TextEditEnd): void;
    finishCopy(text: string, copied: boolean): void;
  }

  export interface Core {
    Page: new (host: Host) => Page;
    maxAnswerBytes: number;
    serve(request: string): string;
    /** These three return a view of a font file in the program's memory. */
    regularFont(): Uint8Array<ArrayBuffer>;
    boldFont(): Uint8Array<ArrayBuffer>;
    symbolsFont(): Uint8Array<ArrayBuffer>;
  }

  export default function createCore(options: {
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
  }): Promise<Core>;
}
