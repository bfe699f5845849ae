import { resolve } from "node:path";
import { normalizePath, type Rolldown } from "vite";

/** The bundler's name for a source file. */
export function moduleId(path: string): string {
  return normalizePath(resolve(path));
}

/** The files that the bundler has made. */
export class Bundle {
  readonly #chunks: Map<string, Rolldown.OutputChunk>;

  constructor(private readonly files: (Rolldown.OutputChunk | Rolldown.OutputAsset)[]) {
    this.#chunks = new Map(
      files.filter((file) => file.type === "chunk").map((chunk) => [chunk.fileName, chunk]),
    );
  }

  /** The scripts that hold these modules, in their order, and then all that those import. */
  scriptsOf(modules: string[]): string[] {
    const scripts = new Set(modules.map((module) => this.#scriptOf(module)));
    for (const script of scripts) {
      this.#chunks.get(script)!.imports.forEach((it) => scripts.add(it));
    }
    return [...scripts];
  }

  /**
   * Large and small by turns, which keeps a slow line busy: small files free their connections
   * while large ones arrive, and none is left to wait a round trip alone at the end.
   */
  inLoadingOrder(scripts: string[]): string[] {
    const sizeOf = (script: string): number => this.#chunks.get(script)!.code.length;
    const bySize = scripts.toSorted((a, b) => sizeOf(b) - sizeOf(a));
    return scripts.map((_, turn) => turn % 2 === 0 ? bySize.shift()! : bySize.pop()!);
  }

  /** By the name before the hash. A worker's scripts are known only so. */
  scriptsNamed(name: string): string[] {
    return this.filesEnding(".js").filter((file) => file.startsWith(`assets/${name}-`));
  }

  filesEnding(ending: string): string[] {
    return this.files.map(({ fileName }) => fileName).filter((name) => name.endsWith(ending));
  }

  #scriptOf(module: string): string {
    const id = moduleId(module);
    return [...this.#chunks.values()].find(({ moduleIds }) => moduleIds.includes(id))!.fileName;
  }
}
