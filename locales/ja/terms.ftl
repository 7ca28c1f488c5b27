### The words in which games differ. Every other file may use them.

-piece =
    { GAME() ->
        [puyo] ぷよ
       *[other] ピース
    }
