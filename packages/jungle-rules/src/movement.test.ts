import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyFen, anyRules, errorOf, fenOf, SQUARES, stateOf } from "../test/games.js";
import { Game } from "./index.js";

/** Plays a move of player 1 among `pieces`, and gives "legal" or the code of the refusal. */
function attempt(pieces, move, rules = {}) {
  const game = new Game({ fen: fenOf(pieces), rules });
  const before = stateOf(game);
  const error = errorOf(() => game.play(move));
  if (error) expect(stateOf(game)).toEqual(before);
  else {
    game.undo();
    expect(stateOf(game)).toEqual(before);
  }
  return error?.code ?? "legal";
}

// The lakes are b4 to c6 and e4 to f6. Player 1's den is d1, within the traps c1, e1 and d2.
describe("the standard rules", () => {
  test.each([
    ["a piece steps along a file", "Cd4 ca9", "d4d3", "legal"],
    ["or along a rank", "Cd3 ca9", "d3c3", "legal"],
    ["but not aslant", "Cd3 ca9", "d3e2", "not-one-step"],
    ["nor two squares", "Cd3 ca9", "d3d5", "not-one-step"],
    ["nor on the spot", "Cd3 ca9", "d3d3", "not-one-step"],
    ["nor round the edge", "Cg2 ca9", "g2a3", "not-one-step"],
    ["nor into its own den", "Cd2 ca9", "d2d1", "own-den"],
    ["nor onto a friend", "La1 Ca2 ca9", "a1a2", "own-piece"],
    ["an empty square has nothing to move", "Cd3 ca9", "a1a2", "no-piece"],
    ["the opponent's pieces are not yours", "Cd3 ca9", "a9a8", "not-your-piece"],
    ["a piece takes its equal", "Wd4 wd5", "d4d5", "legal"],
    ["the wolf takes the dog", "Wd4 dd5", "d4d5", "legal"],
    ["the dog does not take the wolf", "Dd4 wd5", "d4d5", "outranked"],
    ["the rat takes the elephant", "Rd4 ed5", "d4d5", "legal"],
    ["the elephant does not take the rat", "Ed4 rd5", "d4d5", "outranked"],
    ["the rat swims", "Ra4 ca9", "a4b4", "legal"],
    ["the dog does not", "Da4 ca9", "a4b4", "only-rat-swims"],
    ["nor the lion", "La4 ca9", "a4b4", "only-rat-swims"],
    ["rat takes rat in the water", "Rb4 rc4", "b4c4", "legal"],
    ["a swimming rat takes no elephant", "Rb4 ea4", "b4a4", "across-shore"],
    ["nor a rat on land", "Rb4 ra4", "b4a4", "across-shore"],
    ["and is safe from one", "Ra4 rb4", "a4b4", "across-shore"],
    ["the lion jumps a lake lengthways", "Lb3 ca9", "b3b7", "legal"],
    ["the tiger jumps it sideways, and takes on landing", "Ta5 pd5", "a5d5", "legal"],
    ["but not a stronger animal", "Ta5 ld5", "a5d5", "outranked"],
    ["nor both lakes at once", "Ta5 ca9", "a5g5", "not-one-step"],
    ["the leopard does not jump", "Pb3 ca9", "b3b7", "not-one-step"],
    ["an enemy rat blocks a jump", "Lb3 rb6", "b3b7", "rat-blocks-jump"],
    ["so does one's own", "Lb3 Rb4 ca9", "b3b7", "rat-blocks-jump"],
    ["but not a rat beside the path", "Lb3 rc5", "b3b7", "legal"],
    ["a cat takes a lion on the cat's trap", "Cd3 ld2", "d3d2", "legal"],
    ["the elephant takes a rat there", "Eb1 rc1", "b1c1", "legal"],
    ["a trapped piece takes at full rank", "Ld8 td7", "d8d7", "legal"],
    ["a piece's own trap does not weaken it", "Cd7 ld8", "d7d8", "outranked"],
  ])("%s", (_, pieces, move, verdict) => expect(attempt(pieces, move)).toBe(verdict));
});

test.each([
  ["dogOverWolf", true, "Dd4 wd5", "d4d5", "outranked", "legal"],
  ["dogOverWolf", true, "Wd4 dd5", "d4d5", "legal", "outranked"],
  ["elephantTakesRat", true, "Ed4 rd5", "d4d5", "outranked", "legal"],
  ["elephantTakesRat", true, "Ea4 rb4", "a4b4", "only-rat-swims", "only-rat-swims"],
  ["ratCapturesAcrossShore", true, "Rb4 ra4", "b4a4", "across-shore", "legal"],
  ["ratCapturesAcrossShore", true, "Ra4 rb4", "a4b4", "across-shore", "legal"],
  ["ratCapturesAcrossShore", true, "Rb4 ea4", "b4a4", "across-shore", "across-shore"],
  ["ownRatBlocksJump", false, "Lb3 Rb4 ca9", "b3b7", "rat-blocks-jump", "legal"],
  ["ownRatBlocksJump", false, "Lb3 Rb4 rb5", "b3b7", "rat-blocks-jump", "rat-blocks-jump"],
  ["tigerJumpsSideways", false, "Ta5 ca9", "a5d5", "legal", "not-one-step"],
  ["tigerJumpsSideways", false, "Tb3 ca9", "b3b7", "legal", "legal"],
  ["tigerJumpsSideways", false, "La5 ca9", "a5d5", "legal", "legal"],
  ["ownTrapsWeaken", true, "Cd7 ld8", "d7d8", "outranked", "legal"],
])("%s: %s, with %s, makes %s go from %s to %s", (name, value, pieces, move, standard, changed) => {
  expect([attempt(pieces, move), attempt(pieces, move, { [name]: value })]).toEqual([standard, changed]);
});

test.each([
  [
    "Ed4 rd5",
    "d4d5",
    "The elephant cannot take the rat on d5: an elephant takes a rat only on one of your traps.",
  ],
  ["Lb3 rb6", "b3b7", "The lion cannot jump to b7: the rat in the water on b6 blocks the way."],
  ["Cd3 ca9", "d3e2", "The cat cannot go from d3 to e2: it moves one square up, down or sideways."],
  ["Cd3 ca9", "lion d4", "You have no lion left."],
  ["Cd3 La1 ca9", "Ld3d4", "There is no lion there: d3 holds your cat."],
])("with %s, %s teaches the rule", (pieces, move, message) => {
  expect(new Game({ fen: fenOf(pieces) }).check(move).message).toBe(message);
});

/** The rules once more, written from the rule book over square names, to hold the generator against. */
function causeByTheBook({ rules, turn }, pieces, from, to) {
  const [piece, victim] = [pieces[from], pieces[to]];
  if (!piece) return "no-piece";
  if (piece.owner !== turn) return "not-your-piece";
  const isWater = (square) => /[bcef][456]/.test(square);
  const inLine = SQUARES.filter((square) => [0, 1].some((i) => square[i] === from[i] && square[i] === to[i]));
  const between = inLine.filter((square) => (from < square && square < to) || (to < square && square < from));
  if (inLine.length === 0 || from === to) return "not-one-step";
  const jumps =
    piece.animal === "lion" || (piece.animal === "tiger" && (rules.tigerJumpsSideways || from[0] === to[0]));
  if (between.length > 0 && !(jumps && between.every(isWater) && !isWater(to))) return "not-one-step";
  if (to === (turn === "player1" ? "d1" : "d9")) return "own-den";
  if (isWater(to) && piece.animal !== "rat") return "only-rat-swims";
  if (between.some((at) => pieces[at] && (rules.ownRatBlocksJump || pieces[at].owner !== turn)))
    return "rat-blocks-jump";
  if (!victim) return undefined;
  if (victim.owner === turn) return "own-piece";
  if (isWater(from) !== isWater(to) && !(rules.ratCapturesAcrossShore && victim.animal === "rat"))
    return "across-shore";
  const traps = { player1: "c1 e1 d2", player2: "c9 e9 d8" };
  if (traps[turn].includes(to) || (rules.ownTrapsWeaken && traps[victim.owner].includes(to)))
    return undefined;
  const order = `rat cat ${rules.dogOverWolf ? "wolf dog" : "dog wolf"} leopard tiger lion elephant`;
  const exceptions = { "rat elephant": true, "elephant rat": rules.elephantTakesRat };
  const wins =
    exceptions[`${piece.animal} ${victim.animal}`] ??
    order.indexOf(piece.animal) >= order.indexOf(victim.animal);
  return wins ? undefined : "outranked";
}

test("on every pair of squares, the refusal's cause agrees with the rule book and with the move list", () => {
  const property = fc.property(anyFen(), anyRules, (fen, rules) => {
    const game = new Game({ fen, rules });
    fc.pre(!game.outcome);
    const pieces = Object.fromEntries(SQUARES.map((square) => [square, game.pieceAt(square)]));
    const pairs = SQUARES.flatMap((from) => SQUARES.map((to) => ({ from, to })));
    const causes = pairs.map(({ from, to }) => causeByTheBook(game, pieces, from, to));
    expect(pairs.filter((pair, index) => game.check(pair).code !== causes[index])).toEqual([]);
    const legal = pairs.filter((_, index) => !causes[index]).map(({ from, to }) => from + to);
    expect(game.moves().map(String)).toEqual(legal.sort());
  });
  fc.assert(property, { numRuns: 50 });
});
