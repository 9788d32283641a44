// What the builder wrote into the page: the engine's files, and what each request costs.

export const SITE = JSON.parse(document.getElementById("site").textContent);
export const ROOT = new URL(".", location.href).href;

export function effortOf({ method, path }) {
  const fits = (route) => new RegExp(`^${route.replace(/\{\w+\}/g, "[^/]+")}$`).test(path);
  return SITE.routes.find(([verb, route]) => verb === method && fits(route))?.[2] ?? "QUICK";
}
