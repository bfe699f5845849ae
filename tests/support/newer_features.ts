// What the web has gained since our oldest browsers, by MDN's compatibility data.
import data from "@mdn/browser-compat-data" with { type: "json" };
import { OLDEST_BROWSERS } from "../../platform/browser_support.ts";

const { chrome, firefox, safari } = OLDEST_BROWSERS;
const OLDEST = { chrome, chrome_android: chrome, firefox, safari, safari_ios: safari };

export const compat = data;

/** Whether one of our oldest browsers lacks a feature. `prefixed` counts a vendor's form of it. */
export function isTooNew(feature, { prefixed = false } = {}) {
  const support = feature?.__compat?.support;
  return Boolean(support) &&
    Object.entries(OLDEST).some(([browser, oldest]) =>
      ![support[browser] ?? []].flat().some((since) =>
        since.version_added && !since.flags && !since.alternative_name &&
        (prefixed || !since.prefix) && compare(since.version_added, oldest) <= 0 &&
        (!since.version_removed || compare(since.version_removed, oldest) > 0)
      )
    );
}

function compare(version, other) {
  return version.replace("≤", "").localeCompare(other, "en", { numeric: true });
}

/** Each global, and each member of one, such as `["Map", "groupBy"]`, with its data. */
export function scriptFeatures() {
  const owners = Object.entries({ ...data.api, ...data.javascript.builtins });
  return owners.flatMap(([owner, members]) => [
    { path: [owner], feature: members },
    ...Object.entries(members)
      .map(([name, feature]) => ({ path: [owner, name.replace(/_static$/, "")], feature }))
      .filter(({ path }) => /^[a-zA-Z\d]+$/.test(path[1]) && path[1] !== owner),
  ]);
}

/** A script that takes from a page or a worker all that our oldest browsers lack. */
export function scriptToRemoveNewerFeatures() {
  const paths = scriptFeatures().filter(({ feature }) => isTooNew(feature)).map(({ path }) => path);
  const remove = (paths) => {
    const owners = paths.map(([owner]) => globalThis[owner]);
    paths.forEach(([owner, member], index) => {
      if (!member || owner === "Window") return Reflect.deleteProperty(globalThis, member ?? owner);
      for (const holder of [owners[index], owners[index]?.prototype]) {
        if (Object(holder) === holder) Reflect.deleteProperty(holder, member);
      }
    });
  };
  return `(${remove})(${JSON.stringify(paths)});`;
}
