// What the server sends, and what is declared before the page's own scripts.

declare const WORDS: Record<string, string>;

interface Mirror {
  getValue(): string;
  setValue(text: string): void;
  setOption(name: string, value: unknown): void;
  on(event: string, listener: (mirror: Mirror, detail: any) => void): void;
  addLineClass(line: number, where: string, name: string): unknown;
  removeLineClass(line: unknown, where: string, name: string): void;
  scrollIntoView(place: { line: number; ch: number }, margin: number): void;
  clearHistory(): void;
  lineCount(): number;
  focus(): void;
  refresh(): void;
  getInputField(): HTMLElement;
}
declare function CodeMirror(host: HTMLElement, options: object): Mirror;

interface Figure {
  vertices: number[];
  edges: { from: number; to: number; label: string }[];
  directed: boolean;
  rows: string[][];
  nodes: { label: string; left: number; right: number }[];
}

interface Result {
  solution: string;
  verdict: string;
  verdict_html: string;
  finding_html: string;
  html: string;
  inputs: number;
  judged: number;
  lines: number[];
  is_known_legal?: boolean;
  input?: string;
  expected?: string;
  figure?: Figure;
  has_an_explanation?: boolean;
}

interface News {
  stage: string;
  inputs: number;
  runs: number;
  programs: number;
  done: boolean;
  cancelled: boolean;
  results: Result[];
  early?: Result;
  groups?: { name: string; verdict_html: string; hint: string; members: number[] }[];
  notes: string[];
  faults: FaultFound[];
  failure?: FaultFound;
}

interface FaultFound {
  text: string;
  remedies: string[];
  buttons_html: string;
}

interface Listing {
  root: string;
  programs: string[];
  folders: string[];
}

interface Found {
  problems: { id: string; title: string; source: string; lacks_a_reference: boolean }[];
  missing_collections: string[];
}

interface Sample {
  input: string;
  output: string;
}

interface SavedPart {
  kind: string;
  key: string;
  file: string;
  bytes: string;
  language: string;
  stamp: string;
}

interface Problem {
  id: string;
  title: string;
  url: string;
  credit: string;
  statement: string;
  examples: Sample[];
  format: string;
  /** These three are 0 where the problem states none. */
  seconds: number;
  megabytes: number;
  tolerance: number;
  is_built_in: boolean;
  is_interactive: boolean;
  allows_many_answers: boolean;
  /** By the kind of part, whether it is the user's or the problem's own. */
  has: Record<string, boolean>;
  notes: string[];
  parts: SavedPart[];
}

interface Typed {
  text: string;
  /** Empty where it is left to a guess. */
  language: string;
}

/** Where a part is edited. */
interface Field {
  element: HTMLElement;
  tools: HTMLElement[];
  readonly language: string;
  plain?: string;
  show(typed: Typed): void;
  focus(): void;
}

interface Version extends Typed {
  id: string;
  problem: string;
  field: string;
  /** The stamp of the saved part that it was typed over. */
  base: string;
  tab: string;
  time: number;
}

interface ProgramOfVersion1 {
  code: string;
  language: string;
}

interface DraftOfVersion1 {
  time?: number;
  problem?: string;
  file?: string;
  programs?: Record<string, ProgramOfVersion1>;
  own?: { title: string; samples: Sample[]; brute: ProgramOfVersion1; generator: ProgramOfVersion1; format: string };
}
