import path from "node:path";

/** The folder of convex/ that holds a file: "" at its top, and null outside it. */
function folderOf(file, convexDir) {
  const [first, ...rest] = path.relative(convexDir, file).split(path.sep);
  if (first === "..") return null;
  return rest.length > 0 ? first : "";
}

/** Holds imports between the folders of convex/ to the order given as its option. */
export const importDirection = {
  meta: {
    type: "problem",
    schema: [{ type: "array", items: { type: "array", items: { type: "string" } } }],
    messages: {
      outside: "convex/ is deployed alone, so it imports nothing from outside itself.",
      unlisted: "convex/{{folder}} has no place among the layers in eslint.config.js.",
      upward: "convex/{{from}} may import only from folders below it, and convex/{{to}} is not.",
    },
  },
  create(context) {
    const convexDir = path.join(context.cwd, "convex");
    const layers = [[""], ...context.options[0], ["_generated"]];
    const depthOf = (folder) => layers.findIndex((layer) => layer.includes(folder));
    const from = folderOf(context.filename, convexDir);

    function check({ source: node }) {
      if (typeof node?.value !== "string" || !node.value.startsWith(".")) return;
      const target = path.resolve(path.dirname(context.filename), node.value);
      const isFolder = depthOf(path.relative(convexDir, target)) > 0;
      const to = folderOf(isFolder ? path.join(target, "index") : target, convexDir);
      if (to === from) return;
      if (to === null) return context.report({ node, messageId: "outside" });

      const folder = [from, to].find((name) => depthOf(name) < 0);
      if (folder) return context.report({ node, messageId: "unlisted", data: { folder } });
      if (depthOf(to) <= depthOf(from)) {
        context.report({ node, messageId: "upward", data: { from, to } });
      }
    }

    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
