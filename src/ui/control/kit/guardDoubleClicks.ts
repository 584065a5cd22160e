const controlAt = (target: EventTarget | null): Element | null =>
  target instanceof Element ? (target.closest('label') ?? target.closest('button, a, input, [role=option]')) : null;

/**
 * A double click on any control counts once, so its second half is dropped. So are all further clicks on another control that
 * the first has brought under the pointer: the answer to a question, or the next card.
 */
export function guardDoubleClicks(): void {
  let first: Element | null = null;

  function check(event: MouseEvent): void {
    const control = controlAt(event.target);
    if (event.detail === 1) first = control;
    if (event.detail <= 1 || !control || (control === first && event.detail % 2 === 1)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener('click', check, { capture: true });
}
