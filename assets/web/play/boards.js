// The games that can be played, as a server's GET boards would list them.
import { loadBoardsFrom } from "../js/variants.js";
import { download } from "./files.js";

export const loadBoards = () => loadBoardsFrom(async () => (await download("boards.json")).json());
