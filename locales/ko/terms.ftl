### The words in which games differ. Every other file may use them.

-piece =
    { GAME() ->
        [puyo] 뿌요
       *[other] 블록
    }
