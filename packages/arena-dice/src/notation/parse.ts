//   sum      = product { ("+" | "-") product }
//   product  = signed { description } { ("*" | "/") signed { description } }
//   signed   = { "+" | "-" } ( [ atom ] "d" sides modifiers | "{" sum { "," sum } "}" modifiers | atom )
//   atom     = number | name | function "(" sum { "," sum } ")" | "(" sum ")"
import { MANY_ARGUMENTS, ONE_ARGUMENT, OPERATORS, requireExact } from "../arithmetic.js";
import { boundsOf } from "../bounds.js";
import { quoted, refuse, requireObject } from "../checks.js";
import {
  constant,
  type DiceSet,
  type Expression,
  type Factor,
  type Group,
  isWhole,
  type Pool,
  plus,
  sumOf,
  type Term,
} from "../expression.js";
import { MAX_DEPTH, requireLength, WorkLimit } from "../limits.js";
import { countFaces, isPlain, type Keep, keptRanks, multiplies, type Sides } from "../modifiers.js";
import { setOf } from "./idle.js";
import { refuseLeftOut } from "./left-out.js";
import { Modifiers, type Reader, simplestKeep } from "./read-modifiers.js";
import { Scanner } from "./scanner.js";
import { describeSlip, groupOf } from "./slips.js";

export type Values = Readonly<Record<string, number | undefined>>;

const DIE = /d *[\d%(]|df(?![a-z])|df(?=k|d[hl\d]|r|m|c[sf]|s[ad]?\b)/y;
const NAME_OF_A_DIE = /^d(?:\d+|f)$/i;
const FUNCTION = /(?:floor|ceil|round|abs|min|max)(?= *\()/y;
const COMPARISON = /[<>=]+/y;
const ONE = constant(1);

/** A slip is notation that has a meaning, but cannot be what was meant. */
export function parse(text: string, values: Values | undefined, refusesSlips: boolean): Expression {
  if (typeof text !== "string") refuse("Dice", 'a text such as "2d6+3"', text);
  requireLength(text);
  if (values !== undefined) requireObject(values, "The named values");
  return new Parser(text, values, refusesSlips).read();
}

class Parser {
  readonly #scanner: Scanner;
  readonly #values: Values | undefined;
  readonly #reader: Reader;
  /** For the bounds of divisors and of rolled counts, and apart from those, of groups. */
  readonly #work = new WorkLimit();
  readonly #groupWork = new WorkLimit();
  /** Where the last name, or number in brackets, starts. Dice with one may be out of their modifiers' reach. */
  #lastWorkedOut = -1;
  #depth = 0;

  constructor(text: string, values: Values | undefined, refusesSlips: boolean) {
    this.#scanner = new Scanner(text);
    this.#reader = { scanner: this.#scanner, readFixed: this.#fixed, refusesSlips };
    this.#values = values;
  }

  read(): Expression {
    const expression = this.#sum();
    if (this.#scanner.peek() !== "") this.#unexpected("a modifier, an operator or the end");
    return expression;
  }

  #sum(): Expression {
    const terms: Term[] = [];
    let next: string;
    do {
      terms.push({ sign: this.#sign(), operand: this.#product() });
      next = this.#scanner.peekPastSpaces();
    } while (next === "+" || next === "-");
    return terms.length === 1 && terms[0].sign > 0 ? terms[0].operand : sumOf(terms);
  }

  #sign(): number {
    for (let sign = 1; ; this.#scanner.offset++) {
      const next = this.#scanner.peekPastSpaces();
      if (next === "-") sign = -sign;
      else if (next !== "+") return sign;
    }
  }

  #product(): Expression {
    const scanner = this.#scanner;
    let first = this.#operand();
    const factors: Factor[] = [];
    for (;;) {
      scanner.skipDescriptions();
      const operator = scanner.peek();
      if (operator !== "*" && operator !== "/") break;
      refuseLeftOut(scanner);
      scanner.offset++;
      scanner.peekPastSpaces();
      const start = scanner.offset;
      const operand = sumOf([{ sign: this.#sign(), operand: this.#operand() }]);
      if (operator === "/") this.#requireDivisor(operand, start);
      if (factors.length === 0 && first.kind === "constant" && operand.kind === "constant")
        first = constant(OPERATORS[operator](first.value, operand.value));
      else factors.push({ operator, operand });
    }
    return factors.length === 0 ? first : { kind: "product", first, factors };
  }

  #requireDivisor(divisor: Expression, start: number): void {
    const { min, max } = boundsOf(divisor, this.#work);
    if (min > 0 || max < 0) return;
    const fault = min === max ? "is 0" : `goes from ${min} to ${max}`;
    this.#scanner.reject(start, `a divisor must stay above 0 or below it, and this one ${fault}`);
  }

  #operand(): Expression {
    const scanner = this.#scanner;
    const start = scanner.offset;
    if (scanner.peek() === "{") return this.#group();
    if (this.#isAtDie()) return this.#pool(ONE, start);
    const isNumber = scanner.isAtDigit();
    const atom = this.#atom();
    if (!(isNumber && scanner.peek() === "d") && !this.#isAtDie()) return atom;
    this.#requireCount(atom, start);
    return this.#pool(atom, start);
  }

  #isAtDie(): boolean {
    const scanner = this.#scanner;
    return (
      scanner.peekPastSpaces() === "d" && scanner.match(DIE) !== undefined && !this.#has(scanner.word() ?? "")
    );
  }

  #has(name: string): boolean {
    return (
      this.#values !== undefined && Object.hasOwn(this.#values, name) && this.#values[name] !== undefined
    );
  }

  #requireCount(count: Expression, start: number): void {
    if (!isWhole(count)) this.#scanner.reject(start, "a count of dice must be whole. Round it with floor()");
    const min = count.kind === "constant" ? count.value : boundsOf(count, this.#work).min;
    if (min < 0) this.#scanner.reject(start, `this count of dice can be ${min}. Put it in max(0, ...)`);
  }

  #pool(count: Expression, start: number): Expression {
    const afterCount = this.#scanner.offset;
    const sides = this.#sides();
    const modifiers = new Modifiers(this.#reader, start, sides);
    const { min, max, explode, reroll, unique, keep, target, display } = modifiers;
    const sets = [setOf(count, { sides, min, max, explode, reroll, unique }, display, target)];
    if (unique) this.#requireDifferentFaces(sets[0], start);
    const pool: Pool = {
      kind: "pool",
      sets,
      keep: keep && this.#checkedKeep(keep, fixedCount(sets), start),
      target,
    };
    return this.#lastWorkedOut < afterCount ? this.#withoutSlips(pool, start) : pool;
  }

  #withoutSlips(dice: Pool | Group, start: number): Expression {
    if (!this.#reader.refusesSlips) return dice;
    const { idle } = dice.kind === "group" ? dice : dice.sets[0];
    return idle.length === 0 ? dice : this.#scanner.reject(start, describeSlip(dice, idle[0]));
  }

  #requireDifferentFaces({ count, die }: DiceSet, start: number): void {
    const { sides } = die;
    if (typeof sides !== "number" || !isPlain({ ...die, unique: false })) {
      const advice = "Put u on numbered dice, without min, max, explosions or rerolls";
      this.#scanner.leaveOut(start, "unique dice with changed faces", advice);
    }
    if (boundsOf(count, this.#work).max <= countFaces(sides)) return;
    const reason = `more than ${sides} dice cannot all differ on a d${sides}, so the roll would never end`;
    this.#scanner.reject(start, reason, "endless-roll");
  }

  #sides(): Sides {
    const scanner = this.#scanner;
    scanner.offset++;
    if (scanner.take("f")) {
      if (scanner.take(".1")) return "F.1";
      scanner.take(".2");
      return "F";
    }
    const next = scanner.peekPastSpaces();
    const start = scanner.offset;
    if (scanner.take("%")) return 100;
    if (next !== "(" && !scanner.isAtDigit()) scanner.expected("the number of sides");
    const sides = this.#fixed();
    if (Number.isInteger(sides) && sides >= 1) return sides;
    return scanner.reject(start, "a die has a whole number of sides, and at least one");
  }

  /** Where the number of dice is known, keeping none of them or more than all is taken for a slip. */
  #checkedKeep(keep: Keep, count: number | undefined, start: number): Keep | undefined {
    if (count === undefined || count === 0) return keep;
    const { from, to } = keptRanks(keep, count);
    if (from < to && Math.max(keep.kh ?? 0, keep.kl ?? 0) <= count) return simplestKeep(keep, count);
    return this.#scanner.reject(start, `at least 1 and at most ${count} of these ${count} must be kept`);
  }

  #group(): Expression {
    const start = this.#scanner.offset;
    const members = this.#list("}");
    const { keep, target } = new Modifiers(this.#reader, start);
    const isAcross = keep && members.length === 1;
    const kept = isAcross ? [this.#keptAcross(members[0], keep, start)] : members;
    if (isAcross && !target) return kept[0];
    const among = keep && !isAcross ? this.#checkedKeep(keep, members.length, start) : undefined;
    const group = groupOf(kept, { keep: among, target }, this.#groupWork);
    return this.#lastWorkedOut < start ? this.#withoutSlips(group, start) : group;
  }

  /** A group of one member keeps among all its dice: `{4d6+2d8+1}kh3` is three dice, plus 1. */
  #keptAcross(member: Expression, keep: Keep, start: number): Expression {
    const { terms, modifier } =
      member.kind === "sum" ? member : { terms: [{ sign: 1, operand: member }], modifier: 0 };
    const sets = terms.flatMap(({ sign, operand }) => {
      const isAdded = sign > 0 && operand.kind === "pool" && !operand.keep && !operand.target;
      if (isAdded && !operand.sets[0].die.unique) return operand.sets;
      const advice = "Add up whole sets of dice, as in {4d6+2d8}kh3, or put commas between rolls";
      return this.#scanner.leaveOut(start, "keeping dice across other arithmetic", advice);
    });
    const among = this.#checkedKeep(keep, fixedCount(sets), start);
    return among ? plus({ kind: "pool", sets, keep: among, target: undefined }, constant(modifier)) : member;
  }

  readonly #fixed = (): number => {
    const scanner = this.#scanner;
    const start = scanner.offset;
    if (scanner.isAtDigit()) return requireExact(scanner.number());
    if (scanner.peek() !== "(" && scanner.word() === undefined) scanner.expected("a number");
    this.#lastWorkedOut = start;
    const atom = this.#atom();
    if (atom.kind === "constant") return atom.value;
    return scanner.leaveOut(start, "rolled sides and modifiers", "In code, map() can choose dice by a total");
  };

  #atom(): Expression {
    const scanner = this.#scanner;
    if (scanner.isAtDigit()) return constant(requireExact(scanner.number()));
    const start = scanner.offset;
    const name = scanner.match(FUNCTION)?.toLowerCase();
    if (name === undefined && scanner.peek() !== "(") return this.#namedValue();
    scanner.offset += name?.length ?? 0;
    scanner.peekPastSpaces();
    const operands = this.#list(")");
    if (name === "min" || name === "max") {
      if (operands.length < 2)
        scanner.reject(start, `${name} takes two or more values, as in ${name}(1, 1d4)`);
      if (!operands.every((operand) => operand.kind === "constant"))
        return { kind: "extreme", name, operands };
      return constant(operands.map(({ value }) => value).reduce(MANY_ARGUMENTS[name]));
    }
    if (operands.length > 1)
      scanner.reject(start, "these brackets take one value. A group is written {1d6, 1d8}");
    const [operand] = operands;
    if (name === undefined) return operand;
    const called = name as keyof typeof ONE_ARGUMENT;
    if (operand.kind === "constant") return constant(ONE_ARGUMENT[called](operand.value));
    return { kind: "call", name: called, operand };
  }

  #namedValue(): Expression {
    const scanner = this.#scanner;
    const start = scanner.offset;
    const name = scanner.word();
    if (name === undefined || scanner.match(/\w+\(/y)) refuseLeftOut(scanner);
    if (name === undefined) return scanner.expected("dice such as 2d6, a number or a name");
    scanner.offset += name.length;
    if (!this.#has(name)) scanner.reject(start, `no value is given for ${quoted(name)}`, "unknown-name");
    if (NAME_OF_A_DIE.test(name))
      scanner.reject(start, `${name} is both a die and a value. Rename the value`);
    this.#lastWorkedOut = start;
    const value = this.#values?.[name];
    if (typeof value === "number" && Number.isFinite(value)) return constant(requireExact(value));
    return refuse(`The value of ${quoted(name)}`, "a finite number", value);
  }

  /** Reads from an opening bracket to its `closing` one. */
  #list(closing: string): Expression[] {
    const scanner = this.#scanner;
    if (++this.#depth > MAX_DEPTH) {
      const details = { offset: scanner.offset, found: scanner.peek(), limit: MAX_DEPTH };
      scanner.fail("limit-exceeded", `brackets lie more than ${MAX_DEPTH} deep`, details);
    }
    scanner.offset++;
    const members = [this.#sum()];
    while (scanner.take(",")) members.push(this.#sum());
    if (!scanner.take(closing)) this.#unexpected(`a modifier, an operator or "${closing}"`);
    this.#depth--;
    return members;
  }

  #unexpected(expected: string): never {
    const scanner = this.#scanner;
    refuseLeftOut(scanner);
    const found = scanner.match(COMPARISON);
    if (found === undefined) return scanner.expected(expected);
    const reason =
      "a comparison goes right after dice to count successes, as in 5d10>=8, " +
      "or right after braces to test a total, as in {1d20+5}>=15 or {2d6-1d12}>0";
    return scanner.fail("bad-notation", reason, { offset: scanner.offset, found });
  }
}

/** How many dice the sets come to, if that is the same in every roll. */
function fixedCount(sets: readonly DiceSet[]): number | undefined {
  let dice = 0;
  for (const { count, die } of sets) {
    if (count.kind !== "constant" || multiplies(die)) return undefined;
    dice += count.value;
  }
  return dice;
}
