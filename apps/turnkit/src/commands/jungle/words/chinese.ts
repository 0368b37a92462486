// Model-written, in simplified characters.
import { describeScore, MAX_LEVEL } from "@jungle/engine";
import { describeAnimal } from "@jungle/rules";
import type { Words } from "./words.js";

const FAULTS = { inaccuracy: "缓着", mistake: "错着", blunder: "败着" };

export const CHINESE: Words = {
  player: (number) => `玩家${number}`,
  labelled: (label, text) => `${label}：${text}`,
  toMove: (name, symbol) => `轮到${name}（${symbol}）走棋。`,
  score(line) {
    const { forced } = line;
    return forced ? `${forced.plies}步后${forced.result === "win" ? "获胜" : "告负"}` : describeScore(line);
  },

  welcome: "请输入一步棋，例如g3g4或“鼠g4”；输入“help”查看帮助。",
  afterTheEnd: "你还可以输入review、save、undo、new或quit。",
  gameOver: "对局已结束。",
  noHistory: "还没有走过棋。",
  noMoveWith: (piece) => `“${piece}”无棋可走。`,
  hint: (move, clause, score) => `提示：${move}，${clause}（${score}）。`,
  bestLines: (depth) => `深度${depth}的最佳变化，分数以走棋方为准：`,
  level: (level, highest) => `引擎的棋力为${level}级，最高${highest}级。`,
  savedTo: (path) => `已保存到${path}。`,

  reviewing: (plies) => `正在复盘，共${plies}步……`,
  fault: (fault, loses) =>
    `${FAULTS[fault]}${loses ? `，丢${describeAnimal(loses, { language: "zh" })}` : ""}；应走`,
  positionBefore: (move) => `走${move}之前的局面：`,
  progress: (ply, lastPly) => `第${ply}步，共${lastPly}步`,

  line: (number) => `第${number}行`,
  takesNothing: (action) => `“${action}”后面不能再加内容。`,
  seeHelp: "输入“help”查看所有命令。",
  nothingToUndo: "没有可以悔的棋。",
  nothingToRedo: "没有可以恢复的棋。",
  nothingToReview: "没有可以复盘的棋。",
  engineRefusesDraw: "引擎会一直下到按规则终局为止。",
  noEngine: "现在是双人对局。要与引擎对弈，请在启动时加上--vs engine。",

  help: {
    move: "走棋。进入对方兽穴即获胜",
    moves: "列出合法着法，或显示一枚棋子的着法",
    history: "列出已走的着法",
    hint: "请引擎以最高棋力给出提示",
    analyse: "显示引擎的最佳变化",
    review: "列出失误，并显示每步败着之前的局面",
    undo: "撤销结果，或悔一步棋及引擎的应着",
    redo: "恢复刚才撤销的内容",
    board: "重新显示棋盘",
    flip: "翻转棋盘",
    fen: "输出局面",
    save: "保存对局，可自选文件名",
    "save!": "保存对局并覆盖另一个文件",
    draw: "双方同意，以和棋结束",
    resign: "认输",
    level: `查看或设置引擎的棋力，1到${MAX_LEVEL}级`,
    new: "另开一局；未下完的对局仍会保存",
    help: "显示本列表",
    quit: "退出；未下完的对局仍会保存",
  },
  ranks: "从弱到强：鼠R、猫C、狗D、狼W、豹P、虎T、狮L、象E。着法也可以写成“鼠g4”。",
  ratTakesElephant: "鼠可以吃象。",
  characters: () => "棋盘上的“河”是河流，“阱”是陷阱，“穴”是兽穴。",
};
