// Screens are described as plain values and then drawn. Text is only ever set as text.

/**
 * @typedef {{tag: string, classes: string, props: Record<string, any>, children: Drawn[]}} Part
 * @typedef {Part | string} Drawn
 * @typedef {Drawn | number | false | null | undefined} Child
 */

/**
 * @param {string} name A tag and its classes, as in "p.muted".
 * @param {Record<string, any>} props Attributes, `on…` handlers, and `is` for more classes.
 * @param {(Child | Child[])[]} children
 * @returns {Part}
 */
export function part(name, props, ...children) {
  const [tag, ...fixed] = name.split(".");
  const { is = [], ...rest } = props;
  const shown = children.flat().filter((child) => child || child === 0);
  return {
    tag: tag || "div",
    classes: [...fixed, ...is].filter(Boolean).join(" "),
    props: rest,
    children: shown.map((child) => (child && typeof child === "object" ? child : String(child))),
  };
}

/**
 * @param {string} name
 * @param {(Child | Child[])[]} children
 */
export function box(name, ...children) {
  return part(name, {}, ...children);
}

/**
 * With no action, it is disabled.
 * @param {Child} text
 * @param {(() => unknown) | false | null | undefined} action
 * @param {(string | false)[]} classes
 */
export function button(text, action, ...classes) {
  const onclick = action ? () => action() : null;
  return part("button", { is: classes, onclick, disabled: !action }, text);
}

/** @type {WeakMap<Node, Drawn>} */
const drawnAs = new WeakMap();

/**
 * Elements are kept where they can be: a tap is lost if its button is replaced under the finger.
 * @param {Element} parent
 * @param {Drawn[]} children
 */
function drawInto(parent, children) {
  children.forEach((wanted, index) => {
    /** @type {Node | undefined} */
    let node = parent.childNodes[index];
    let old = node && drawnAs.get(node);
    if (!node || old === undefined || tagOf(old) !== tagOf(wanted)) {
      const tag = tagOf(wanted);
      const made = tag ? document.createElement(tag) : document.createTextNode("");
      node ? parent.replaceChild(made, node) : parent.append(made);
      [node, old] = [made, undefined];
    }
    if (typeof wanted !== "string") {
      update(/** @type {HTMLElement} */ (node), typeof old === "object" ? old : null, wanted);
    } else if (old !== wanted) {
      node.textContent = wanted;
    }
    drawnAs.set(node, wanted);
  });
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/** @param {Drawn} drawn */
function tagOf(drawn) {
  return typeof drawn === "string" ? "" : drawn.tag;
}

/**
 * @param {HTMLElement} element
 * @param {Part | null} old
 * @param {Part} wanted
 */
function update(element, old, wanted) {
  if (old?.classes !== wanted.classes) element.className = wanted.classes;
  for (const name of Object.keys({ ...old?.props, ...wanted.props })) {
    const value = wanted.props[name];
    if (value === old?.props[name]) continue;
    if (name.startsWith("on")) Object.assign(element, { [name]: value ?? null });
    else if (name.startsWith("--")) element.style.setProperty(name, value ?? null);
    else if (value === undefined || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : value);
  }
  drawInto(element, wanted.children);
}

// In milliseconds. The second half of a double tap must not land on the screen that follows.
const SETTLING = 350;

const darkPhone = matchMedia("(prefers-color-scheme: dark)");

/**
 * Returns the function that draws the page anew. It also runs after every tap.
 * @param {() => Part} describe Its `data-screen` names the screen.
 * @param {() => string} theme "light" or "dark", or nothing to follow the phone.
 */
export function mount(describe, theme = () => "") {
  const root = /** @type {HTMLElement} */ (document.getElementById("page"));
  let screen = "";
  let touchedThisScreen = false;
  let settled = 0;

  function draw() {
    document.documentElement.dataset.theme = theme() || (darkPhone.matches ? "dark" : "light");
    const wanted = describe();
    if (wanted.props["data-screen"] !== screen) {
      screen = wanted.props["data-screen"];
      touchedThisScreen = false;
      root.replaceChildren();
      root.classList.add("settling");
      clearTimeout(settled);
      settled = setTimeout(() => root.classList.remove("settling"), SETTLING);
    }
    drawInto(root, [wanted]);
  }

  const noteTouch = () => {
    touchedThisScreen = true;
  };
  root.addEventListener("pointerdown", noteTouch, true);
  // A finger that lifts from the screen before this one is no tap. A keyboard's has no detail.
  root.addEventListener(
    "click",
    (event) => event.detail && !touchedThisScreen && event.stopPropagation(),
    true,
  );
  root.addEventListener("click", draw);
  darkPhone.addEventListener("change", draw);
  draw();
  return draw;
}

/**
 * @param {string} name
 * @param {string} classes
 * @param {(Child | Child[])[]} children
 */
export function screen(name, classes, ...children) {
  return part(`main.screen.${classes}`, { "data-screen": name }, ...children);
}
