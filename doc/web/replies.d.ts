// What the engines' functions take and reply, as src/web/ defines them.

declare const ENGINE_BASE64: string;

interface Cell {
  x: number;
  y: number;
}
interface Scene {
  corner: Cell;
  rows: string[];
}
interface State {
  hp: number;
  armor: number;
  mana: number;
  boss: number;
  shield: number;
  poison: number;
  recharge: number;
}
interface Turn {
  number: number;
  whose: string;
  before: State;
  story: string;
}
interface Spell {
  name: string;
  initial: string;
  price: number;
  castable: boolean;
  rest?: number | null;
  total?: number | null;
}
interface Fight {
  state: State;
  full: State;
  spent: number;
  turns: Turn[];
  spells: Spell[];
  outcome: 'fighting' | 'won' | 'lost' | 'stuck';
  best?: number | null;
}
interface SearchEvent {
  kind: 'miss' | 'hit' | 'win' | 'write';
  path: string;
  spell?: string;
  price?: number;
  state: State;
  cost: number | null;
  misses: number;
  hits: number;
}
interface Move {
  initial: string;
  to: Cell;
  safe: boolean;
  blizzards: { at: Cell; wraps: boolean }[];
}
interface Walk {
  minute: number;
  at: Cell;
  scene: Scene;
  best?: number;
  moves: Move[];
}
interface Arrival {
  cell: Cell;
  minute: number;
  layer: number;
  first: number;
  isNew: boolean;
}
interface Wrapping {
  minutes: number | null;
  layers: Scene[];
  steps: Arrival[][];
}
interface Look {
  arrow: string;
  sum: string;
  origin: Cell;
  found: string;
  hit: boolean;
}
interface Fault {
  message: string;
  line: number;
  column: number;
  text: string;
}
interface Reading {
  text: string;
  fault?: Fault;
  hp?: number;
  damage?: number;
  width?: number;
  height?: number;
}
interface Answer {
  answer: number | null;
  words: string;
}
interface Task {
  number: number;
  letter: string;
  input: string;
  part: number;
}
interface Suspect {
  name: string;
  slip: string;
  rule: string;
}
interface Marking {
  tasks: number;
  next?: Task;
  wrong?: Task;
  given?: number | null;
  isConfirmed: boolean;
  suspects: Suspect[];
}

interface Questions {
  fight(hp: string, damage: string, hard: boolean, plan: string, withOracle: boolean): Fight;
  search(
    hp: number,
    mana: number,
    boss: number,
    damage: number,
    withMemo: boolean
  ): { events: SearchEvent[] };
  walk(map: string, route: string, columns: number, rows: number): Walk;
  look_back(
    map: string,
    x: number,
    y: number,
    t: number
  ): { now: Scene; map: Scene; calm: boolean; looks: Look[] };
  wrapping(map: string): Wrapping;
  frontier(map: string, t: number): { minutes: number; size: number; scene: Scene };
  read(bytes: Uint8Array, size: number): Reading;
  answer(part: number): Answer;
  plan(part: number): { plan: string; turns?: Turn[]; width?: number; height?: number };
  trip(
    part: number,
    t: number,
    columns: number,
    rows: number
  ): { at: Cell; trail: Cell[]; scene: Scene };
  diagnosis(
    part: number,
    claim: string
  ): { correct: boolean; judgement: string; suspects: string[] };
  worksheet(isDuel: boolean, parts: number, answers: string): Marking;
}

interface Question {
  name: string;
  values: (number | boolean | string | Uint8Array)[];
}

interface EngineExports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  free(address: number): void;
  limit_reached(): number;
  [question: `ask_${string}`]: (...values: number[]) => number;
}
