// Animations only decorate: the game has already moved on, and input never waits for one.

export const still = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Element} target @param {PropertyIndexedKeyframes} frames @param {number} duration */
function animate(target, frames, duration, delay = 0) {
  if (!still.matches) target.animate(frames, { duration, delay, easing: "ease-out", fill: "backwards" });
}

/** @param {Element} target */
export function shake(target) {
  animate(target, { translate: ["0", "-6px", "5px", "-4px", "2px", "0"] }, 360);
}

/** Opens like a flap of folded paper, hinged at its `transform-origin`. @param {Element} target */
export function unfold(target, delay = 0) {
  const transform = ["perspective(500px) rotateX(-90deg)", "perspective(500px) rotateX(0)"];
  animate(target, { transform }, 300, delay);
}

/** @param {Element} target */
export function hop(target, delay = 0) {
  animate(target, { translate: ["0 0", "0 -7px", "0 1px", "0 0"] }, 420, delay);
}

/** Slides elements from where they were to where `rearrange` puts them. @param {Element[]} targets @param {() => void} rearrange */
export function glide(targets, rearrange) {
  const before = targets.map((target) => target.getBoundingClientRect());
  rearrange();
  const after = targets.map((target) => target.getBoundingClientRect());
  targets.forEach((target, index) => {
    const [x, y] = [before[index].x - after[index].x, before[index].y - after[index].y];
    if (target.isConnected && (x || y))
      animate(target, { transform: [`translate(${x}px, ${y}px)`, "none"] }, 260);
  });
}
