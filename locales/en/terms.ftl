### The words in which games differ. Every other file may use them.

-piece =
    { GAME() ->
        [puyo] puyo
       *[other] piece
    }
-pieces =
    { GAME() ->
        [puyo] puyos
       *[other] pieces
    }
