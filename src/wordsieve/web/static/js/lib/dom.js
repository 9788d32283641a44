// Building elements. Strings only ever become text nodes, so no word or name can be markup.

const SVG = "http://www.w3.org/2000/svg";
/** A browser that translates the page must leave the letters of the game as they are. */
const UNTRANSLATED = ".word, .tile, .key:not(.wide)";

/** An element from "tag.class.class", optional attributes, and children. */
export function h(selector, ...rest) {
  return build((tag) => document.createElement(tag), selector, rest);
}

export function svg(selector, ...rest) {
  return build((tag) => document.createElementNS(SVG, tag), selector, rest);
}

function build(create, selector, rest) {
  const [tag, ...classes] = selector.split(".");
  const element = create(tag || "div");
  element.classList.add(...classes.filter(Boolean));
  if (element.matches(UNTRANSLATED)) element.setAttribute("translate", "no");
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === null || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (name === "classes") element.classList.add(...value.filter(Boolean));
    else element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(rest));
  return element;
}

function present(children) {
  return children.flat(Infinity).filter((child) => child || child === 0);
}

/** Replace an element's children. Focus returns to the new element with the same `data-key`. */
export function fill(parent, ...children) {
  keepingFocus(parent, () => parent.replaceChildren(...present(children)));
}

/** Like `fill`, but children that look the same stay, so their animations run on. */
export function patch(parent, ...contents) {
  const children = present(contents);
  keepingFocus(parent, () => {
    children.forEach((child, place) => {
      const old = parent.children[place];
      if (old) renew(old, child);
      else parent.append(child);
    });
    while (parent.children.length > children.length) parent.lastChild.remove();
  });
}

/** A button that is replaced while it is pressed loses its click. So a box only changes class. */
function renew(old, child) {
  if (old.isEqualNode(child)) return;
  if (old.nodeName !== "DIV" || old.childNodes.length !== child.childNodes.length)
    return old.replaceWith(child);
  const shell = Object.assign(old.cloneNode(), { className: child.className });
  if (!shell.isEqualNode(child.cloneNode())) return old.replaceWith(child);
  old.className = child.className;
  [...child.childNodes].forEach((part, place) => renew(old.childNodes[place], part));
}

function keepingFocus(parent, change) {
  const focused = parent.contains(document.activeElement) && document.activeElement;
  change();
  if (focused && !focused.isConnected) byKey(parent, focused.dataset.key)?.focus();
}

export function byKey(parent, key) {
  return key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
}

export function times(count, make) {
  return Array.from({ length: count }, (_, place) => make(place));
}

/** Hand the keyboard back to the view, so that Enter no longer presses the last button used. */
export function focusView() {
  document.querySelector("main").focus({ preventScroll: true });
}
