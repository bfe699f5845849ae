import { serveClips } from "../../viewer/clip/encoder.ts";
import { autowarBoard } from "./view.ts";

serveClips(autowarBoard);
