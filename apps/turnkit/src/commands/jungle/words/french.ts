// Model-written. French puts a no-break space before a colon or a semicolon, and inside guillemets.
import { describeScore, MAX_LEVEL } from "@jungle/engine";
import { describeAnimal } from "@jungle/rules";
import type { Words } from "./words.js";

const FAULTS = { inaccuracy: "imprécision", mistake: "erreur", blunder: "gaffe" };

const plies = (count: number) => `${count} demi-coup${count === 1 ? "" : "s"}`;
const quoted = (text: string) => `«\u00a0${text}\u00a0»`;

export const FRENCH: Words = {
  player: (number) => `Joueur ${number}`,
  labelled: (label, text) => `${label}\u00a0: ${text}`,
  toMove: (name, symbol) => `${name} (${symbol}) a le trait.`,
  score(line) {
    const { forced } = line;
    if (!forced) return describeScore(line);
    return `${forced.result === "win" ? "gagne" : "perd"} en ${plies(forced.plies)}`;
  },

  welcome: `Tapez un coup, comme g3g4 ou ${quoted("rat g4")}, ou ${quoted("help")} pour l’aide.`,
  afterTheEnd: "Vous pouvez encore taper review, save, undo, new ou quit.",
  gameOver: "La partie est terminée.",
  noHistory: "Aucun coup n’a été joué.",
  noMoveWith: (piece) => `Vous n’avez aucun coup avec ${quoted(piece)}.`,
  hint: (move, clause, score) => `Conseil\u00a0: ${move}, ${clause} (${score}).`,
  bestLines: (depth) => `Les meilleures suites à la profondeur ${depth}, pour le joueur au trait\u00a0:`,
  level: (level, highest) => `Le moteur joue au niveau ${level} sur ${highest}.`,
  savedTo: (path) => `Partie enregistrée dans ${path}.`,

  reviewing: (count) => `Examen de ${plies(count)}...`,
  fault(fault, loses) {
    const article = loses === "elephant" ? "l’" : loses === "leopard" ? "la " : "le ";
    const loss = loses ? `, perd ${article}${describeAnimal(loses, { language: "fr" })}` : "";
    return `${FAULTS[fault]}${loss}\u00a0; mieux valait `;
  },
  positionBefore: (move) => `La position avant ${move}\u00a0:`,
  progress: (ply, lastPly) => `Demi-coup ${ply} sur ${lastPly}`,

  line: (number) => `Ligne ${number}`,
  takesNothing: (action) => `N’ajoutez rien après ${quoted(action)}.`,
  seeHelp: `Tapez ${quoted("help")} pour voir tout ce que vous pouvez faire.`,
  nothingToUndo: "Il n’y a aucun coup à reprendre.",
  nothingToRedo: "Il n’y a aucun coup à rejouer.",
  nothingToReview: "Il n’y a aucun coup à examiner.",
  engineRefusesDraw: "Le moteur joue jusqu’à ce que les règles mettent fin à la partie.",
  noEngine: "Deux personnes jouent. Pour affronter le moteur, lancez avec --vs engine.",

  help: {
    move: "Jouer. Entrez dans la tanière adverse pour gagner",
    moves: "Lister les coups permis, ou montrer ceux d’une pièce",
    history: "Lister les coups joués",
    hint: "Demander conseil au moteur, à pleine force",
    analyse: "Montrer les meilleures suites du moteur",
    review: "Lister les fautes, avec le plateau à chaque gaffe",
    undo: "Annuler un résultat, ou un coup et sa réponse",
    redo: "Rétablir ce qui a été annulé",
    board: "Revoir le plateau",
    flip: "Retourner le plateau",
    fen: "Écrire la position",
    save: "Garder la partie, sous le nom de votre choix",
    "save!": "L’enregistrer à la place d’un autre fichier",
    draw: "Conclure une partie nulle d’un commun accord",
    resign: "Abandonner",
    level: `Voir ou régler la force du moteur, de 1 à ${MAX_LEVEL}`,
    new: "Recommencer\u00a0; une partie en cours reste enregistrée",
    help: "Afficher cette liste",
    quit: "Quitter\u00a0; une partie en cours reste enregistrée",
  },
  ranks:
    "Du plus faible au plus fort\u00a0: rat (R), chat (C), chien (D), loup (W),\npanthère (P), tigre (T), lion (L), éléphant (E).",
  ratTakesElephant: "Le rat prend l’éléphant.",
  characters: (animals) =>
    `En caractères\u00a0: ${animals}. 河 est l’eau, 阱 un piège et 穴 une\ntanière. Un coup peut s’écrire 鼠g4.`,
};
