import { isBuiltin } from "node:module";

const NODE_GLOBALS = new Set(["Buffer", "__dirname", "__filename", "require", "setImmediate"]);

/** Tests run convex/ on Node, so only a deployment would otherwise notice these. */
export const noNodeInDefaultRuntime = {
  meta: {
    type: "problem",
    schema: [],
    messages: { missing: `{{name}} exists only in a "use node" file.` },
  },
  create(context) {
    const { ast, scopeManager } = context.sourceCode;
    if (ast.body.some((statement) => statement.directive === "use node")) return {};

    const report = (node, name) => context.report({ node, messageId: "missing", data: { name } });
    function checkImport({ source }) {
      if (typeof source?.value === "string" && isBuiltin(source.value))
        report(source, source.value);
    }

    return {
      ImportDeclaration: checkImport,
      ImportExpression: checkImport,
      ExportAllDeclaration: checkImport,
      ExportNamedDeclaration: checkImport,
      "MetaProperty[meta.name='import']": (node) => report(node, "import.meta"),
      Program() {
        for (const { identifier } of scopeManager.globalScope.through) {
          if (NODE_GLOBALS.has(identifier.name)) report(identifier, identifier.name);
        }
      },
    };
  },
};
