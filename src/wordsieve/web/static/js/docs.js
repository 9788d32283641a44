// The API's reference, drawn from its OpenAPI description. The usual viewers load from a CDN.

import { fill, h } from "./lib/dom.js";
import { card } from "./parts/controls.js";

const { info, paths, components } = await (await fetch("/openapi.json")).json();

function typeName(schema) {
  if (schema.$ref) return schema.$ref.split("/").at(-1);
  if (schema.anyOf) return schema.anyOf.map(typeName).join(" or ");
  if (schema.enum) return schema.enum.join(" | ");
  if (schema.items) return `list of ${typeName(schema.items)}`;
  if (schema.additionalProperties?.constructor === Object)
    return `map to ${typeName(schema.additionalProperties)}`;
  return schema.format ?? schema.type;
}

/** The schemas that this one names, however deep in lists and alternatives. */
function named(schema) {
  if (schema.$ref) return [components.schemas[typeName(schema)]];
  return [...(schema.anyOf ?? []), schema.items, schema.additionalProperties]
    .filter(Boolean)
    .flatMap(named);
}

function entry(name, schema, description = schema.description) {
  const fallback = schema.default === undefined ? "" : ` = ${JSON.stringify(schema.default)}`;
  const line = [
    h("b", name),
    " ",
    h("span.small", typeName(schema), fallback),
    description && h("p.small", description),
  ];
  return h("li", line, named(schema).map(members));
}

function members(schema) {
  if (schema.enum) return h("p.small", typeName(schema));
  return h(
    "ul",
    Object.entries(schema.properties ?? {}).map(([name, member]) => entry(name, member)),
  );
}

function operation(path, method, { description, parameters = [], requestBody, responses }) {
  const bodies = (title, { content = {} }) =>
    Object.entries(content).map(([type, { schema }]) => entry(title, schema, type));
  const [status, success] = Object.entries(responses)[0];
  const parts = [
    parameters.map(({ name, schema, in: place }) =>
      entry(name, schema, `In the ${place}. ${schema.description ?? ""}`),
    ),
    requestBody && bodies("Request", requestBody),
    bodies(`Reply ${status}`, success),
  ];
  return h(
    "details",
    h("summary", `${method.toUpperCase()} ${path}`),
    h("p", description),
    h("ul", parts),
  );
}

const operations = Object.entries(paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, details]) => ({
    tag: details.tags[0],
    element: operation(path, method, details),
  })),
);
const sections = [...Map.groupBy(operations, ({ tag }) => tag)].map(([tag, group]) =>
  card(
    tag,
    null,
    group.map(({ element }) => element),
  ),
);
fill(
  document.querySelector("main"),
  h("h1", `HTTP API ${info.version}`),
  h("p", info.description),
  sections,
);
