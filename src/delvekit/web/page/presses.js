// Which presses count. Each deliberate one does, and none falls through to something that was not there before it.

const BOUNCE_MS = 250;
const CONTROLS = "button, a, summary, input, select, [data-cell]";

/**
 * What a click is aimed at. A choice is drawn anew after each move, so it is known by its key.
 * @param {Element} target
 * @returns {Element | string}
 */
function aim(target) {
  const control = target.closest("label")?.control ?? target.closest(CONTROLS) ?? target;
  return control.getAttribute("data-key") ?? control.getAttribute("data-cell") ?? control;
}

/**
 * Steppers and the like may be pressed as fast as anyone can, and text may be selected by a double click.
 * @param {Element} target
 */
const actsOnce = (target) => Boolean(target.closest("button, a, [data-cell]")) && !target.closest("[data-repeats]");

export function guardPresses() {
  /** @type {{ aim: Element | string, time: number } | undefined} */
  let last;

  /** @param {MouseEvent} event */
  const click = (event) => {
    if (!(event.target instanceof Element) || !event.detail) return;
    const press = { aim: aim(event.target), time: event.timeStamp };
    if (last && event.detail > 1) {
      const isBounce = actsOnce(event.target) && press.time - last.time < BOUNCE_MS;
      if (isBounce || press.aim !== last.aim) {
        event.preventDefault();
        event.stopPropagation();
        return;
      }
    }
    last = press;
  };

  /** @param {KeyboardEvent} event */
  const key = (event) => {
    if (!event.repeat || !(event.target instanceof Element) || event.target.closest("[data-repeats]")) return;
    if (event.key === "Enter" || (event.key === " " && actsOnce(event.target))) event.preventDefault();
  };

  addEventListener("click", click, true);
  addEventListener("keydown", key, true);
}
