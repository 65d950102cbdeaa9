export const helpText = `Solves peg solitaire, and shows how.

Usage
  pegwise          [PUZZLE]   the full-screen app (without a terminal: solve)
  pegwise solve    [PUZZLE]   find a solution, or prove that there is none
  pegwise count    [PUZZLE]   count the solutions
  pegwise tree     [PUZZLE]   outline the game tree, with its statistics
  pegwise verify   [PUZZLE]   check a list of jumps
  pegwise show     [PUZZLE]   print the puzzle as it was read, with hole names
  pegwise generate [PUZZLE]   make a solvable puzzle on that board
  pegwise boards              list the catalogue

  PUZZLE is a catalogue name, a file, or - for standard input.
  The default is triangle, with hole 0 empty.

Puzzle options
  --empty H[,H…]      fill the board, then empty these holes
  --max-pegs N        goal: a finished game with at most N pegs
  --finish H[,H…]     goal: pegs in exactly these holes ("any": one anywhere)
  --notation NAME     hole names: index0 (default), index1 or grid (a1)
  --lattice NAME      read a file as square, triangular or diagonal
  --legend TEXT       a file's symbols, as in 'peg=*,empty=o,wall=.'
  --pick N            take the Nth board of a file that has several
  --time-limit S      default 60; 0 is none
  --max-memory MB     default 2048
  --json              print JSON, one object a line
  --help, --version

solve
  --better N          the watched search's first solution, then N better ones
  --all               stream every solution
  --fewest-pegs       the best finished game
  --most-pegs         the worst finished game
  --fewest-moves      the shortest solution; one peg's run of jumps is a move
  --dual              also print the dual solution
  --trace             print each make and undo of the watched search
  --frames            print the board after every jump

tree       --depth N                          how many jumps deep to outline
verify     --moves TEXT | --moves-file FILE   the jumps ("-": standard input)
generate   --pegs N [--seed N]

Exit codes
  0 done   1 impossible, or not a solution   2 bad input   3 stopped at a limit

Examples
  pegwise
  pegwise solve --empty 4 --max-pegs 3 --better 2
  pegwise solve english --fewest-moves --notation grid
  pegwise solve french --empty center
  pegwise count --empty 3 --json
  pegwise verify cross --moves "d3-f3 d5-d3 c3-e3 f3-d3 d2-d4"
  pegwise generate english --pegs 12 --seed 7`;
