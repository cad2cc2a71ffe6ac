// Gifts Galore on a TV: pawns that read from the sofa.

import { register } from "../../lib/registry.js";
import { stage } from "./stage.js";
import { pawnSize } from "./stances.js";

const [MOST_BESIDE_A_BIG_TREE, MOST_BIG_PAWNS] = [6, 18];
const BIG_PAWN = 1.8; // its letters are 18 px on a tree of 313 px

register("gifts-galore", {
  mostBesideStage: MOST_BESIDE_A_BIG_TREE,
  stage: (game) => {
    const isTreeSmall = game.standings.length > MOST_BESIDE_A_BIG_TREE;
    return stage(game, (count) => (isTreeSmall && count <= MOST_BIG_PAWNS ? BIG_PAWN : pawnSize(count)));
  },
});
