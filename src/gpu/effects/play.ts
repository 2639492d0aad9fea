/** How to play an effect. All but the last two can be changed later, on the handle. */
export interface PlayOptions {
  /** Turns the effect, in radians clockwise. Gravity keeps its direction. */
  angle?: number;
  /** A factor on the sizes, shapes, speeds and gravity of the particles born from now on. */
  scale?: number;
  /** 0xRRGGBB, which multiplies their colours. */
  color?: number;
  /** A factor on its rates and counts. */
  amount?: number;
  /** Takes the place of what each text or image shape of the effect is made from. */
  text?: string;
  image?: string;
}

/** One playing of an effect. */
export interface Play extends Required<Omit<PlayOptions, 'text' | 'image'>> {
  /** In world units. Particles are laid along the way from where it last was. */
  x: number;
  y: number;
  /** Whether it has ended, and its last particle has had time to die. */
  readonly isDone: boolean;
  /** Moves it without laying particles along the way. */
  jump(x: number, y: number): void;
  /** Ends its emitting. The particles that it has made live on. */
  stop(): void;
}

const MAX_SCALE = 1000;

/** A play as the frame keeps it: the handle's fields, and how they have changed since the last picture. */
export class Playing implements Play {
  x: number;
  y: number;
  angle: number;
  scale: number;
  color: number;
  amount: number;
  isDone = false;
  isStopped = false;
  /** Its pose in the last picture. */
  lastX: number;
  lastY: number;
  lastAngle: number;
  hasJumped = false;
  /** The frame's time when it started, and when its last particle will have died. */
  readonly startTime: number;
  endTime = 0;
  /** Its place among the carriers, if it has particles in emitter space. */
  carrier = -1;

  constructor(x: number, y: number, options: PlayOptions, time: number) {
    this.x = this.lastX = x;
    this.y = this.lastY = y;
    this.angle = this.lastAngle = options.angle ?? 0;
    this.scale = options.scale ?? 1;
    this.color = options.color ?? 0xffffff;
    this.amount = options.amount ?? 1;
    this.startTime = time;
  }

  /** Whether its numbers are of any use to the shaders. */
  get isSound(): boolean {
    const sum = this.x + this.y + this.angle + this.amount;
    return (
      Number.isFinite(Math.fround(sum)) && this.scale > 1 / MAX_SCALE && this.scale <= MAX_SCALE
    );
  }

  jump(x: number, y: number): void {
    this.x = x;
    this.y = y;
    this.hasJumped = true;
  }

  stop(): void {
    this.isStopped = true;
  }

  /** Takes its pose as drawn. */
  settle(): void {
    this.lastX = this.x;
    this.lastY = this.y;
    this.lastAngle = this.angle;
    this.hasJumped = false;
  }
}
