// Reads an OpenAPI document into a list of routes and their inputs.

/**
 * @typedef {object} Input
 * @property {string} name
 * @property {string} place "path", "query", "header" or "body"
 * @property {boolean} required
 * @property {boolean} numeric
 * @property {string} description
 * @property {string} example
 */
/** @typedef {{method: string, path: string, summary: string, description: string, inputs: Input[]}} Route */

const METHODS = ["get", "post", "put", "patch", "delete"];

/**
 * Follows `$ref`s within the document.
 * @param {any} spec
 * @param {any} node
 * @returns {any}
 */
function resolve(spec, node) {
  if (!node?.$ref) return node ?? {};
  const steps = String(node.$ref).split("/").slice(1);
  return resolve(
    spec,
    steps.reduce((at, step) => at[step.replaceAll("~1", "/").replaceAll("~0", "~")], spec),
  );
}

/**
 * @param {any} spec
 * @param {any} parameter
 * @returns {Input}
 */
function inputOf(spec, parameter) {
  const schema = resolve(spec, parameter.schema);
  const forms = [schema, ...(schema.oneOf ?? schema.anyOf ?? schema.allOf ?? [])];
  return {
    name: parameter.name,
    place: parameter.in,
    required: Boolean(parameter.required),
    numeric: forms.some((each) => ["integer", "number"].includes(resolve(spec, each).type)),
    description: parameter.description ?? schema.description ?? "",
    example: String(parameter.example ?? schema.example ?? schema.default ?? ""),
  };
}

/**
 * The members of a JSON body, in the shape of parameters.
 * @param {any} spec
 * @param {any} operation
 */
function bodyParameters(spec, operation) {
  const body = resolve(
    spec,
    resolve(spec, operation.requestBody).content?.["application/json"]?.schema,
  );
  return Object.entries(body.properties ?? {}).map(([name, schema]) => ({
    name,
    in: "body",
    required: body.required?.includes(name),
    schema,
  }));
}

/**
 * @param {any} spec
 * @returns {Route[]}
 */
export function routesOf(spec) {
  const base = (spec.servers?.[0]?.url ?? "").replace(/\/$/, "");
  return Object.entries(spec.paths).flatMap(([path, item]) =>
    Object.keys(item)
      .filter((key) => METHODS.includes(key))
      .map((method) => {
        const operation = item[method];
        const parameters = [
          item.parameters ?? [],
          operation.parameters ?? [],
          bodyParameters(spec, operation),
        ];
        return {
          method: method.toUpperCase(),
          path: base + path,
          summary: operation.summary ?? "",
          description: operation.description ?? "",
          inputs: parameters.flat().map((parameter) => inputOf(spec, resolve(spec, parameter))),
        };
      }),
  );
}
