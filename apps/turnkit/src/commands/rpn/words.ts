/** The language at a glance, for `--help` and for the calculator's `help`. */
export const WORDS = `  Numbers     12  -0.5  1e-3  1/3  pi e true false
  Arithmetic  + - * / ^ %  quo rem div mod  neg abs sign min max clamp
              chs inv sq, as on an HP
  Rounding    floor ceil trunc round roundup   X PLACES round:2   X STEP mround
  Functions   sqrt cbrt hypot fact sum product avg   A B C avg:3
              exp ln log10 log2   X BASE log:2
              sin cos tan asin acos atan atan2 sinh cosh tanh, in radians
              torad todeg: 30 torad is 30 degrees in radians
  Conditions  < <= > >= = !=  && ||  and or not   CONDITION YES NO if
  Stack       dup drop swap over rot nip tuck pick roll depth
              2dup 2drop 2swap 2over
  Variables   NAME, or $NAME if it is also a word
  New words   : NAME WORDS ;
  In infix    round(x, 2)  avg(a, b, c)  x > 0 && y > 0 ? x : y  x ?? 0
              =ROUNDUP(A1 * 15%, 2): after =, a spreadsheet's meanings`;
