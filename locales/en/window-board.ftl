
## Frames and moves

frame-start = As painted
frame-move-link = Move { $moves }, link { $link }
frame-link = Link { $link }
frame-move-after-link = Move { $moves }, after link { $link }
frame-after-link = After link { $link }
frame-settled = Settled
frame-after-move = After move { $moves }
frame-garbage = Garbage
frame-move = Move { $number }
frame-left = { $x }, { $y } left
frame-right = { $x }, { $y } right
board-refill = Refill
board-refill-fold = Fold the refill
board-refill-unfold = Refill: show all { $count } rows
frame-up = { $x }, { $y } up
frame-down = { $x }, { $y } down
frame-tap = tap { $x }, { $y }
frame-upright = column { $x }, upright
frame-upside-down = column { $x }, upside down
frame-turned-left = column { $x }, turned left
frame-turned-right = column { $x }, turned right
frame-then = { $first }, then { $next }
frame-more-moves =
    { $count ->
        [one] and { $count } more move
       *[other] and { $count } more moves
    }

## The boards of a search

lane-boards =
    { $count ->
        [one] { $digits } board
       *[other] { $digits } boards
    }
lane-pass-find =
    { $depth ->
        [one] Find a win within { $depth } move
       *[other] Find a win within { $depth } moves
    }
lane-pass-count =
    { $depth ->
        [one] Count the wins within { $depth } move
       *[other] Count the wins within { $depth } moves
    }
lane-pass-list =
    { $depth ->
        [one] List the wins within { $depth } move
       *[other] List the wins within { $depth } moves
    }
lane-pass-layers = Layers, { $width } boards wide
lane-open-layer = open, for the next layer to follow
lane-open =
    { $count ->
        [one] open, with { $count } move to go
       *[other] open, with { $count } moves to go
    }
lane-cut = cut: { $reason }
lane-wins = this line wins
lane-steps = Steps { $first } to { $last }
lane-stopped = Stopped after { $boards } boards, in { $time }.
lane-ended = Ended after { $boards } boards, in { $time }.
lane-ruled-out =
    { $moves ->
        [one] No win in { $moves } move; now trying { $depth }.
       *[other] No win in { $moves } moves or fewer; now trying { $depth }.
    }
lane-ruled-out-share = No win in { $moves } moves or fewer; depth { $depth } is about { $percent }% done.
lane-step = Step { $number }
lane-tried = { $boards } boards tried in { $time }.
lane-name = Boards of the search
lane-win = Win in { $moves }
lane-after =
    { $count ->
        [one] after { $count } move
       *[other] after { $count } moves
    }
lane-best-after =
    { $count ->
        [one] { $best } after { $count } move
       *[other] { $best } after { $count } moves
    }
lane-stop-stepping = Stop stepping
lane-stop = Stop the search
lane-follow = Follow live
lane-back = Back to the answer

## Over the boards

heading-paint-here = pick a colour and paint here
heading-cursor = column { $column }, row { $row }
heading-potential = numbered as it would fire
heading-by-move = M2 clears in move 2
heading-by-link = numbers show which link clears a { -piece }
heading-wrong = it goes wrong here
heading-empty = Falls and clears show here.
heading-solved-clearing =
    { $goal ->
        [yes] solved: these cleared last
       *[no] all clear: these cleared last
    }
heading-replay-ends = the replay ends here
heading-no-pairs = the pairs have run out
heading-solved = solved
heading-all-clear = all clear
heading-no-match = nothing matches yet
heading-chain-stops = the chain stops here
heading-early = solved, but too soon
heading-dead = the death cell is filled
heading-no-moves = out of moves
heading-line-stops = the line stops here
heading-play-drag = drag a { -piece } left or right

## On the boards

board-start = Start
board-result = Result
board-cell = { $pane } { $pos }: { $piece }
board-cell-empty = { $pane } { $pos }: empty
board-cell-by-move = { $pane } { $pos }: { $piece }, cleared by move { $number }
board-cell-by-link = { $pane } { $pos }: { $piece }, cleared by link { $number }
board-wins-within = wins in { $moves } or fewer
board-wins = wins in { $moves }
board-loses = loses
board-caption-start = Caption of the start
board-caption-frame = Caption of this frame
board-queue-lower = Queue { $number }, lower puyo
board-queue-upper = Queue { $number }, upper puyo
board-queue-garbage = Queue { $number }, garbage
board-queue-add = Add a pair to the queue
board-queue-tip = Click to paint it; the right button removes it

## The timeline

timeline-name = Timeline
timeline-moves = Line
timeline-search = Search
timeline-more = More for the timeline
timeline-dealt = Dealt
timeline-end = End
timeline-speed = Speed
timeline-place = { $name } · frame { $number } of { $count }
timeline-no-break = Never
timeline-break = Pause playback
timeline-stop-exporting = Stop exporting { $name }

## Over a board with very small cells

heading-too-small = zoom in to see the numbers
