### The words in which games differ. Every other file may use them.

-piece =
    { GAME() ->
        [puyo] 噗哟
       *[other] 方块
    }
