### How a level stands, how a run ends, what is wrong and what would mend it.

# Only this file uses these two.
some =
    { $count ->
        [one] { SPELT($count) } { $colour }
       *[other] { SPELT($count) } { $colour }s
    }
match-takes = a match takes { SPELT($needed) }

## Verdicts, for lists.

standing-free-play = free play
standing-replay =
    { $moves ->
        [one] replay of { $moves } move
       *[other] replay of { $moves } moves
    }
standing-unique = unique
standing-several = { $count } solutions
standing-shortcut = shortcut in { $moves }
standing-unsolvable = no solution
standing-solvable = solvable
standing-unknown = unknown
standing-goal-met = { $standing }, goal met
standing-with-chain =
    { $links ->
        [one] { $links } link, { $standing }
       *[other] { $links } links, { $standing }
    }
standing-in-moves = { $standing } in { $moves }
standing-rated = { $standing }, difficulty { $score } ({ $change })
verdict-empty = empty
verdict-would-fire =
    { $links ->
        [one] would fire { $links } link
       *[other] would fire { $links } links
    }
verdict-too-short =
    { $asked ->
        [one] { $links } of { $asked } link
       *[other] { $links } of { $asked } links
    }
verdict-goal-missed =
    { $links ->
        [one] { $links } link, goal missed
       *[other] { $links } links, goal missed
    }
verdict-moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
verdict-solved =
    { $moves ->
        [one] solvable in { $moves } move
       *[other] solvable in { $moves } moves
    }
verdict-solved-ways =
    { $ways ->
        [one] one solution, { verdict-moves }
       *[other] { $ways } solutions, shortest { verdict-moves }
    }
verdict-solved-many = many solutions, shortest { verdict-moves }
verdict-solved-within =
    { $moves ->
        [one] solvable within { $moves } move
       *[other] solvable within { $moves } moves
    }
verdict-undecided = undecided
verdict-solution-broken = stored solution broken

## The count of solutions. $shortest is yes if only the shortest were counted.

solution-kind =
    { $shortest ->
        [yes] shortest solutions
       *[no] solutions
    }
standing-list-runs =
    { $links ->
        [one] The board runs by itself: { $links } link.
       *[other] The board runs by itself: { $links } links.
    }
standing-list-replay = There is no goal, so any line will do.
standing-list-unique =
    { $shortest ->
        [yes] Unique: one shortest line wins.
       *[no] Unique: one line wins.
    }
standing-list-shortcut =
    { $moves ->
        [one] A shortcut meets the goal in { $moves } move.
       *[other] A shortcut meets the goal in { $moves } moves.
    }
standing-list-one-family = { $count } { solution-kind }, which differ only in the order of independent moves.
standing-list-families = { $count } { solution-kind }, or { $families } apart from the order of independent moves.
standing-list-several = { $count } { solution-kind }.
standing-list-unsolvable = No line wins.
standing-list-solvable = Solvable. The count was stopped at { $count }.
standing-list-unknown = The search was stopped before it found a solution.

## The parts of a difficulty.

measure-length = Length
measure-effort = Effort
    .value = about { $moves } moves tried
measure-pieces = { CAP(-pieces) }
    .value = { $pieces } to keep in mind
measure-overlap = Overlap
    .value = { $times } returns to a column
measure-delay = Mistakes show
    .value = { $delay } moves later
walk-key-move = Key move: move { $number } ({ $played }). Of the model player's tries that get this far, { $percent }% go wrong here.
walk-trap =
    { $alive ->
        [0] Best trap: move { $number } ({ $played }). It draws { $percent }% of tries, and loses.
        [one] Best trap: move { $number } ({ $played }). It draws { $percent }% of tries, and looks alive for { $alive } more move.
       *[other] Best trap: move { $number } ({ $played }). It draws { $percent }% of tries, and looks alive for { $alive } more moves.
    }

## Causes. $at is a cause-moment.

cause-with-fix = { $reason } { $fix }.
cause-moment =
    { $moves ->
        [0] link { $link }
       *[other] link { $link } of move { $moves }
    }
symptom-pops =
    { CAP(some) } { $count ->
        [one] pops
       *[other] pop
    } { $early ->
        [yes] too early, in { $at }
       *[no] in { $at }, and should stay
    }.
symptom-burns = { CAP($at) } also burns { some }.
symptom-short = { CAP($at) } has { some } and needs { SPELT($needed) }.
symptom-apart = { CAP($at) } never comes: its { $colour }s do not all meet.
symptom-left-behind = { CAP($at) } leaves { some } behind.
symptom-other-trigger = This run starts in the wrong place: the whole chain starts from the { $colour }s.
symptom-two-puyos = The trigger takes two puyos, where one could do.
mistake-colour = The { $piece } at { $cell } should be { $meant }.
mistake-swapped = The { $piece } at { $cell } and the { $other } at { $other_cell } are the wrong way round.
mistake-column = The { $piece } at { $from } belongs in the next column, at { $to }.
mistake-missing = One { $piece } is missing at { $cell }.
mistake-extra = The { $piece } at { $cell } is one too many.
mistake-refill = { CAP(-piece) } { $number } of the refill of column { $column } should be { $meant }.
mistake-pair = Pair { $number } should be { $axis } and { $child }.
cause-hidden-row =
    { $hidden ->
        [one] { CAP(some) } would match, but { SPELT($hidden) } is in the hidden row, which does not count.
       *[other] { CAP(some) } would match, but { SPELT($hidden) } are in the hidden row, which does not count.
    }
cause-too-long =
    { $links ->
        [one] The chain runs on to { $links } link, and the goal is exactly { $asked }.
       *[other] The chain runs on to { $links } links, and the goal is exactly { $asked }.
    }
cause-too-few =
    { $queued ->
        [yes] { CAP(some) }, counting the queue, can never match: { match-takes }.
       *[no] { CAP(some) } can never match: { match-takes }.
    }
cause-too-few-since =
    { $queued ->
        [yes] { CAP($at) } leaves only { some }, counting the queue; { match-takes }.
       *[no] { CAP($at) } leaves only { some }; { match-takes }.
    }
cause-queue-lacks = The queue has no { $colour }, so { some } can never match: { match-takes }.
cause-walled-in = Walls keep { some } from the others, and { match-takes }.
cause-needs-moves =
    { $fewest ->
        [yes] It
       *[no] A winning line
    } takes { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, but the limit is { $most }.
cause-needs-between = It takes between { $least } and { $most } moves, but the limit is { $allowed }.
cause-too-soon =
    { $moves ->
        [one] The goal is met too soon, after { $moves } move: the level asks for { $limit }.
       *[other] The goal is met too soon, after { $moves } moves: the level asks for { $limit }.
    }
cause-alike =
    { $colour ->
        [none] { SPELT($count) } of a colour
       *[other] { some }
    }
cause-never-together =
    { $moves ->
        [none] No moves ever bring { cause-alike } together.
        [one] { $moves } move cannot bring { cause-alike } together.
       *[other] { $moves } moves cannot bring { cause-alike } together.
    }
cause-never-in-line =
    { $moves ->
        [none] No moves ever bring { cause-alike } into line.
        [one] { $moves } move cannot bring { cause-alike } into line.
       *[other] { $moves } moves cannot bring { cause-alike } into line.
    }
cause-no-line =
    { $moves ->
        [none] No line
        [one] No line of up to { $moves } move
       *[other] No line of up to { $moves } moves
    }
cause-never-cleared = { cause-no-line } clears all the { -pieces }.
    .colour = { cause-no-line } clears all the { $colour }s.
    .garbage = { cause-no-line } clears all the garbage.
cause-blocked = { CAP($obstacle) }.
cause-no-room = A line would win on a taller board, but here { $obstacle }.
cause-death-cell =
    { $moves ->
        [0] the death cell fills before the first move
       *[other] the death cell is full after move { $moves }, which loses the game
    }
cause-unreachable = a full column keeps pair { $number } from its place
cause-above-rows = it needs { -pieces } above the visible rows
cause-unsolvable = No line wins, and no simple cause was found.
cause-goal-missed = This run misses the goal, and no simple cause was found.
cause-undecided = The search was stopped, so it is not known whether a line wins.

## How a run ends.

run-replay =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, best chain { $links ->
        [one] { $links } link
       *[other] { $links } links
    }
run-solved =
    { $moves ->
        [one] Solved in { $moves } move
       *[other] Solved in { $moves } moves
    }
run-shortcut =
    { $moves ->
        [one] Shortcut in { $moves } move
       *[other] Shortcut in { $moves } moves
    }
run-lost =
    { $moves ->
        [one] Lost after { $moves } move
       *[other] Lost after { $moves } moves
    }
run-pieces-left =
    { $count ->
        [one] { $count } { -piece } left
       *[other] { $count } { -pieces } left
    }
run-unsolved =
    { $moves ->
        [one] Not solved after { $moves } move
       *[other] Not solved after { $moves } moves
    }
run-no-chain = Nothing matches, so no chain starts.
run-empties = Link { $link } empties the board.
run-no-match = Nothing matches after link { $link }.
run-no-goal = The line ends here. There is no goal to meet.
run-goal-met = The goal is met.
run-too-soon = The goal is met too soon: the level takes { $limit }.
run-dead = The column where pairs enter is full, so the game is lost.
run-out-of-moves = No moves are left to { $goal }.
run-unfinished = The line ends here, and has yet to { $goal }.
run-parts =
    { $cells ->
        [one] { $at }: the runs part, in { $cells } cell.
       *[other] { $at }: the runs part, in { $cells } cells.
    }
run-same-way =
    { $cells ->
        [one] The runs go the same way, and differ only in { $cells } cell.
       *[other] The runs go the same way, and differ only in { $cells } cells.
    }

## What nearly matches: one sentence for the group, and one for its gap.

near-alone = { CAP(some) } stands alone; { SPELT($needed) } are needed.
near-touch = { CAP(some) } touch; { SPELT($needed) } are needed.
near-in-line = { CAP(some) } are in line; { SPELT($needed) } are needed.
near-apart-group = { CAP(some) } are kept apart; { SPELT($needed) } must touch.
near-apart-line = { CAP(some) } are kept apart; { SPELT($needed) } must be in line.
near-place =
    { $split ->
        [yes] between them
       *[no] { $count ->
            [one] beside it
           *[other] beside them
        }
    }
near-gap-empty = The cell { near-place }, at { $cell }, is empty.
near-gap-painted = The { $piece } { near-place } started at { $cell }.
near-gap-queued = The { $piece } { near-place } came with step { $step } of the queue.
near-gap-refilled = The { $piece } { near-place } came with the refill.
near-solved = solved
near-paint = Paint it { $colour }: { $outcome }
near-add = Add { $colour } at { $cell }: { $outcome }

## What happens to one piece.

history-painted = { CAP($piece) }, painted at { $cell }
history-dropped = { CAP($piece) }, dropped at { $cell } by step { $step }
history-refilled = { CAP($piece) }, dropped at { $cell } by the refill
history-left = { $at }: goes left to { $cell }
history-right = { $at }: goes right to { $cell }
history-falls = { $at }: falls { $rows }
history-softens = { $at }: softens to garbage
history-matches = { $at }: clears as one of { some }
history-cleared-by = { $at }: cleared by { some }
history-survives = Never cleared

## Faults.

goal-but = The goal is to { $goal }, but
problem-limit = { CAP($error) }.
problem-floating =
    { $count ->
        [one] { CAP(SPELT($count)) } { -piece } floats.
       *[other] { CAP(SPELT($count)) } { -pieces } float.
    }
problem-matches-at-start =
    { $count ->
        [one] { CAP(SPELT($count)) } { -piece } clears before the first move.
       *[other] { CAP(SPELT($count)) } { -pieces } clear before the first move.
    }
problem-too-few =
    Only { some } { $count ->
        [one] exists
       *[other] exist
    }{ $queued ->
        [yes] , counting the queue
       *[no] { "" }
    }; { match-takes }.
problem-too-few-left =
    Only { some } { $count ->
        [one] is
       *[other] are
    } left{ $queued ->
        [yes] , counting the queue
       *[no] { "" }
    }; { match-takes }.
problem-nothing-to-clear = { goal-but } there are none.
problem-goal-of-zero = { goal-but } 0 asks for nothing.
problem-group-too-small = { goal-but } { match-takes }.
problem-goal-too-high = { goal-but } the level's { -pieces } are enough for { $most } at most.
problem-won-at-start = The goal is met before the first move.
problem-lost-at-start = The game is lost before the first move.
problem-no-move-allowed = { goal-but } no move is allowed.
problem-chain-misses-goal =
    { $links ->
        [one] { goal-but } the board stops short of it after { $links } link.
       *[other] { goal-but } the board stops short of it after { $links } links.
    }
problem-queue-too-short =
    { $pairs ->
        [one] The level takes { $limit }, but has { $pairs } pair.
       *[other] The level takes { $limit }, but has { $pairs } pairs.
    }
problem-solution-unplayable = In the stored solution, { $error }.
problem-solution-too-short =
    { $moves ->
        [one] The stored solution meets the goal in { $moves } move, but the level takes { $limit }.
       *[other] The stored solution meets the goal in { $moves } moves, but the level takes { $limit }.
    }
problem-solution-loses = The stored solution loses the game.
problem-solution-misses-goal = The stored solution does not { $goal }.
problem-queue-ignored = This game has no pairs to drop, so it ignores the queue.
problem-timing = In the stored solution, move { $number } may end otherwise in the real Panel Attack, where panels that land sooner match first.
problem-limit-ignored = This board runs by itself, so it ignores the move limit.
problem-never-fills =
    { $count ->
        [one] No new { -piece } can ever reach { $cell }.
       *[other] No new { -piece } can ever reach { $count } cells, such as { $cell }.
    }
problem-out-of-reach =
    { $count ->
        [one] The goal is to { $goal }, but nothing can reach { $cell }.
       *[other] The goal is to { $goal }, but nothing can reach { $count } of them, such as { $cell }.
    }
problem-keeps-coming = The goal is to { $goal }, but such { -pieces } enter without end.
problem-unpaired-portals = Portal entrances: { $entrances }; exits: { $exits }. Those without a partner do nothing.
history-hit = { $at }: is hit or collected
verdict-simulated = bot wins { $percent }% ± { $margin }
bot-random = random
    .tip = Takes any legal move with equal chance
bot-greedy = greedy
    .tip = Takes the move whose first match does most for the goal
bot-lookahead = lookahead
    .tip = Tries its best moves on made-up futures, and looks one move further
simulate-win-rate = wins { $percent }% ± { $margin } ({ $attempts } tries a win)
simulate-no-win =
    { $games ->
        [one] its one game was lost
       *[other] none won of { $games } games
    }
simulate-near-wins = { $extra } more moves would win a further { $percent }% of the games.
simulate-shuffled = { $percent }% needed a shuffle.
simulate-stuck = { $percent }% ended early, with no move left.
simulate-who = Games of the { $bot } bot: { $games }, with up to { $moves } moves each. A bot is not a person: use its rate to compare levels, not to predict players.
simulate-no-tweak = No single change that was tried comes nearer.
tweak-moves =
    { $moves ->
        [one] Allow 1 move
       *[other] Allow { $moves } moves
    }
tweak-add-colour = Add { $colour } to the random colours
tweak-drop-colour = Take { $colour } out of the random colours
tweak-layer =
    { $hits ->
        [0] No { $layer } at { $cell }
        [one] { CAP($layer) } of 1 hit at { $cell }
       *[other] { CAP($layer) } of { $hits } hits at { $cell }
    }
tweak-piece = Paint { $cell }: { $piece }
problem-pops-early =
    { CAP(some) } { $count ->
        [one] pops
       *[other] pop
    } a link too early, in link { $link }. One link later, the chain would have { $links ->
        [one] { $links } link
       *[other] { $links } links
    }.
problem-pop-together = { CAP(SPELT($groups)) } groups pop together in link { $link }, so they count as one link.

## Repairs. $edits is some repair-edits, with repair-and between them.

repair-edit-paint = paint { $cell } { $paint }
repair-edit-add = add { $paint } at { $cell }
repair-edit-remove = remove the { $piece } at { $cell }
repair-edit-leave = leave { $cell } empty
repair-edit-refill = { $paint ->
    [none] end the refill of column { $column } before { -piece } { $number }
   *[other] make { -piece } { $number } of column { $column }'s refill { $paint }
}
repair-and = { " and " }
repair-edits = { CAP($edits) }
repair-insert = push { $piece } in at { $cell }
repair-swap = swap { $cell } with { $other }
repair-move = move the { $piece } from { $from } to { $to }
repair-allow =
    { $moves ->
        [one] Allow { $moves } move
       *[other] Allow { $moves } moves
    }
repair-raise-limit = make the limit { $limit }
repair-add-pair = add a first pair of { $axis } and { $child }
repair-ask = Ask for { $limit }
repair-pair = make pair { $number } { $axis } and { $child }
repair-breaks-solution = breaks the stored solution
repair-solution-still-fails = the stored solution still fails
repair-summary =
    { $warning ->
        [none] { $change }: { $outcome }
       *[other] { $change }: { $outcome }; { $warning }
    }
repair-new-link =
    { $links ->
        [one] Add a link in front: { $links } link
       *[other] Add a link in front: { $links } links
    }
aim-solvable = Make it solvable
aim-unique = Make it unique
aim-no-shortcut = Remove the shortcut
aim-longer-chain = Lengthen the chain
aim-harder = Make it harder
aim-easier = Make it easier
aim-longer = Make it longer

## Requests that cannot be met. Each is a clause, with no full stop.

request-no-moves = this board runs by itself, so ask for a chain rather than for moves
request-range = the number of { $what } must be from { $least } to { $most }, not { $asked }
request-no-room = { $links } links take { $cells } cells, but the board has { $room }
request-nothing-to-extend = only a level with a solution can be extended
request-nothing-to-vary = only a level with { -pieces } and a solution can be varied
request-chance = levels of chance are not generated; paint one, and let the bots tune it
caveat-refill-dropped = The refill cannot be kept: these levels are built backwards from their end.
caveat-refill-extended = The moves and goals need more { -pieces }, so each list of the refill gains { $rows }.
caveat-layer-added = The level has no { $layer } for its goal, so some will be placed.
caveat-unproven = Each level can be won within { $moves } moves, but a shorter line is not ruled out.
loosen = To find more, try: { $options }.
loosen-separator = { ", " }
loosen-unique = allowing several solutions
loosen-keep = keeping fewer cells
loosen-goals = fitting the goal’s number to the moves
loosen-links = fewer links
loosen-other-moves = a number of moves that suits the goal better
loosen-fewer-moves = fewer moves
loosen-colours = more colours
loosen-size = a larger board
request-no-queue = this game has no queue
request-no-goal = the level has no goal for a queue to meet
request-wildcards = the wildcards stand for over { $limit } queues; fill some of them in
cause-tile-stays = { cause-no-line } clears a { -piece } on the tile at { $cell }.
cause-goal-never-met = { cause-no-line } meets this goal, even without the others: { $goal }.
cause-goals-clash = Each goal can be met, but no line meets them all at once.
