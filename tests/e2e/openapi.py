"""Checks replies against an OpenAPI file. A keyword that it does not know is an error."""

import re

TYPES = {"object": dict, "array": list, "string": str, "integer": int, "boolean": bool}
RULES = {
    "type": lambda value, name: type(value) is TYPES[name],
    "enum": lambda value, choices: value in choices,
    "pattern": lambda value, pattern: re.search(pattern, value),
    "minimum": lambda value, least: value >= least,
    "maximum": lambda value, most: value <= most,
    "required": lambda value, names: set(names) <= set(value),
}
REMARKS = {"description", "example", "default", "nullable"}


class Description:
    def __init__(self, document):
        self.document = document
        self.operations = {
            (method.upper(), path): operation
            for path, methods in document["paths"].items()
            for method, operation in methods.items()
        }

    def tagged(self, tag):
        """The keys in `operations` that have this tag, or with None those that have none."""
        return {key for key, value in self.operations.items() if tag in value.get("tags", [None])}

    def resolve(self, node):
        if "$ref" not in node:
            return node
        target = self.document
        for part in node["$ref"].split("/")[1:]:
            target = target[part]
        return target

    def find(self, method, path):
        """The key in `operations` of a request, or None. As in OpenAPI, a plain path wins."""
        for known in sorted(self.operations, key=lambda known: "{" in known[1]):
            if known[0] == method and re.fullmatch(re.sub("{.*?}", "[^/]+", known[1]), path):
                return known
        return None

    def check_reply(self, operation, status, kind, value):
        responses = self.operations[operation]["responses"]
        if str(status) not in responses:
            raise AssertionError(f"{operation} may not answer {status}")
        content = self.resolve(responses[str(status)])["content"]
        if kind not in content:
            raise AssertionError(f"{operation} may not answer with {kind}")
        self.check(value, content[kind]["schema"])

    def check_as(self, name, value):
        self.check(value, self.document["components"]["schemas"][name])

    def check(self, value, schema, where="reply"):
        schema = self.resolve(schema)
        if value is None and schema.get("nullable"):
            return
        for keyword, rule in schema.items():
            if keyword == "items":
                for index, item in enumerate(value):
                    self.check(item, rule, f"{where}[{index}]")
            elif keyword == "properties":
                for name in rule.keys() & value.keys():
                    self.check(value[name], rule[name], f"{where}.{name}")
            elif keyword == "additionalProperties":
                for name in value.keys() - schema.get("properties", {}).keys():
                    if not rule:
                        raise AssertionError(f"{where} has undocumented {name}")
                    self.check(value[name], rule, f"{where}.{name}")
            elif keyword not in REMARKS and not RULES[keyword](value, rule):
                raise AssertionError(f"{where} is {value!r}, against {keyword}: {rule}")
