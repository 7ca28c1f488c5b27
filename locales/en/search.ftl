### Why the search cuts a board. Each is a clause, with no full stop.

prune-already-searched = the same board was already searched
prune-already-counted = the same board's wins are already counted
prune-reordered = the same swaps failed in another order
prune-too-few = too few of a colour are left to match
prune-out-of-reach = the { -pieces } left cannot meet the goal
prune-never-meet = { -pieces } can never meet
prune-colour-too-far = one colour is too far apart
prune-colours-too-far = the colours together need too many moves
prune-wasted-move = this move wastes a turn that the win needs
prune-no-moves-left = no moves are left
prune-too-early = the goal is met too early
prune-dead = the death cell is filled

## One board's cut.

cut-left =
    { $left ->
        [0] none is left
        [one] { $left } is left
       *[other] { $left } are left
    }
cut-too-few =
    { $colour } has { $on_board ->
        [one] { $on_board } { -piece }
       *[other] { $on_board } { -pieces }
    }{ $to_come ->
        [0] { "" }
       *[other] { " " }and { $to_come } to come
    }, and a match takes { $least }
cut-garbage-stays = garbage is left, and no colour can match beside it
cut-apart = the { $colour } { -pieces } can never all meet
cut-short = the { -pieces } allow at most { $most }, and the goal asks for { $asked }
cut-past = the line already has { $so_far }, and the goal asks for exactly { $asked }
cut-far =
    { $needs ->
        [one] { $colour } needs at least { $needs } more move, and { cut-left }
       *[other] { $colour } needs at least { $needs } more moves, and { cut-left }
    }
cut-need = { $colour } { $moves }
cut-far-shared =
    { $left ->
        [one] the colours need too many steps ({ $each }) for the { $left } move left
       *[other] the colours need too many steps ({ $each }) for the { $left } moves left
    }
cut-far-together = at least { $total } more moves are needed ({ $each }), and { cut-left }
cut-wasted-swap = the colours need every move, and cannot spare this one
cut-wasted-pair = the last pair has to pop something, and here it cannot
cut-pieces-remain =
    { $pieces ->
        [one] no moves are left, with { $pieces } { -piece } still to clear
       *[other] no moves are left, with { $pieces } { -pieces } still to clear
    }
cut-ends-with = no moves are left, and the line ends with { $amount }
cut-queue-too-short = the queue has fewer pairs than the level has moves
cut-early =
    { $moves ->
        [one] the goal is met { $moves } move too early
       *[other] the goal is met { $moves } moves too early
    }

## How near a line comes to the goal.

amount-left = { $count } left
amount-removed =
    { $count ->
        [one] { $count } { -piece } removed
       *[other] { $count } { -pieces } removed
    }
amount-layer-removed =
    { $layer ->
        [ice] { $count } ice broken
        [pins] { $count ->
            [one] { $count } pin removed
           *[other] { $count } pins removed
        }
       *[tiles] { $count ->
            [one] { $count } tile removed
           *[other] { $count } tiles removed
        }
    }
amount-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
amount-colours =
    { $count ->
        [one] { $count } colour
       *[other] { $count } colours
    }
amount-at-once =
    { $count ->
        [one] { $count } { -piece } at once
       *[other] { $count } { -pieces } at once
    }
amount-groups =
    { $count ->
        [one] { $count } group at once
       *[other] { $count } groups at once
    }
amount-in-group =
    { $count ->
        [one] { $count } { -piece } in a group
       *[other] { $count } { -pieces } in a group
    }
