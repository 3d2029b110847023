// The first tap of a double tap may bring up another screen, which the second must not press.

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 24;

/** @type {(target: EventTarget | null) => Element | null} */
const controlOf = (target) =>
  target instanceof Element ? target.closest("a, button, label, select") : null;

export function ignoreStrayTaps() {
  /** @type {{time: number, x: number, y: number, control: Element | null} | undefined} */
  let first;

  /** @param {MouseEvent} event */
  function isStray({ detail, timeStamp, clientX, clientY }) {
    if (!first?.control || detail === 0 || timeStamp - first.time > DOUBLE_TAP_MS) return false;
    if (Math.hypot(clientX - first.x, clientY - first.y) > DOUBLE_TAP_PX) return false;
    return controlOf(document.elementFromPoint(first.x, first.y)) !== first.control;
  }

  /** @param {MouseEvent} event */
  function check(event) {
    const { detail, timeStamp: time, clientX: x, clientY: y, target } = event;
    if (isStray(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click" && detail > 0)
      first = { time, x, y, control: controlOf(target) };
  }

  // A field takes the focus, and a menu opens, before the click.
  addEventListener("mousedown", check, { capture: true });
  addEventListener("click", check, { capture: true });
}
