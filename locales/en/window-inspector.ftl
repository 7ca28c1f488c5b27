
## The verdict, and variations

inspector-tab = { $name } tab
inspector-cancelled = The search was cancelled. { $key } starts it again.
inspector-memory = The search ran out of memory.
inspector-paused = Paused after { $time }. { $key } carries it on; Esc ends it here.
inspector-one-solution = It has exactly one solution.
inspector-one-shortest = Only one solution is that short.
inspector-solutions = It has { $count } solutions of that length.
inspector-solutions-within = It has { $count } solutions of up to { $most } moves.
inspector-no-goal-replay = No goal. { $key } plays on from the scrubber.
inspector-no-goal-pairs = No goal. Press { $key } to drop pairs on this board.
inspector-no-goal = No goal: the board just runs.
inspector-goal-limit = Goal: in { $limit }, { $goal }.
inspector-goal = Goal: { $goal }.
inspector-best = The best is { $amount }.
inspector-best-found = The best found is { $amount }.
inspector-variations = Variations
inspector-variation = Variation
inspector-name = Name
inspector-comment = Comment

## Causes and comparisons

chain-empty = Paint on the start board. { CAP(-pieces) } of one colour clear in { $matching } or more.
chain-also = Also
chain-follow-tip = Ctrl+click a { -piece } on either board to follow it.
chain-followed = Followed { -piece }
chain-not-in-run = It is not in this run.
chain-stop-following = Stop following
chain-pinned = Against the earlier run
chain-no-difference = No difference yet. Edit the level, or show another line.
chain-go-there = Go there
chain-forget = Stop comparing
chain-goal-met = The goal is met
chain-clears = The board clears itself
chain-why-stops = Why it stops
chain-why-would-stop = Why it would stop
chain-likely =
    { $count ->
        [one] The likely mistake:
       *[other] The likely mistakes:
    }
chain-seeking-more = Looking for more mistakes…
chain-what-if = What if
chain-what-if-back = Back to the board’s own chain
chain-parting = Where the two runs part
chain-parting-now =
    { $count ->
        [one] Now: { $count } link
       *[other] Now: { $count } links
    }
chain-parting-mended =
    { $count ->
        [one] Mended: { $count } link
       *[other] Mended: { $count } links
    }
chain-why-no-win = Why no line wins
chain-seeking = Looking for the cause…
chain-show-failing = Show the failing stored solution
chain-show-where = Show where
chain-near-misses = Near misses at the end ({ $count })
chain-settle = Settle the board

## Links and scores

links-title = Links and score
links-move = Move { $number }: { $about }
links-rows = { $shown } of { $count } rows; the list follows the scrubber.
links-pieces = { $count } { $colour }
links-garbage = { $count } garbage
links-falls =
    { $count ->
        [one] { $count } falls
       *[other] { $count } fall
    }
links-depends =
    { $count ->
        [one] needs link { $links }
       *[other] needs links { $links }
    }
links-link = Link { $number }: { $pieces }
links-score = Score
links-garbage-sent = Garbage sent
links-points = { $points } points, sends { $garbage }
links-chain-bonus = chain +{ $bonus }
links-colour-bonus = colour +{ $bonus }
links-group-bonus = group +{ $bonus }
links-bonuses = { $base } × bonus { $multiplier }: { $earned }

## Free play

free-title = Free play
free-sequence = Sequence { $sequence }
free-replay-sequence =
    { $count ->
        [one] The replay's { $count } pair, then sequence { $sequence }
       *[other] The replay's { $count } pairs, then sequence { $sequence }
    }
free-solved = Solved
free-try = Try it first
free-reveal = Show the solution, and edit
free-query-hint = 24858, RRGB or AABC
free-query = Sequence to deal
free-deal = Deal
free-deal-tip = Starts again; with no text, on any sequence
free-best = Best with the { $count } pairs in view
free-no-pop = They cannot pop anything.
free-play-best = Play it
free-fired =
    { $count ->
        [one] Fired { $count } link
       *[other] Fired { $count } links
    }
free-moves-before = From the last
free-moves-after =
    { $count ->
        [one] move:
       *[other] moves:
    }
free-moves = Moves of the puzzle
free-make-puzzle = Make a puzzle
free-branch = Go back in the timeline and play on to branch.
free-line = Line { $number }
free-fork = forks after move { $moves }

## Potential

potential-by-move = Potential by move
potential-title = Would fire
potential-none = Adding one or two puyos would start no chain.
potential-puyo = { $colour } at { $cell }
potential-both = { $first } and { $second }
potential-chain =
    { $count ->
        [one] { $count } link with { $puyos }
       *[other] { $count } links with { $puyos }
    }
potential-after =
    { $count ->
        [one] After move { $moves }: { $count } link
       *[other] After move { $moves }: { $count } links
    }
potential-fires =
    { $count ->
        [one] Move { $moves } fires { $count } link
       *[other] Move { $moves } fires { $count } links
    }
potential-buries = Move { $number } leaves a { $links }-link chain with its trigger buried
potential-fires-part = Move { $number } sets off only part of a { $links }-link chain
potential-wastes = Move { $number } wastes a { $links }-link chain
potential-best-fires =
    { $count ->
        [one] The best for that pair is { $played }, which fires { $count } link.
       *[other] The best for that pair is { $played }, which fires { $count } links.
    }
potential-best-leaves =
    { $count ->
        [one] The best for that pair is { $played }, which leaves { $count } link to fire.
       *[other] The best for that pair is { $played }, which leaves { $count } links to fire.
    }
potential-no-better = No placement of that pair does better.
potential-play-instead = Play that instead
potential-buried = { $links } links from the { $colour }s at { $cell }, which are buried
potential-what-if-tip = Shift+click any group: what if it pops?
held-fires =
    { $count ->
        [one] Fires { $count } link
       *[other] Fires { $count } links
    }
held-leaves = Leaves { $count } links
held-buries = Buries { $links } links
held-fires-part = Fires only { $fires } of { $links }
held-wastes = Wastes { $links } links

## The queue

queue-title = Queue
queue-none = With no queue, the board just runs its chain.
queue-steps = Edit step by step
queue-remove = Remove step { $number }
queue-delay = Delay step { $number }
queue-advance = Advance step { $number }
queue-add-pair = Add pair
queue-add-garbage = Add garbage
queue-axis = Step { $number }, axis
queue-child = Step { $number }, second { -piece }
queue-hard = hard
queue-garbage-column = Step { $number }, garbage in column { $x }
queue-hint = YG RR, or YG R? to search
queue-text = Queue as text
queue-invalid = Not yet a queue: { $cause }.
queue-fill = Fill the wildcards
queue-search = Try other queues
queue-search-tip = Other orders, and one changed puyo
queue-found = Queue { $queue }: { $standing }
queue-best = The best { $shown } of { $count }.
queue-none-found = None of the queues tried would do it.

## Lines, moves and the engine's counters

solver-lines = Lines
solver-replay = Replay
solver-from-lane = From the search
solver-shortcut = Shortcut
solver-stored = Stored solution
solver-play-tip = Play on the board. Go back in the timeline and play on to start a variation.
playing-your-move = Your move { $number }
playing-lost = No win from here
solver-search = How it searched
solver-winnable = winnable
solver-fatal = the fatal move
solver-lost = lost
solver-engine = Engine
solver-depth = Depth
solver-boards = Boards
solver-rate = Boards a second
solver-time = Time
solver-shortest = Proven shortest
solver-yes = yes
solver-no = no
solver-best = Best so far
solver-cuts = Boards cut, by rule

## Stepping through a search

tree-last-solved = That was the last step: solved in { $count }.
tree-last-lost = That was the last step: no line wins.
tree-memory = The search ran out of memory here.
tree-title = Search tree
tree-into = Into
tree-over = Over
tree-out = Out
tree-to-win = To win
tree-to-cut = To cut
tree-earlier-passes =
    { $count ->
        [one] { $count } earlier pass, { $boards }
       *[other] { $count } earlier passes, { $boards }
    }
tree-earlier-layers =
    { $count ->
        [one] { $count } earlier layer, { $boards }
       *[other] { $count } earlier layers, { $boards }
    }
tree-earlier-moves =
    { $count ->
        [one] { $count } earlier move, { $boards }
       *[other] { $count } earlier moves, { $boards }
    }
tree-layer = Layer { $number }
tree-too-far = This step is too far back to return to
tree-wins = wins
tree-open = open: { $boards } so far
tree-no-win = { $boards }, no win
tree-some-wins =
    { $count ->
        [one] { $boards }, { $count } win
       *[other] { $boards }, { $count } wins
    }

## All solutions

solutions-title = All solutions
solutions-more =
    { $count ->
        [one] { $count } more solution
       *[other] { $count } more solutions
    }
solutions-count =
    { $count ->
        [one] { $count } solution
       *[other] { $count } solutions
    }
solutions-fork =
    { $count ->
        [one] { $count } solution from { $first }
       *[other] { $count } solutions from { $first }
    }
solutions-fold = Click to fold
solutions-unfold = Click to unfold
solutions-play = Click to play
solutions-no-move = No move
solutions-moves = Moves { $first } to { $last }
solutions-moves-of = Moves { $first } to { $last } of { $count }
solutions-order = Solution { $family }, order { $order }
solutions-name = Solution { $family }

## Fixes and overlays

design-overlays = Show on the board
design-roles =
    { GAME() ->
        [puyo] Key puyos
       *[other] Key pieces
    }
design-effects = If painted
design-moves = Moves
design-moves-key = Each move of the start and of the frame: a number wins in that many moves, itself included. A cross loses.
design-roles-key = A solid ring: essential. A dashed ring: it guards against a shortcut or another solution. Faded: a decoy.
design-effects-solutions = With that cell { $piece }: the number of solutions, S for a shortcut, or a cross for none.
design-effects-chain = With that cell { $piece }: the chain's new length.
design-difficulty = Difficulty
design-estimate = Estimate
design-mistakes = Where attempts go wrong
    .model = Model
    .testers = Testers
design-done = Done: the level meets this aim.
design-fixes = Fixes
design-rivals =
    { $count ->
        [one] This fits as well:
       *[other] These fit as well:
    }
design-improve = Improve it
design-aim = Aim of the fixes
design-choose-aim = Choose an aim
design-no-repair = No change of one or two cells would do it.
design-apply-and-store = Apply, and store the new line

## Testers' attempts

attempts-title = Testers' attempts
attempts-summary =
    { $winners } of { $testers ->
        [one] { $testers } tester
       *[other] { $testers } testers
    } won, with { $restarts ->
        [one] { $restarts } restart
       *[other] { $restarts } restarts
    }.
attempts-changed = The level has changed since it was played.
attempts-row = Attempt { $number }: { $outcome }
attempts-left = Left without a move
attempts-wrong = Wrong at move { $number } of { $length }
attempts-unplayable = Move { $number } no longer fits
attempts-unsolvable =
    { $count ->
        [one] { $count } move; no line wins
       *[other] { $count } moves; no line wins
    }
attempts-won =
    { $count ->
        [one] Won in { $count } move
       *[other] Won in { $count } moves
    }
attempts-winnable =
    { $count ->
        [one] { $count } move, still winnable
       *[other] { $count } moves, still winnable
    }
attempts-undecided =
    { $count ->
        [one] { $count } move, undecided
       *[other] { $count } moves, undecided
    }

## The Level page

form-title = Title
form-about = Author and notes
form-author = Author
form-notes = Notes
form-data = Id, tags and properties
form-id = Id
form-same-id = Level { $number } has the same id.
form-size = Size
form-width = Width
form-height = Height
form-edges = Edges
form-limit = Move limit
form-any = any number
form-exactly = exactly
form-at-most = at most
form-move-count = Move count
form-idle-tip = Swapping two equal pieces changes nothing, but uses up a move
form-idle = Allow idle swaps
form-spawn = Refill
    .weight = { CAP($colour) }, weight { $weight }
    .tip = The colours of random pieces. Click one to make it likelier; more clicks take it out
form-seed = Seed
    .note = of the game on show
form-dispenser = Dispense
    .add = Add a dispenser
    .when = When to dispense
    .every = Once in so many moves
    .keep = Keep on the board
    .count = Number to dispense by
simulation-waiting = Bots are playing…
simulation-bot =
    { $rate ->
        [none] { $tip }
       *[other] { $tip }. It wins { $rate }%
    }
simulation-curve = Win rate by move limit
    .tip = Click to set the move limit
simulation-point =
    { $moves ->
        [one] 1 move: { $percent }%
       *[other] { $moves } moves: { $percent }%
    }
line-typical-win = A typical win
line-typical-loss = A typical loss
simulation-heat-map = Show which targets go last
    .tip = Each cell shows how many moves its target lasts, on average
simulation-tune = Aim for a win rate
    .rate = Wanted win rate
    .find = Find changes
form-no-solution = None yet.
form-keep = Keep the shown line
form-remove = Remove
form-remove-solution = Remove the solution
chain-could-improve = What could be better
playing-moves = Moves
design-keep-ending =
    { $count ->
        [one] Make its last move a new level
       *[other] Make its last { $count } moves a new level
    }
design-nearer = No small change makes it unique. These leave fewer solutions:
design-none-in-time = No fix was found before the search stopped.
design-scale = Higher is harder. Compare it only with levels of the same game.
