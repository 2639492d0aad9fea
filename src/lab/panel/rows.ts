// Turns fields into the rows of a panel.

import type { Controller, GUI } from 'lil-gui';
import { Plus, RotateCcw, X } from 'lucide';
import type { EffectEmitter } from '../../gpu/index.ts';
import { iconButton } from '../kit.ts';
import { getIn, type Path, setIn } from '../work/edits.ts';
import { GradientEditor, hexOf, Swatches } from './controls/colors.ts';
import { bind, type Binding } from './controls/control.ts';
import { CurveEditor } from './controls/curve.ts';
import { Heading, JsonText } from './controls/plain.ts';
import { Slider } from './controls/slider.ts';
import type { Entries, Field } from './fields.ts';
import { type FirstNames, hintOf, labelOf, startEntries, startOf } from './hints.ts';

/** A longer list is edited as JSON. */
const MAX_ITEMS = 16;
const UNSET = 'auto';
const TYPE_OF: Partial<Record<Field['kind'], string>> = { text: 'string', choice: 'string' };

/** The emitter that some rows edit. */
export interface Subject {
  read(): EffectEmitter;
  /** Throws if the change is refused. */
  write(path: Path, value: unknown): void;
  names: (sort: keyof FirstNames) => string[];
  refuse: (why: string) => void;
  attempt(change: () => void): void;
  /** Returns `read()`, and has the rows built again once that gives something else. */
  depend: <Value>(read: () => Value) => Value;
  /** Calls back after each change that leaves the rows as they are. */
  onRefresh(update: () => void): void;
}

type Of<Kind> = Field & { kind: Kind };

export class Rows {
  readonly #subject: Subject;
  readonly #gui: GUI;

  constructor(subject: Subject, gui: GUI) {
    this.#subject = subject;
    this.#gui = gui;
  }

  /** Adds the row of a field, and those of its parts. `canRemove` is for an item of a list. */
  add(field: Field, path: Path, canRemove = false): void {
    const { depend } = this.#subject;
    const isGroup = field.kind === 'object' || field.kind === 'variant';
    const isAbsent = isGroup && depend(() => this.#read(field, path) === undefined);
    const [row, addParts] = isAbsent ? [this.#adder(field, path)] : this.#create(field, path);
    this.#dress(row, field, path, canRemove);
    addParts?.();
  }

  #read(field: Field, path: Path): unknown {
    return getIn(this.#subject.read(), path) ?? field.fallback;
  }

  get #firstNames(): FirstNames {
    const { names } = this.#subject;
    return { images: names('images')[0], emitters: names('emitters')[0] };
  }

  #write(path: Path, value: unknown): void {
    this.#subject.attempt(() => this.#subject.write(path, value));
  }

  #bindField<Value>(field: Field, path: Path): Binding<Value> {
    return bind(
      () => (this.#read(field, path) ?? startOf(field, path, this.#firstNames)) as Value,
      (value) => this.#write(path, value),
    );
  }

  #select(options: string[], get: () => string, set: (option: string) => void): Controller {
    return this.#gui.add(bind(get, set), 'value', options);
  }

  /** A field's own row, and the way to add those that go under it. */
  #create(field: Field, path: Path): [Controller, (() => void)?] {
    const gui = this.#gui;
    const label = labelOf(path);
    switch (field.kind) {
      case 'number':
      case 'range':
        return [new Slider(gui, this.#bindField(field, path), label, field, hintOf(path))];
      case 'curve':
        return [new CurveEditor(gui, this.#bindField(field, path), label, field, hintOf(path))];
      case 'gradient':
        return [new GradientEditor(gui, this.#bindField(field, path), label)];
      case 'boolean':
        return [gui.add(this.#bindField(field, path), 'value')];
      case 'color': {
        const hex = (): string => hexOf(this.#read(field, path) as string);
        return [
          gui.addColor(
            bind(hex, (color) => this.#write(path, color)),
            'value',
          ),
        ];
      }
      case 'choice':
        return [this.#choice(field, path)];
      case 'text':
        return [this.#text(field, path)];
      case 'point':
        return [new Heading(gui), () => this.#addAxes(field, path)];
      case 'object':
        return [new Heading(gui), () => this.#addEntries(field.entries, path)];
      case 'list':
        return this.#list(field, path);
      case 'variant':
        return this.#variant(field, path);
      case 'either':
        return this.#either(field, path);
    }
  }

  /** Names a row, and gives it its tooltip and the button that unsets it. */
  #dress(row: Controller, field: Field, path: Path, canRemove: boolean): void {
    const label = labelOf(path);
    const { domElement: element } = row.name(label);
    element.dataset.key = path.join('.');
    element.style.setProperty('--depth', String(path.length - 1));
    if (field.about) element.dataset.about = field.about;
    const hasDefault = !canRemove && !['object', 'variant'].includes(field.kind);
    const name = `${hasDefault || field.fallback ? 'Reset' : 'Remove'} ${label.toLowerCase()}`;
    const unset = iconButton(name, name.startsWith('Reset') ? RotateCcw : X, () => {
      element.querySelector<HTMLElement>('[tabindex="0"], select, input')?.focus();
      this.#write(path, undefined);
    });
    unset.classList.add('unset');
    if (field.isOptional || canRemove) element.append(unset);
    this.#subject.onRefresh(() => {
      const isSet = getIn(this.#subject.read(), path) !== undefined;
      unset.hidden = !isSet;
      element.classList.toggle('is-set', isSet);
      element.classList.toggle(
        'is-auto',
        !isSet && !!field.isOptional && field.fallback === undefined,
      );
      row.updateDisplay();
    });
  }

  #adder(field: Field, path: Path): Controller {
    const add = (): void => {
      if (path[0] === 'parent' && !this.#firstNames.emitters)
        this.#subject.refuse('A parent must be another emitter that has a name.');
      else this.#write(path, startOf(field, path, this.#firstNames));
    };
    return new Heading(this.#gui, iconButton(`Add ${labelOf(path).toLowerCase()}`, Plus, add));
  }

  #addEntries(entries: Entries, path: Path): void {
    for (const [key, entry] of Object.entries(entries)) this.add(entry, [...path, key]);
  }

  #addAxes(field: Field, path: Path): void {
    const point = (): number[] => this.#read(field, path) as number[];
    const limits = { kind: 'number', min: -1e6, max: 1e6, isWhole: false };
    for (const [i, axis] of ['x', 'y'].entries()) {
      const binding = bind(
        () => point()[i]!,
        (value) => this.#write(path, point().with(i, value)),
      );
      const row = new Slider(this.#gui, binding, `${labelOf(path)} ${axis}`, limits, hintOf(path));
      row.name(i ? 'Down' : 'Right').domElement.style.setProperty('--depth', String(path.length));
      row.domElement.dataset.key = [...path, axis].join('.');
      this.#subject.onRefresh(() =>
        row.updateDisplay().domElement.classList.toggle('is-set', binding.value !== 0),
      );
    }
  }

  #choice(field: Of<'choice'>, path: Path): Controller {
    const canUnset = field.isOptional && field.fallback === undefined;
    return this.#select(
      canUnset ? [UNSET, ...field.options] : field.options,
      () => (this.#read(field, path) as string | undefined) ?? UNSET,
      (option) => this.#write(path, option === UNSET ? undefined : option),
    );
  }

  #text(field: Field, path: Path): Controller {
    const subject = this.#subject;
    const stored = (): string => (this.#read(field, path) as string | undefined) ?? '';
    const sort = hintOf(path).names;
    if (sort) {
      const names = subject.depend(() => [...new Set([...subject.names(sort), stored()])].sort());
      return this.#select(names, stored, (name) => this.#write(path, name));
    }
    // A text on its way to being right, such as a name that is half typed, waits without complaint.
    let refused: string | undefined;
    const type = (text: string): void => {
      try {
        refused = undefined;
        subject.write(path, field.isOptional && !text && !field.fallback ? undefined : text);
      } catch {
        refused = text;
      }
    };
    const row = this.#gui.add(
      bind(() => refused ?? stored(), type),
      'value',
    );
    return row.onFinishChange(() => {
      if (refused !== undefined) this.#write(path, refused);
      refused = undefined;
      row.updateDisplay();
    });
  }

  #list(field: Of<'list'>, path: Path): [Controller, (() => void)?] {
    const { item, min, max } = field;
    const items = (): unknown[] => this.#read(field, path) as unknown[];
    if (item.kind === 'color')
      return [new Swatches(this.#gui, this.#bindField(field, path), labelOf(path))];
    const length = this.#subject.depend(() => items().length);
    if (item.kind === 'list' || length > MAX_ITEMS)
      return [new JsonText(this.#gui, this.#bindField(field, path), this.#subject.refuse)];
    const add = iconButton(`Add to ${labelOf(path).toLowerCase()}`, Plus, () =>
      this.#write(path, [...items(), startOf(item, [...path, length], this.#firstNames)]),
    );
    const addItems = (): void => {
      for (let i = 0; i < length; i++) this.add(item, [...path, i], length > min);
    };
    return [new Heading(this.#gui, ...(length < max ? [add] : [])), addItems];
  }

  #variant(field: Of<'variant'>, path: Path): [Controller, () => void] {
    const { key, cases } = field;
    const current = (): Record<string, unknown> =>
      this.#read(field, path) as Record<string, unknown>;
    const tag = this.#subject.depend(() => current()?.[key] as string);
    const change = (next: string): void => {
      let value = { [key]: next, ...startEntries(cases[next]!, path, this.#firstNames) };
      // What both cases need, and mean the same by, is carried over.
      for (const [name, { kind, isOptional }] of Object.entries(cases[next]!)) {
        const before = cases[tag]![name];
        if (before?.kind === kind && before.isOptional === isOptional)
          value = setIn(value, [name], current()[name]);
      }
      this.#write(path, value);
    };
    return [
      this.#select(Object.keys(cases), () => tag, change),
      () => this.#addEntries(cases[tag]!, path),
    ];
  }

  /** A choice of type, over the rows of the one that is chosen. */
  #either(field: Of<'either'>, path: Path): [Controller, (() => void)?] {
    const { options } = field;
    const { hasChoice = () => true } = hintOf(path);
    if (!this.#subject.depend(() => hasChoice(this.#subject.read())))
      return this.#create(options[0]!, path);
    const nameOf = (option: Field): string =>
      option.kind === 'choice'
        ? option.options[0]!
        : ({ text: 'image', object: 'flipbook' }[option.kind as string] ?? option.kind);
    const type = this.#subject.depend(() => typeof this.#read(field, path));
    const chosen = options.find(({ kind }) => (TYPE_OF[kind] ?? kind) === type)!;
    const change = (name: string): void => {
      const next = options.find((option) => nameOf(option) === name)!;
      this.#write(path, startOf(next, path, this.#firstNames));
    };
    const addChosen = (): void => {
      if (chosen.kind === 'object') return this.#addEntries(chosen.entries, path);
      if (chosen.kind === 'choice') return;
      const [row] = this.#create(chosen, path);
      row.name(labelOf(path)).domElement.classList.add('is-continued', 'is-set');
      row.domElement.dataset.key = `${path.join('.')}.value`;
      this.#subject.onRefresh(() => row.updateDisplay());
    };
    return [this.#select(options.map(nameOf), () => nameOf(chosen), change), addChosen];
  }
}
