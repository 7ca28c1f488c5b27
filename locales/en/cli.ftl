### What commands print with --lang. Help, JSON and `judge` are always English.

cli-level =
    { $title ->
        [none] Level { $number }
       *[other] Level { $number } "{ $title }"
    }
cli-of = { $name }: { $text }
cli-verdict =
    { $verdict ->
        [solved] solved
        [unsolvable] unsolvable
       *[unknown] unknown
    }
cli-stdin = standard input
cli-no-such-level =
    { $count ->
        [one] { $name }: it has { $count } level, so there is no level { $number }
       *[other] { $name }: it has { $count } levels, so there is no level { $number }
    }
cli-no-output = cannot write the output: { $error }
cli-not-written = cannot write { $path }: { $error }
cli-no-window = this build has no window; to get one, install Rensa without --no-default-features, or see `rensa --help` for the commands
cli-nothing-to-play = there is nothing to play: no level has moves and a goal
cli-no-solution = { $name }: { cli-verdict }, so it has no solution

## The line of progress.

cli-progress-search =
    { $best ->
        [none] Level { $level }: depth { $depth }, { $boards } boards
       *[other] Level { $level }: depth { $depth }, { $boards } boards; closest: { $best }
    }
cli-progress-won = Level { $level }: won in { $moves }, no fewer than { $least }; { $boards } boards
cli-progress-best =
    { $best ->
        [none] Level { $level }: looking for the best
       *[other] Level { $level }: { $best } so far
    }
cli-progress-count = Level { $level }: counting solutions
cli-progress-first-moves = Level { $level }: first moves
cli-progress-pieces = Level { $level }: pieces
cli-progress-level = Level { $level }
cli-progress-levels = Levels
cli-progress-drawing = Drawing { $number } of { $total }

## solve.

cli-solve-replay =
    { $moves ->
        [one] { cli-verdict } (no goal: a replay of { $moves } move)
       *[other] { cli-verdict } (no goal: a replay of { $moves } moves)
    }
cli-solve-unknown = unknown (a limit came first; see --time-limit, --prove and --memory)
cli-not-proven-shortest = not proven shortest: the fewest is between { $least } and { $most } moves; --prove searches on
cli-solve-solved =
    solved in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }{ $fewest ->
        [yes] { " (the fewest)" }
       *[no] { "" }
    }
cli-solve-figures =
    { $score ->
        [none] { $result }, chain { $chain }
       *[other] { $result }, chain { $chain }, score { $score }
    }
cli-solve-best =
    { $proven ->
        [yes] the best is { $amount } (proven)
       *[no] the best so far is { $amount } (not proven)
    }
cli-solve-count =
    { $complete ->
        [yes] { "" }
       *[no] { "at least " }
    }{ $count ->
        [one] { $count } solution
       *[other] { $count } solutions
    }
cli-more = and { $count } more; see --list
cli-more-limited = and { $count } more; see --list, --memory and --time-limit

## trace.

cli-trace-closest = The verdict is { cli-verdict }; this is the closest attempt.
cli-trace-frame = Frame { $number }
cli-trace-mend = { $miss } { $mend } (start cell { $cell }).
cli-trace-rival = Fits as well: { $fix }.
cli-trace-puyo = { $colour } at { $cell }
cli-trace-trigger = Trigger: { $puyos }.
cli-trace-no-trigger = No trigger was added: this is no unlit chain that one or two puyos set off.
cli-trace-unlit = The chain is not set off. --fire plays its best trigger.
cli-trace-start = start
cli-trace-move = move { $number }, { $played }
cli-trace-garbage = garbage drops
cli-trace-pieces = { $count } { $piece }
cli-trace-link =
    { $points ->
        [none] link { $link } clears { $cleared }
       *[other] link { $link } clears { $cleared } for { $points } points
    }
cli-trace-no-fall = nothing falls
cli-trace-fall =
    { $count ->
        [one] fall of { $count } { -piece }
       *[other] fall of { $count } { -pieces }
    }
cli-trace-refill =
    { $count ->
        [one] refill of { $count } { -piece }
       *[other] refill of { $count } { -pieces }
    }
cli-trace-close = columns close up
cli-trace-others = { $count } hit or collected
cli-step = Step { $number }
cli-step-find =
    { $moves ->
        [one] start, to find a win within { $moves } move
       *[other] start, to find a win within { $moves } moves
    }
cli-step-count =
    { $moves ->
        [one] start, to count the wins within { $moves } move
       *[other] start, to count the wins within { $moves } moves
    }
cli-step-list =
    { $moves ->
        [one] start, to list the wins within { $moves } move
       *[other] start, to list the wins within { $moves } moves
    }
cli-step-layers = { cli-step-find }, { $width } boards to a layer
cli-step-open = open
cli-step-cut = cut: { $cut }
cli-step-won = won
cli-step-goes-on = The search goes on; see --steps.
cli-step-verdict =
    { $line ->
        [none] The verdict is { cli-verdict }.
       *[other] The verdict is { cli-verdict }: { $line }.
    }

## check.

cli-check-error = error: { $text }
cli-check-warning = warning: { $text }
cli-check-total =
    { $levels ->
        [one] { $file }: { $levels } level checked, { $failed } failed
       *[other] { $file }: { $levels } levels checked, { $failed } failed
    }
cli-check-unvouched = { cli-check-total }, { $unvouched } not vouched for (no stored solution; try --solve)
cli-check-in-doubt = { $total }, { $count } in doubt and not vouched for
cli-check-left-out = { $total }; { $count } left out, so the check fails
cli-check-doubt = in doubt: { $text }
cli-check-game-guessed = The file names no game, and { $game } is a guess; name it with --rules.
cli-check-found-line = In the solver's line, { $text }.
cli-check-unproven = What is in doubt cannot be proven.
cli-check-same-id = Level { $first } has the same id, "{ $id }".
cli-check-win-rate = The { $bot } bot should win { $least } to { $most }% of its games, and at least one: { $rate }.
cli-check-unsolvable = The level is unsolvable: no line wins.
cli-check-no-move = There is a shortcut: the goal is met with no move.
cli-check-shortcut =
    { $moves ->
        [one] A shortcut meets the goal in { $moves } move instead of { $intended }: { $line }.
       *[other] A shortcut meets the goal in { $moves } moves instead of { $intended }: { $line }.
    }
cli-check-several =
    { $complete ->
        [yes] The level is not unique: it has { $count } solutions.
       *[no] The level is not unique: it has at least { $count } solutions.
    }
cli-check-undecided = It is undecided whether { $question }; see --time-limit, --prove and --memory.
    .solvable = any line wins
    .shortcut = there is a shortcut
    .unique = only one line wins

## assess and hints.

cli-assess-shortcut = Shortcut: { $line }
cli-assess-difficulty = Difficulty: { $score }
cli-assess-twin = The same as level { $first }, up to mirroring and colours.
cli-assess-first-moves = First moves that win: { $moves }
cli-assess-roles = { CAP(-pieces) } (E essential, G guards against other solutions, d decoy, ? not known):
cli-assess-partial = A limit left this answer partial.
cli-hints-new-solution = new solution: { $line }
cli-hints-so-far = so far: { $hint }
cli-hints-partial = A limit came first, so a better change may be missing.
cli-hints-none = No change is needed, or no small one is enough.
cli-hints-queue = { $queue }: { $standing }, chain { $chain }
cli-hints-queue-partial = A limit came first, so some queues may be missing.
cli-hints-queue-none = No change is needed, or none of the queues tried gets there.

## convert, generate and render.

cli-bad-extension = no format that is written here has the extension .{ $extension }; name one with --to, or use `rensa render` for a picture
cli-needs-folder = it makes a file for each level, so add -o FOLDER
cli-other-maps =
    { $count ->
        [one] { $folder } also holds { $count } other map, and opens as a pack of them all
       *[other] { $folder } also holds { $count } other maps, and opens as a pack of them all
    }
cli-would-lose = { $path } is a level file, and is left as it is: { $loss }; write to another file, or add --force
cli-not-ours = nothing was written, as Rensa did not write these files or they have been changed since: { $files }; move them away, or add --force
cli-removed = removed the files of levels that are gone: { $files }
cli-outside-sheet = the sprite sheet { $path } is outside the pack's folder, and was not used; add --outside-sheet if it is meant
cli-unfit = cannot write as { $format }: { $reason }
cli-losses = { $format } does not keep { $losses }
    .separator = { "; " }
cli-in-place = { $name } is the input, and is left as it is: { $reason }; write to another file
    .maps = its maps may hold more than Rensa reads
    .changed = it has changed
    .unfit = { $format } { $reason }
    .garbled = its text is not valid Unicode, so titles may be garbled
    .comments = its comments would be lost
    .differs = Rensa would not write all of it back as it is
cli-no-picture = --crop and --size need a picture
cli-picture-rules = name the game of a picture with --rules
cli-no-board = { $error }; point at one with --crop
cli-doubts = { $name }: level { $number }, at { $place }: doubtful cells: { $cells }
cli-poor-reading = { $name }: level { $number }, at { $place }: the reading is poor as a whole, and every cell is doubtful; check it, or place the grid with --crop and --size
cli-generate-in-place = only one level can take the place of the input's; write to another file
cli-generate-fewer =
    { $count ->
        [one] found { $found } of { $count } level
       *[other] found { $found } of { $count } levels
    }
cli-only-tsu = only Tsu has sequences; use --rules tsu
cli-no-sequence = no sequence opens like that
cli-few-sequences =
    { $count ->
        [one] that gives only { $count } sequence
       *[other] that gives only { $count } sequences
    }
cli-needs-rules = name the --rules
cli-one-start = start from one level; pick it with --level
cli-render-extension = the output's name must end in .png, .svg, .gif or .html
cli-render-sheet = a sheet is a .png or an .svg; a .gif shows its frames in turn
cli-render-frame = --frame needs one level; pick it with --level
cli-render-page = a page holds every frame, so it takes no --frame or --sheet
cli-render-closest = { $name }: { cli-verdict }; the picture shows the closest attempt
cli-render-stops = { $name }: in the stored solution, { $error }; the picture stops there
cli-progress-job = { $job }: { $done } of { $total }
cli-render-no-letter = no installed font has the letter { $code }, so it is drawn as a box
