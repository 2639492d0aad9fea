import type { Fact, Section } from '../export/sections.ts';
import { type Block, INK, LINE, type Pen, stack } from './pen.ts';

/** A title over a rule, with an optional note at the far end. */
export function heading(pen: Pen, width: number, title: string, note = ''): Block {
  return {
    height: LINE + 4,
    paint(x, y) {
      pen.text(title.toUpperCase(), x, y, INK.dim, 'bold');
      if (note) pen.textBefore(note, x + width, y, INK.dim);
      pen.box(x, y + LINE + 1, width, 1, INK.rule);
    },
  };
}

/** A label and its value on one line, over its bar; or prose, if there is no value. */
export function factLine(pen: Pen, width: number, fact: Fact, barColor: string = INK.bar): Block {
  const { label, value, fill = 0, warn } = fact;
  if (value === undefined) return pen.prose(label, width, warn ? INK.warn : INK.dim);
  return {
    height: LINE,
    paint(x, y) {
      pen.box(x, y + 1, fill < 0.005 ? 0 : width * Math.min(1, fill), LINE - 1, barColor);
      const room = width - (value.length + 1) * pen.charWidth;
      pen.text(pen.clip(label, room), x, y, fact.fill === undefined ? INK.dim : INK.text);
      pen.textBefore(value, x + width, y, warn ? INK.warn : INK.text);
    },
  };
}

/** A section's facts, one to a line. */
export function list(pen: Pen, width: number, section: Section, barColor?: string): Block {
  return stack([
    heading(pen, width, section.title, section.total),
    ...section.facts.map((fact) => factLine(pen, width, fact, barColor)),
  ]);
}

/** A section of short facts, two to a line. */
export function pairs(pen: Pen, width: number, { title, total, facts }: Section): Block {
  const cellWidth = (width - 14) / 2;
  const cells = facts.map((fact) => factLine(pen, cellWidth, fact));
  const grid: Block = {
    height: Math.ceil(cells.length / 2) * LINE,
    paint: (x, y) =>
      cells.forEach((cell, i) =>
        cell.paint(x + (i % 2) * (width - cellWidth), y + (i >> 1) * LINE),
      ),
  };
  return stack([heading(pen, width, title, total), grid]);
}
