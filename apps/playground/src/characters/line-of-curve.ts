import { findNodeAtLocation, type Node, parseTree } from "jsonc-parser";

/** Where content that has loaded gives a class its experience curve: in the class, or else for the whole file. */
export function lineOfCurve(content: string, className: string): number {
  const at = (node: Node | undefined, key: string) => node && findNodeAtLocation(node, [key]);
  const file = parseTree(content);
  const ownClass = at(file, "classes")?.children?.find((each) => at(each, "name")?.value === className);
  const curve = at(ownClass, "experienceCurve") ?? at(file, "experienceCurve");
  return content.slice(0, curve?.offset ?? 0).split(/\r\n?|\n/).length;
}
