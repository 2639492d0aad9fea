/** What the menus ask of the app. */
export interface UiActions {
  start(): void;
  quit(): void;
}

/** The whole interface. */
export interface Ui {
  update(): void;
  setProgress(fraction: number): void;
  setCaption(text: string): void;
  hide(): void;
  showFailure(title: string, advice: string): void;
}

/** Builds the interface inside `root`. */
export function createUi(_root: HTMLElement, _actions: UiActions): Ui {
  return { update() {}, setProgress() {}, setCaption() {}, hide() {}, showFailure() {} };
}
