// The screen, as src/view.rs writes it. arcade-app's view.rs says what the parts are.

export interface View {
  title: string;
  badge: string;
  subtitle: string;
  tabs: Tabs | null;
  text: Line[];
  lists: List[];
  note: Line | null;
  code: string | null;
  scene: "none" | "title" | "ghosts" | "board" | "lineup" | "race";
  captions: string[];
  racers: Racers | null;
  figures: Figure[];
  seed: string | null;
  timeline: { speed: string; position: number; length: number } | null;
  dialog: Dialog | null;
  hints: Hint[];
  notice: string | null;
  hasUnsaved: boolean;
  isMoving: boolean;
  isMuted: boolean;
}

export type Tabs = { name: string; place: number; count: number };
export type Line = { label: string; words: string; tone: string };
export type Hint = { keys: string; what: string; actions: string[] };
export type Entry = { label: string; details: string[]; option: string | null; note: string; canDiscard: boolean };
export type Column = { name: string; isNumeric: boolean };
export type Entries = { ifEmpty: string; entries: Entry[]; columns: Column[] };
export type List = Entries & { title: string; selected: number; isIdle: boolean };
export type Field = { label: string; text: string; button: string; hasLines: boolean };
export type Dialog = { lines: Line[]; field: Field | null; answers: List; isAside: boolean };
export type Figure = { label: string; kind: string; words: string; percent: number; colour: string };
export type Stat = { name: string; value: number; isActive: boolean };
export type Racer = { name: string; colour: string; stats: Stat[]; points: number | null };
export type Racers = { pair: [Racer, Racer]; topStat: number; odds: [number, number, number] | null };
