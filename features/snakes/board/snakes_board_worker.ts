import { serveBoards } from "../../../platform/arena/board_worker.ts";
import { paintSnakes } from "./painter.ts";

serveBoards(paintSnakes);
