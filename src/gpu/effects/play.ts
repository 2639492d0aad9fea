/** How to play an effect. All but the last two can be changed later, on the handle. */
export interface PlayOptions {
  /** Turns the effect, in radians clockwise. Gravity keeps its direction. */
  angle?: number;
  /** A factor on the sizes, shapes, speeds and gravity of the particles born from now on. */
  scale?: number;
  /** A further factor on the speeds at which they set out. Children keep their own. */
  speed?: number;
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
  x = 0;
  y = 0;
  angle = 0;
  scale = 1;
  speed = 1;
  color = 0xffffff;
  amount = 1;
  isDone = false;
  isStopped = false;
  /** Its pose in the last picture. */
  lastX = 0;
  lastY = 0;
  lastAngle = 0;
  hasJumped = false;
  /** The frame's time when it started, and when its last particle will have died. */
  startTime = 0;
  endTime = 0;
  /** Its place among the carriers, if it has particles in emitter space. */
  carrier = -1;

  /** Makes it a new play, at the frame's time. */
  begin(x: number, y: number, options: PlayOptions, clock: { readonly time: number }): void {
    this.x = x;
    this.y = y;
    this.angle = options.angle ?? 0;
    this.scale = options.scale ?? 1;
    this.speed = options.speed ?? 1;
    this.color = options.color ?? 0xffffff;
    this.amount = options.amount ?? 1;
    this.startTime = this.endTime = clock.time;
    this.isDone = false;
    this.settle();
  }

  /** Whether its numbers are of any use to the shaders. */
  get isValid(): boolean {
    const sum = this.x + this.y + this.angle + this.amount + this.speed;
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
