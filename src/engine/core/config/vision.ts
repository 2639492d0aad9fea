/** A hull's lamps: they light all within `radius`, and a cone of `halfAngle` ahead out to `reach`. */
export interface LightShape {
  radius: number;
  reach: number;
  halfAngle: number;
}

/** The lamps that a hull can have. */
export const HULL_LIGHTS = {
  cone: { radius: 190, reach: 470, halfAngle: 0.5 },
  needle: { radius: 170, reach: 680, halfAngle: 0.22 },
  flood: { radius: 200, reach: 360, halfAngle: 1 },
  lantern: { radius: 290, reach: 290, halfAngle: 0 },
  wings: { radius: 170, reach: 320, halfAngle: 1.75 },
  spot: { radius: 185, reach: 560, halfAngle: 0.34 },
  sweep: { radius: 150, reach: 430, halfAngle: 1.25 },
  glow: { radius: 240, reach: 390, halfAngle: 0.42 },
} as const satisfies Record<string, LightShape>;

/** How dark it is beyond the lamps in the dark mission, 0..1, and the seconds that the change takes. */
export const VISION = { darkness: 0.92, fadeSeconds: 1.5 } as const;
