### Why the search cuts a board. Each is a clause, with no full stop.

prune-already-searched = 同じ盤面を探索済み
prune-already-counted = 同じ盤面の解を集計済み
prune-reordered = 同じ入れ替えが別の順で失敗済み
prune-too-few = 消せるだけの数が残っていない色がある
prune-out-of-reach = 残りの{ -piece }ではクリアできない
prune-never-meet = { -piece }同士が出会えない
prune-colour-too-far = 離れすぎた色がある
prune-colours-too-far = 全色を合わせると手数が足りない
prune-wasted-move = クリアに必要な手数をこの手が無駄にする
prune-no-moves-left = 手数が残っていない
prune-too-early = クリアが早すぎる
prune-dead = 窒息点が埋まった

## One board's cut.

cut-left = 残りは{ $left }手
cut-too-few =
    { $to_come ->
        [0] 消えるには{ $least }個必要だが、{ $colour }は{ $on_board }個だけ
       *[other] 消えるには{ $least }個必要だが、{ $colour }は{ $on_board }個とツモの{ $to_come }個だけ
    }
cut-garbage-stays = おじゃまぷよが残っているが、隣で消せる色がない
cut-apart = { $colour }の{ -piece }をすべて出会わせることができない
cut-short = 条件は{ $asked }だが、この{ -piece }では最大でも{ $most }
cut-past = 条件はちょうど{ $asked }だが、すでに{ $so_far }
cut-far = { $colour }にはあと{ $needs }手以上必要だが、{ cut-left }
cut-need = { $colour }{ $moves }
cut-far-shared = 各色に必要な移動（{ $each }）が、残り{ $left }手には多すぎる
cut-far-together = あと{ $total }手以上必要（{ $each }）だが、{ cut-left }
cut-wasted-swap = 残りの手はすべて必要で、この手を指す余裕がない
cut-wasted-pair = 最後のツモで何か消す必要があるが、ここでは消せない
cut-pieces-remain = 手数が尽きたが、{ -piece }が{ $pieces }個残っている
cut-ends-with = 手数が尽き、結果は{ $amount }
cut-queue-too-short = ツモが問題の手数より少ない
cut-early = クリアが{ $moves }手早い

## How near a line comes to the goal.

amount-left = 残り{ $count }個
amount-removed = { $count }個消去
amount-layer-removed =
    { $layer ->
        [ice] 氷を{ $count }個消去
        [pins] ピンを{ $count }個消去
       *[tiles] タイルを{ $count }個消去
    }
amount-points = { $count }点
amount-colours = { $count }色
amount-at-once = { $count }個同時消し
amount-groups = { $count }か所同時消し
amount-in-group = { $count }個連結
