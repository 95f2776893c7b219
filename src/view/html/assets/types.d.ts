// An explanation, as it is packed and unpacked, the shapes that it is drawn with, and what is declared
// before the page's own scripts. model/explanation.hpp says what the fields of an explanation mean.

declare const WORDS: Record<string, string>;

type Attributes = Record<string, string | number | boolean>;

// What view/html/explanation_json.cpp writes.

/** A list of marks is a list of positions in the table `marks`. */
type PackedPicture = Record<string, string | number | boolean | string[] | number[]>;

interface PackedExplanation {
  legend: [name: string, tone: Tone][];
  marks: (string | number)[][];
  steps: [caption: string, ...pictures: PackedPicture[]][];
  answer: string;
  leftOut: string;
}

// What unpack.js makes of it.

type Tone = 'blank' | 'solid' | 'neutral' | 'flow' | 'focus' | 'good' | 'bad';

interface Role {
  name: string;
  tone: Tone;
}

interface Mark {
  /** A position in the legend. */
  role: number;
  /** 0 or 1. */
  highlighted: number;
  label?: string;
  labels?: string[];
  size?: number;
}

interface Cell extends Mark {
  identity: number;
  labels: string[];
}

interface Arrow {
  from: number;
  to: number;
  label: string;
}

interface BarPart extends Mark {
  identity: number;
  size: number;
  label: string;
}

interface Bar {
  label: string;
  name: string;
  parts: BarPart[];
}

interface Marker {
  role: number;
  level: number;
  first: number;
  last: number;
  label: string;
}

interface Point extends Mark {
  at: number;
  label: string;
}

interface Span extends Mark {
  from: number;
  to: number;
  label: string;
}

interface Grid {
  kind: 'grid';
  title: string;
  columns: number;
  numbered: boolean;
  headed: boolean;
  cells: Cell[];
  arrows: Arrow[];
}

interface Bars {
  kind: 'bars';
  title: string;
  top: number;
  sideways: boolean;
  headings: string[];
  bars: Bar[];
  markers: Marker[];
}

interface NumberLine {
  kind: 'line';
  title: string;
  low: number;
  high: number;
  points: Point[];
  spans: Span[];
}

/** Any of the three. It lacks the fields of the other two. */
type Picture = (Grid | Bars | NumberLine) & Partial<Omit<Grid, 'kind'> & Omit<Bars, 'kind'> & Omit<NumberLine, 'kind'>>;

interface Step {
  caption: string;
  pictures: Picture[];
}

interface Explanation {
  legend: Role[];
  steps: Step[];
  answer: string;
  leftOut: string;
}

// Pixels. These are aliases because an interface cannot be passed as a `Place`.

type Position = { x: number; y: number };
type Size = { width: number; height: number };
type Box = Position & Size;
type Segment = { x1: number; y1: number; x2: number; y2: number };
/** The attributes of a shape that change smoothly. */
type Place = Record<string, number>;

type Layer = 'ground' | 'marks' | 'lines' | 'labels';
type Anchor = 'start' | 'middle' | 'end';

interface Shape {
  key: string;
  tag: 'rect' | 'circle' | 'line' | 'text';
  layer: Layer;
  look: Attributes;
  place: Place;
  seed?: Place;
  text?: string;
}

interface ShownShape {
  element: SVGElement;
  shape: Shape;
}

interface TextOptions {
  className?: string;
  size?: number;
  anchor?: Anchor;
  seed?: Place;
}

interface Edges {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

interface Area extends Size {
  /** Whether the step has another picture. */
  shared: boolean;
}

interface GridNeeds {
  lines: number;
  label: number;
  heading: number;
  /** Null if the grid never has an arrow. */
  flow: number | null;
}

interface GridSizes {
  font: number;
  cell: Size;
  lane: Position;
  margin: Position;
}

// Units: cells, bars or points. figure.js describes a layout.

interface Extent {
  columns: number;
  rows: number;
}

interface Corner {
  column: number;
  row: number;
}

type Frame = Corner & Extent;

type MarkVisitor = (mark: Mark, unit: number) => void;
type BoxVisitor = (role: number, x: number, y: number, across: number, down: number) => void;

interface Layout {
  whole: Extent;
  part: Extent;
  paint(sketch: Sketch, frame: Frame): void;
  eachMark?(visit: MarkVisitor): void;
  describe?(frame: Frame): string;
  overview?: Size & { beside?: boolean; eachBox(visit: BoxVisitor): void };
}

/** The layout of a picture that does not fit. */
type FramedLayout = Required<Layout>;

type Painter<Kind = Picture> = (picture: Kind, area: Area) => Layout;
