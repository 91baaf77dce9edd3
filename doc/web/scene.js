// Draw a scene of the valley on a canvas, with its coordinates round it. src/web/reply.nw says how
// its cells are spelt.
/* exported SceneView, ARROW_KEYS */
'use strict';

/** @type {Record<string, Cell & {initial: string} | undefined>} */
const ARROW_KEYS = {
  ArrowRight: { x: 1, y: 0, initial: 'R' },
  ArrowLeft: { x: -1, y: 0, initial: 'L' },
  ArrowDown: { x: 0, y: 1, initial: 'D' },
  ArrowUp: { x: 0, y: -1, initial: 'U' }
};

/** For each wind's bit, an arrow in a unit square. */
const WIND_ARROWS = [
  'M.2 .5H.85l-.16-.15m0 .3l.16-.15',
  'M.8 .5H.15l.16-.15m0 .3l-.16-.15',
  'M.5 .2V.85l-.15-.16m.3 0l-.15.16',
  'M.5 .8V.15l-.15.16m.3 0l-.15-.16'
].map(path => new Path2D(path));

/** @param {string} name of one of the style sheets' colours */
function colour(name) {
  return getComputedStyle(document.body).getPropertyValue(`--${name}`);
}

class SceneView {
  #canvas;
  #across = make('div', 'ruler across');
  #down = make('div', 'ruler down');
  #frame = make('div', 'scene', this.#across, this.#down);
  #corner = { x: 0, y: 0 };
  #size = 1;
  #pen;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    this.#pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    this.#across.ariaHidden = this.#down.ariaHidden = 'true';
    canvas.replaceWith(this.#frame);
    this.#frame.append(canvas);
  }

  /** The width, in pixels, that there is room for. */
  get room() {
    const parent = /** @type {HTMLElement} */ (this.#frame.parentElement);
    const padding = parseFloat(getComputedStyle(parent).paddingLeft);
    return parent.clientWidth - 2 * padding - this.#down.offsetWidth;
  }

  /** Whether the cells are too small to hold arrows. */
  get isTiny() {
    return this.#size < 9;
  }

  /**
   * @param {Scene} scene
   * @param {boolean} [isBackdrop] if so, tiny cells do not show the weather
   */
  draw({ corner, rows }, isBackdrop = false) {
    const largest = Math.min(46, this.room / rows[0].length, 480 / rows.length);
    this.#corner = corner;
    this.#size = Math.max(1, Math.floor(largest * devicePixelRatio)) / devicePixelRatio;
    const [width, height] = [this.#size * rows[0].length, this.#size * rows.length];
    this.#canvas.style.cssText = `width: ${width}px; height: ${height}px`;
    this.#canvas.width = Math.round(width * devicePixelRatio);
    this.#canvas.height = Math.round(height * devicePixelRatio);
    this.#pen.lineCap = this.#pen.lineJoin = 'round';
    const digits = `${corner.x + rows[0].length}`.length;
    this.#number(this.#across, corner.x, rows[0].length, 7 * digits + 6);
    this.#number(this.#down, corner.y, rows.length, 13);
    const [wall, calm, storm, cool, warm] = ['wall', 'calm', 'storm', 'cool', 'warm'].map(colour);
    const { isTiny } = this;
    const showsWeather = !(isTiny && isBackdrop);

    /** @param {CanvasRenderingContext2D} pen @param {string} letter */
    const paint = (pen, letter) => {
      const winds = letter === '#' ? 0 : letter.toLowerCase().charCodeAt(0) - 'a'.charCodeAt(0);
      const isMarked = letter >= 'A' && letter <= 'Z';
      if (letter === '#') pen.fillStyle = wall;
      else if (isMarked && isTiny) pen.fillStyle = warm;
      else pen.fillStyle = winds && showsWeather ? storm : calm;
      pen.fillRect(0, 0, 1, 1);
      if (isTiny) return;
      pen.strokeStyle = cool;
      pen.lineWidth = Math.max(0.055, 1 / this.#size);
      pen.fillStyle = warm;
      WIND_ARROWS.forEach((arrow, bit) => {
        if ((winds >> bit) & 1) pen.stroke(arrow);
      });
      if (isMarked) pen.fill(SceneView.#circle(0.33));
    };

    rows.forEach((row, y) => {
      [...row].forEach((letter, x) => {
        this.#inCell({ x: corner.x + x, y: corner.y + y }, pen => paint(pen, letter));
      });
    });
  }

  /**
   * Where the cells are small, only round numbers are shown.
   * @param {HTMLElement} ruler @param {number} first @param {number} cells
   * @param {number} least pixels between two numbers
   */
  #number(ruler, first, cells, least) {
    const step = [1, 2, 5, 10, 20].find(every => every * this.#size >= least) ?? 50;
    ruler.replaceChildren();
    for (let n = first; n < first + cells; n++) {
      if (n % step !== 0) continue;
      const number = make('span', '', `${n}`);
      number.style.setProperty('--at', `${(n - first + 0.5) * this.#size}px`);
      ruler.append(number);
    }
  }

  /** @param {number} radius */
  static #circle(radius) {
    const path = new Path2D();
    path.arc(0.5, 0.5, radius, 0, 2 * Math.PI);
    return path;
  }

  /** @param {Cell} cell @param {(pen: CanvasRenderingContext2D) => void} paint in a unit square */
  #inCell({ x, y }, paint) {
    const scale = this.#size * devicePixelRatio;
    const left = (x - this.#corner.x) * scale;
    const top = (y - this.#corner.y) * scale;
    this.#pen.setTransform(scale, 0, 0, scale, left, top);
    paint(this.#pen);
  }

  /**
   * The expedition, which can be seen however small the cells are.
   * @param {Cell} cell
   */
  disc(cell) {
    this.#inCell(cell, pen => {
      pen.fillStyle = colour('warm');
      pen.fill(SceneView.#circle(Math.max(0.34, 4 / this.#size)));
    });
  }

  /** @param {Cell} cell @param {string} colourName @param {number} radius in cells */
  ring(cell, colourName, radius) {
    this.#inCell(cell, pen => {
      pen.strokeStyle = colour(colourName);
      pen.lineWidth = 0.1;
      pen.stroke(SceneView.#circle(radius));
    });
  }

  /** @param {Cell[]} cells */
  trail(cells) {
    this.#inCell({ x: 0, y: 0 }, pen => {
      pen.strokeStyle = colour('warm');
      pen.lineWidth = Math.max(0.1, 1.5 / this.#size);
      pen.beginPath();
      cells.forEach(({ x, y }) => pen.lineTo(x + 0.5, y + 0.5));
      pen.stroke();
    });
  }

  /** @param {Cell} cell */
  cross(cell) {
    this.#inCell(cell, pen => {
      pen.strokeStyle = colour('ink');
      pen.lineWidth = 0.1;
      pen.stroke(new Path2D('M.25 .25l.5 .5m0-.5l-.5 .5'));
    });
  }

  /**
   * Write in a cell, on a square of some colour if one is named.
   * @param {Cell} cell @param {string} text @param {string} ink @param {string} [ground]
   */
  label(cell, text, ink, ground) {
    this.#inCell(cell, pen => {
      pen.scale(0.05, 0.05); // since a browser may not draw a font of less than a pixel
      pen.fillStyle = ground ? colour(ground) : 'transparent';
      pen.fillRect(1, 1, 18, 18);
      pen.fillStyle = colour(ink);
      pen.font = '13px sans-serif';
      pen.textAlign = 'center';
      pen.textBaseline = 'middle';
      pen.fillText(text, 10, 11, 14);
    });
  }

  /** @param {MouseEvent} event @returns {Cell} */
  cellAt({ offsetX, offsetY }) {
    return {
      x: this.#corner.x + Math.floor(offsetX / this.#size),
      y: this.#corner.y + Math.floor(offsetY / this.#size)
    };
  }
}
