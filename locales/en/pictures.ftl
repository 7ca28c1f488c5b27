### The captions of pictures, and the exported web page.

caption-level = Level { $number }
caption-goal = { CAP($goal) }
caption-goal-in = { CAP($goal) } in { $limit }
caption-by = by { $author }
caption-puzzle = Puzzle
caption-chain = Chain
caption-links =
    { $count ->
        [one] { $count } link
       *[other] { $count } links
    }
caption-points = { $points } points
caption-points-garbage = { $points } points, { $garbage } garbage
caption-solution = Solution
caption-variation = Variation
caption-line-fails = This line does not meet the goal.
caption-show-solution = Show the solution
caption-show-variations = Show the variations
caption-line = Line
caption-frame = Frame
caption-back = Back
caption-next = Next
