/** The language at a glance, for `--help` and for the calculator's `help`. */
export const WORDS = `  Numbers     12  -0.5  1e-3  1/3  pi e true false
  Arithmetic  + - * / ^ %  quo rem div mod  neg abs sign min max clamp
  Rounding    floor ceil trunc round   X PLACES round:2
  Functions   sqrt cbrt hypot fact sum avg   A B C avg:3
              exp ln log10 log2   X BASE log:2
              sin cos tan asin acos atan atan2 sinh cosh tanh, in radians
  Conditions  < <= > >= = !=  && || !  and or not   CONDITION YES NO if
  Stack       dup drop swap over rot nip tuck pick roll depth
              2dup 2drop 2swap 2over
  New words   : NAME WORDS ;
  In infix    round(x, 2)  avg(a, b, c)  x > 0 && y > 0 ? x : y`;
