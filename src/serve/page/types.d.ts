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
  execCommand(name: string): void;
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
  is_refuted: boolean;
  finding: string;
  html: string;
  inputs: number;
  lines: number[];
  mistake?: string;
  is_known_legal?: boolean;
  edit?: { line: number; from: string; to: string };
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
  failure?: string;
}

interface Typed {
  code: string;
  language: string;
}

interface Sample {
  input: string;
  output: string;
}

interface DraftedProblem {
  title: string;
  samples: Sample[];
  brute: Typed;
  generator: Typed;
  format: string;
}

interface Drafted {
  time: number;
  problem: string;
  file: string;
  /** What was typed for each problem. */
  programs: Record<string, Typed>;
  own: DraftedProblem;
}
