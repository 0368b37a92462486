// Model-written. French puts a no-break space before a colon and inside guillemets.
import type { Animal } from "@jungle/model";
import { shorten } from "../rules-error.js";
import {
  gaitOf,
  numberOf,
  opponentNumberOf,
  type Phrases,
  rankOrder,
  sayOutcome,
  straySquare,
} from "./phrases.js";

const NAMES = {
  rat: "rat",
  cat: "chat",
  dog: "chien",
  wolf: "loup",
  leopard: "panthère",
  tiger: "tigre",
  lion: "lion",
  elephant: "éléphant",
};

const JUMPS = {
  steps: "",
  jumps: ", ou saute un lac en ligne droite",
  "jumps-along-files": ", ou saute un lac le long d’une colonne",
};

const isFeminine = (animal: Animal) => animal === "leopard";
const elides = (animal: Animal) => animal === "elephant";
const the = (animal: Animal) => (elides(animal) ? "l’" : isFeminine(animal) ? "la " : "le ") + NAMES[animal];
const of = (animal: Animal) => (elides(animal) ? "d’" : "de ") + NAMES[animal];
const subject = (animal: Animal) => the(animal).replace("l", "L");
const pronoun = (animal: Animal) => (isFeminine(animal) ? "elle" : "il");
const quoted = (text = "") => `«\u00a0${shorten(text)}\u00a0»`;
const because = (fact: string, cause: string) => `${fact}\u00a0: ${cause}.`;

export const FRENCH: Phrases = {
  animals: NAMES,
  space: " ",

  move({ animal, from, to, captured, jumped, enteredDen }) {
    const feat = captured ? ` et prend ${the(captured)}` : enteredDen ? " et entre dans la tanière" : "";
    return `${subject(animal)} ${jumped ? "saute" : "va"} de ${from} à ${to}${feat}.`;
  },

  wins(winner, loser) {
    const wins = `Le joueur ${winner} gagne`;
    return {
      den: `${wins} en entrant dans la tanière.`,
      "no-pieces": because(wins, `le joueur ${loser} n’a plus de pièce`),
      "no-moves": because(wins, `le joueur ${loser} ne peut plus jouer`),
      resignation: because(wins, `le joueur ${loser} a abandonné`),
      timeout: because(wins, `le joueur ${loser} a dépassé son temps`),
      abandonment: because(wins, `le joueur ${loser} a quitté la partie`),
      adjudication: `${wins} sur décision de l’arbitre.`,
    };
  },

  draws: (plies) => ({
    "no-moves": "Partie nulle\u00a0: le joueur au trait est bloqué.",
    repetition: "Partie nulle\u00a0: la même position s’est présentée trois fois.",
    "capture-clock": `Partie nulle\u00a0: ${plies} demi-coups ont été joués sans prise.`,
    agreement: "Partie nulle par accord mutuel.",
    timeout: "Partie nulle\u00a0: le temps est écoulé.",
    abandonment: "Partie nulle\u00a0: les joueurs ont quitté la partie.",
    adjudication: "Partie nulle sur décision de l’arbitre.",
  }),

  refusals: {
    "unreadable-move": ({ input }) =>
      `${input === undefined ? "Ce" : quoted(input)} n’est pas un coup. Indiquez deux cases (g3g4), ou un animal et une case (rat g4).`,
    "off-board": (fields) =>
      because(
        `La case ${quoted(straySquare(fields))} n’existe pas`,
        "les colonnes vont de a à g, et les rangées de 1 à 9",
      ),
    "game-over": ({ outcome }) => `La partie est terminée. ${sayOutcome(FRENCH, outcome)}`,
    "animal-gone": ({ animal }) => `Vous n’avez plus ${of(animal)}.`,
    "no-piece": ({ from }) => `Il n’y a pas de pièce en ${from}.`,
    "wrong-animal": ({ animal, from, otherAnimal }) =>
      because(`Il n’y a pas ${of(animal)} en ${from}`, `c’est votre ${NAMES[otherAnimal]} qui s’y trouve`),
    "not-your-piece": ({ player, animal, from }) =>
      `${subject(animal)} en ${from} appartient au joueur ${opponentNumberOf(player)}, et c’est au joueur ${numberOf(player)} de jouer.`,
    "not-one-step": ({ animal, from, to, rules }) =>
      because(
        `${subject(animal)} ne peut pas aller de ${from} à ${to}`,
        `${pronoun(animal)} se déplace d’une case en avant, en arrière ou de côté${JUMPS[gaitOf(animal, rules)]}`,
      ),
    "own-den": ({ animal, to }) =>
      because(`${subject(animal)} ne peut pas entrer en ${to}`, "c’est sa propre tanière"),
    "only-rat-swims": ({ animal, to }) =>
      because(`${subject(animal)} ne peut pas entrer dans l’eau en ${to}`, "seul le rat sait nager"),
    "rat-blocks-jump": ({ animal, to, otherSquare }) =>
      because(
        `${subject(animal)} ne peut pas sauter en ${to}`,
        `le rat qui nage en ${otherSquare} lui barre la route`,
      ),
    "own-piece": ({ to, otherAnimal }) =>
      because(`Votre ${NAMES[otherAnimal]} occupe déjà ${to}`, "une case ne porte qu’une pièce"),
    "across-shore"({ animal, to, otherAnimal, rules }) {
      const rule = rules.ratCapturesAcrossShore
        ? "seul un rat peut être pris"
        : "aucune pièce ne peut être prise";
      return because(cannotTake(animal, otherAnimal, to), `${rule} entre l’eau et la terre`);
    },
    outranked({ animal, to, otherAnimal, rules }) {
      const trap = rules.ownTrapsWeaken ? "sur un piège" : "sur l’un de vos pièges";
      const rule =
        animal === "elephant"
          ? `un éléphant ne prend un rat que ${trap}`
          : `un animal plus fort ne peut être pris que ${trap} (${rankOrder(NAMES, rules)})`;
      return because(cannotTake(animal, otherAnimal, to), rule);
    },
  },
};

function cannotTake(hunter: Animal, prey: Animal, square: string): string {
  return `${subject(hunter)} ne peut pas prendre ${the(prey)} en ${square}`;
}
