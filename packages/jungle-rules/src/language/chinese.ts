// Model-written, in simplified characters.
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
  rat: "鼠",
  cat: "猫",
  dog: "狗",
  wolf: "狼",
  leopard: "豹",
  tiger: "虎",
  lion: "狮",
  elephant: "象",
};

const JUMPS = { steps: "", jumps: "，或沿直线跳过河", "jumps-along-files": "，或纵向跳过河" };

const quoted = (text = "") => `“${shorten(text)}”`;

export const CHINESE: Phrases = {
  animals: NAMES,
  space: "",

  move({ animal, from, to, captured, jumped, enteredDen }) {
    const feat = captured ? `，吃掉${NAMES[captured]}` : enteredDen ? "，进入兽穴" : "";
    return `${NAMES[animal]}从${from}${jumped ? "跳" : "走"}到${to}${feat}。`;
  },

  wins: (winner, loser) => ({
    den: `玩家${winner}进入对方兽穴，获胜。`,
    "no-pieces": `玩家${winner}获胜：玩家${loser}的棋子已被吃光。`,
    "no-moves": `玩家${winner}获胜：玩家${loser}无棋可走。`,
    resignation: `玩家${winner}获胜：玩家${loser}认输。`,
    timeout: `玩家${winner}获胜：玩家${loser}超时。`,
    abandonment: `玩家${winner}获胜：玩家${loser}离开了对局。`,
    adjudication: `经裁定，玩家${winner}获胜。`,
  }),

  draws: (plies) => ({
    "no-moves": "和棋：轮到走棋的一方无棋可走。",
    repetition: "和棋：同一局面出现了三次。",
    "capture-clock": `和棋：双方连续共${plies}步没有吃子。`,
    agreement: "双方同意和棋。",
    timeout: "和棋：时间已用完。",
    abandonment: "和棋：双方离开了对局。",
    adjudication: "经裁定为和棋。",
  }),

  refusals: {
    "unreadable-move": ({ input }) =>
      `${input === undefined ? "这" : quoted(input)}不是一步棋。请输入两个格子（g3g4），或一个动物和一个格子（鼠g4）。`,
    "off-board": (fields) => `棋盘上没有${quoted(straySquare(fields))}这一格：纵线从a到g，横线从1到9。`,
    "game-over": ({ outcome }) => `对局已结束。${sayOutcome(CHINESE, outcome)}`,
    "animal-gone": ({ animal }) => `你已经没有${NAMES[animal]}了。`,
    "no-piece": ({ from }) => `${from}上没有棋子。`,
    "wrong-animal": ({ animal, from, otherAnimal }) =>
      `${from}上不是${NAMES[animal]}，而是你的${NAMES[otherAnimal]}。`,
    "not-your-piece": ({ player, animal, from }) =>
      `${from}上的${NAMES[animal]}属于玩家${opponentNumberOf(player)}，现在轮到玩家${numberOf(player)}走棋。`,
    "not-one-step": ({ animal, from, to, rules }) =>
      `${NAMES[animal]}不能从${from}走到${to}：它每次只能向前后左右走一格${JUMPS[gaitOf(animal, rules)]}。`,
    "own-den": ({ animal, to }) => `${NAMES[animal]}不能进入${to}：那是己方的兽穴。`,
    "only-rat-swims": ({ animal, to }) => `${NAMES[animal]}不能在${to}下河：只有鼠会游泳。`,
    "rat-blocks-jump": ({ animal, to, otherSquare }) =>
      `${NAMES[animal]}不能跳到${to}：河中${otherSquare}上的鼠挡住了去路。`,
    "own-piece": ({ to, otherAnimal }) => `${to}上已有你的${NAMES[otherAnimal]}：一格只能放一枚棋子。`,
    "across-shore"({ animal, to, otherAnimal, rules }) {
      const rule = rules.ratCapturesAcrossShore ? "只能吃鼠" : "不能吃子";
      return `${NAMES[animal]}不能吃${to}上的${NAMES[otherAnimal]}：水陆之间${rule}。`;
    },
    outranked({ animal, to, otherAnimal, rules }) {
      const trap = rules.ownTrapsWeaken ? "陷阱" : "你的陷阱";
      const rule =
        animal === "elephant"
          ? `象只能吃落入${trap}的鼠`
          : `更强的动物只有落入${trap}时才能被吃（${rankOrder(NAMES, rules)}）`;
      return `${NAMES[animal]}不能吃${to}上的${NAMES[otherAnimal]}：${rule}。`;
    },
  },
};
