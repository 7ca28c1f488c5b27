### How a level stands, how a run ends, what is wrong and what would mend it.

# Only this file uses these two.
some = { $colour }{ $count }個
match-takes = 消えるには{ $needed }個必要です

## Verdicts, for lists.

standing-free-play = とこぷよ
standing-replay = { $moves }手のリプレイ
standing-unique = 唯一解
standing-several = 解{ $count }通り
standing-shortcut = { $moves }手の早解き
standing-unsolvable = 解なし
standing-solvable = 解あり
standing-unknown = 不明
standing-goal-met = { $standing }、クリア
standing-with-chain = { $links }連鎖、{ $standing }
standing-in-moves = { $moves }手、{ $standing }
standing-rated = { $standing }、難易度{ $score }（{ $change }）
verdict-empty = 盤面が空です
verdict-would-fire = 発火すれば{ $links }連鎖
verdict-too-short = { $asked }連鎖中{ $links }連鎖
verdict-goal-missed = { $links }連鎖、条件未達
verdict-solved = { $moves }手で解けます
verdict-solved-ways =
    { $ways ->
        [1] 唯一解、{ $moves }手
       *[other] 解{ $ways }通り、最短{ $moves }手
    }
verdict-solved-many = 解多数、最短{ $moves }手
verdict-solved-within = { $moves }手以内で解けます
verdict-undecided = 未確定
verdict-solution-broken = 登録解が不成立

## The count of solutions. $shortest is yes if only the shortest were counted.

solution-kind =
    { $shortest ->
        [yes] 最短解
       *[no] 解
    }
standing-list-runs = この盤面はひとりでに{ $links }連鎖します。
standing-list-replay = クリア条件がないので、どの手順でもかまいません。
standing-list-unique =
    { $shortest ->
        [yes] 唯一解です。クリアできる最短手順は1通りです。
       *[no] 唯一解です。クリアできる手順は1通りです。
    }
standing-list-shortcut = { $moves }手でクリアできる早解きがあります。
standing-list-one-family = { solution-kind }は{ $count }通りで、違いは手順前後だけです。
standing-list-families = { solution-kind }は{ $count }通り、手順前後を除くと{ $families }通りです。
standing-list-several = { solution-kind }は{ $count }通りです。
standing-list-unsolvable = クリアできる手順はありません。
standing-list-solvable = 解があります。{ $count }通りまで数えたところで止まりました。
standing-list-unknown = 解が見つかる前に探索が止まりました。

## The parts of a difficulty.

measure-length = 長さ
measure-effort = 手間
    .value = 約{ $moves }手を試す
measure-pieces = { -piece }
    .value = { $pieces }個
measure-overlap = 列の重なり
    .value = 延べ{ $times }回
measure-delay = ミスに気づくまで
    .value = { $delay }手後
walk-key-move = 鍵となる手：{ $number }手目（{ $played }）。ここまで来たモデルのプレイヤーの{ $percent }%が間違えます。
walk-trap = 最大の罠：{ $number }手目（{ $played }）。{ $percent }%の確率で選ばれ、その後{ $alive }手は解けそうに見えます。

## Causes. $at is a cause-moment, and $culprit a cause-culprit.

cause-with-fix = { $reason }{ $fix }。
cause-moment =
    { $moves ->
        [0] { $link }連鎖目
       *[other] { $moves }手目の{ $link }連鎖目
    }
symptom-pops =
    { $early ->
        [yes] { GAME() ->
            [puyo] { $count ->
                [1] { symptom-drawn-in }
                [2] { symptom-drawn-in }
                [3] { symptom-drawn-in }
               *[other] { some }が{ $at }で暴発します。
            }
           *[other] { some }が{ $at }で早く消えます。
        }
       *[no] 残るはずの{ some }が{ $at }で消えます。
    }
# Fewer than four puyos cannot go off by themselves.
symptom-drawn-in = { some }が{ $at }に巻き込まれ、早く消えます。
symptom-burns = { $at }で{ some }も巻き込まれて消えます。
symptom-short = { $at }には{ $needed }個必要ですが、{ $colour }が{ $count }個しかつながっていません。
symptom-apart = { $colour }がつながらず、{ $at }が起きません。
symptom-left-behind = { $at }で{ some }が消え残ります。
symptom-other-trigger = 発火点が違います。連鎖全体は{ $colour }から始まります。
symptom-two-puyos = 発火に2個必要ですが、1個で済むはずです。
mistake-colour = { $cell }の{ $piece }は{ $meant }のはずです。
mistake-swapped = { $cell }の{ $piece }と{ $other_cell }の{ $other }が逆です。
mistake-column = { $from }の{ $piece }は、隣の列の{ $to }に置くはずです。
mistake-missing = { $cell }に{ $piece }が1個足りません。
mistake-extra = { $cell }の{ $piece }が余分です。
mistake-refill = { $column }列目の補充の{ $number }個目は{ $meant }のはずです。
mistake-pair = { $number }組目は{ $axis }と{ $child }のはずです。
cause-hidden-row = { some }がそろっていますが、{ $hidden }個は幽霊段にあるため消えません。
cause-too-long = クリア条件はちょうど{ $asked }連鎖ですが、{ $links }連鎖まで続きます。
cause-too-few =
    { $queued ->
        [yes] { $colour }はツモを含めても{ $count }個しかなく、消せません。{ match-takes }。
       *[no] { $colour }は{ $count }個しかなく、消せません。{ match-takes }。
    }
cause-too-few-since =
    { $queued ->
        [yes] { $at }のあと、{ $colour }はツモを含めても{ $count }個しか残りません。{ match-takes }。
       *[no] { $at }のあと、{ $colour }は{ $count }個しか残りません。{ match-takes }。
    }
cause-queue-lacks = ツモに{ $colour }がないため、{ some }は消せません。{ match-takes }。
cause-walled-in = { some }が壁でほかから隔てられています。{ match-takes }。
cause-needs-moves =
    { $fewest ->
        [yes] クリアには{ $moves }手かかりますが、手数制限は{ $most }手です。
       *[no] { $moves }手でクリアする手順はありますが、手数制限は{ $most }手です。
    }
cause-needs-between = クリアには{ $least }手から{ $most }手かかりますが、手数制限は{ $allowed }手です。
cause-too-soon = 手数の指定は「{ $limit }」ですが、{ $moves }手でクリア条件を満たしてしまいます。
cause-alike =
    { $colour ->
        [none] 同じ色{ $count }個
       *[other] { some }
    }
cause-never-together =
    { $moves ->
        [none] どう動かしても{ cause-alike }をつなげられません。
       *[other] { $moves }手では{ cause-alike }をつなげられません。
    }
cause-never-in-line =
    { $moves ->
        [none] どう動かしても{ cause-alike }を一列に並べられません。
       *[other] { $moves }手では{ cause-alike }を一列に並べられません。
    }
cause-no-line =
    { $moves ->
        [none] 手順はありません
       *[other] { $moves }手以内の手順はありません
    }
cause-never-cleared = { -piece }をすべて消す{ cause-no-line }。
    .colour = { $colour }をすべて消す{ cause-no-line }。
    .garbage = おじゃまぷよをすべて消す{ cause-no-line }。
cause-blocked = { $obstacle }。
cause-no-room = 盤面がもっと高ければクリアできますが、この盤面では{ $obstacle }。
cause-death-cell =
    { $moves ->
        [0] 1手目の前に窒息点が埋まります
       *[other] { $moves }手目のあとに窒息点が埋まり、ゲームオーバーになります
    }
cause-unreachable = 埋まった列を越えられず、{ $number }組目を置けません
cause-above-rows = 見える段より上の{ -piece }が必要です
cause-unsolvable = クリアできる手順はありません。単純な原因は見つかりませんでした。
cause-goal-missed = この手順はクリア条件を満たしません。単純な原因は見つかりませんでした。
cause-undecided = 探索が止まったため、クリアできるかどうかは分かりません。

## How a run ends.

run-replay = { $moves }手、最大{ $links }連鎖
run-solved = { $moves }手でクリア
run-shortcut = { $moves }手の早解き
run-lost = { $moves }手でゲームオーバー
run-pieces-left = 残り{ $count }個
run-unsolved = { $moves }手で未クリア
run-no-chain = 何もそろっていないので、連鎖は始まりません。
run-empties = { $link }連鎖目で全消しになります。
run-no-match = { $link }連鎖目のあとは何も消えません。
run-no-goal = 手順はここで終わります。クリア条件はありません。
run-goal-met = クリア条件を満たしました。
run-too-soon = クリアが早すぎます。手数の指定は「{ $limit }」です。
run-dead = 組ぷよが出てくる列が埋まり、ゲームオーバーです。
run-out-of-moves = 「{ $goal }」を達成する手数が残っていません。
run-unfinished = 手順はここで終わりますが、「{ $goal }」はまだ達成していません。
run-parts = { $at }：{ $cells }マスで結果が分かれます。
run-same-way = 進み方は同じで、違うのは{ $cells }マスだけです。

## What nearly matches: one sentence for the group, and one for its gap.

near-alone = { some }が孤立しています。{ $needed }個必要です。
near-touch = { some }がつながっています。{ $needed }個必要です。
near-in-line = { some }が並んでいます。{ $needed }個必要です。
near-apart-group = { some }が分断されています。{ $needed }個つながる必要があります。
near-apart-line = { some }が分断されています。{ $needed }個並ぶ必要があります。
near-place =
    { $split ->
        [yes] 間
       *[no] 隣
    }
near-gap-empty = { near-place }のマス{ $cell }は空です。
near-gap-painted = { near-place }の{ $piece }は、はじめ{ $cell }にありました。
near-gap-queued = { near-place }の{ $piece }は、ツモの{ $step }番目で来たものです。
near-gap-refilled = { near-place }の{ $piece }は、補充で来たものです。
near-solved = クリア
near-paint = { $colour }に塗る：{ $outcome }
near-add = { $cell }に{ $colour }を置く：{ $outcome }

## What happens to one piece.

history-painted = { $cell }に置かれた{ $piece }
history-dropped = ツモ{ $step }番目で{ $cell }に落ちた{ $piece }
history-refilled = 補充で{ $cell }に落ちた{ $piece }
history-left = { $at }：左の{ $cell }へ動く
history-right = { $at }：右の{ $cell }へ動く
history-falls = { $at }：{ $rows }段落ちる
history-softens = { $at }：おじゃまぷよに変わる
history-matches = { $at }：{ some }の1つとして消える
history-cleared-by = { $at }：{ some }に巻き込まれて消える
history-survives = 最後まで消えない

## Faults.

goal-but = クリア条件は「{ $goal }」ですが、
problem-limit = { $error }。
problem-floating = { -piece }が{ $count }個浮いています。
problem-matches-at-start = 1手目の前に{ -piece }が{ $count }個消えます。
problem-too-few =
    { $queued ->
        [yes] { $colour }はツモを含めても{ $count }個しかありません。{ match-takes }。
       *[no] { $colour }は{ $count }個しかありません。{ match-takes }。
    }
problem-too-few-left =
    { $queued ->
        [yes] この進行では、{ $colour }はツモを含めても{ $count }個しか残りません。{ match-takes }。
       *[no] この進行では、{ $colour }は{ $count }個しか残りません。{ match-takes }。
    }
problem-nothing-to-clear = { goal-but }消す対象がありません。
problem-goal-of-zero = { goal-but }0では条件になりません。
problem-group-too-small = { goal-but }{ match-takes }。
problem-goal-too-high = { goal-but }この問題の{ -piece }では最大でも{ $most }です。
problem-won-at-start = 1手目の前にクリア条件を満たしています。
problem-lost-at-start = 1手目の前にゲームオーバーになります。
problem-no-move-allowed = { goal-but }1手も動かせません。
problem-chain-misses-goal = { goal-but }達成しないまま{ $links }連鎖で止まります。
problem-queue-too-short = 手数の指定は「{ $limit }」ですが、ツモは{ $pairs }組です。
problem-solution-unplayable = 登録解の{ $error }。
problem-solution-too-short = 登録解は{ $moves }手でクリアしますが、手数の指定は「{ $limit }」です。
problem-solution-loses = 登録解ではゲームオーバーになります。
problem-solution-misses-goal = 登録解は「{ $goal }」を達成しません。
problem-queue-ignored = このゲームには組ぷよがないため、ツモは無視されます。
problem-timing = 実際のPanel Attackでは先に着地したパネルから消えるため、登録解の{ $number }手目は結果が変わることがあります。
problem-limit-ignored = この盤面はひとりでに連鎖するため、手数制限は無視されます。
problem-never-fills = { $cell }など{ $count }マスには、新しい{ -piece }が届きません。
problem-out-of-reach = クリア条件は「{ $goal }」ですが、{ $cell }など{ $count }マスには何も届きません。
problem-keeps-coming = クリア条件は「{ $goal }」ですが、その{ -piece }は無限に補充されます。
problem-unpaired-portals = ワープ入口が{ $entrances }個、出口が{ $exits }個あります。対にならないものは働きません。
history-hit = { $at }：壊れるか回収される
verdict-simulated = ボットの勝率{ $percent }% ± { $margin }
bot-random = ランダム
    .tip = 指せる手から等確率で選びます
bot-greedy = 目先
    .tip = 最初に消える分がクリア条件に最も近づく手を選びます
bot-lookahead = 先読み
    .tip = 有望な手を仮の補充で試し、もう1手先まで読みます
simulate-win-rate = 勝率{ $percent }% ± { $margin }、平均{ $attempts }回
simulate-no-win = { $games }回中、勝ちなし
simulate-near-wins = あと{ $extra }手あれば、勝率は{ $percent }ポイント上がります。
simulate-shuffled = { $percent }%でシャッフルが起きました。
simulate-stuck = { $percent }%は指せる手がなくなり、途中で終わりました。
simulate-who = { $bot }ボットが最大{ $moves }手で{ $games }回プレイしました。ボットは人ではありません。勝率は問題どうしの比較に使い、人の成績の予測には使わないでください。
simulate-no-tweak = 試した中に、これより近づく変更はありません。
tweak-moves = 手数を{ $moves }手にする
tweak-add-colour = ランダムの色に{ $colour }を加える
tweak-drop-colour = ランダムの色から{ $colour }を外す
tweak-layer =
    { $hits ->
        [0] { $cell }の{ $layer }をなくす
       *[other] { $cell }の{ $layer }を{ $hits }層にする
    }
tweak-piece = { $cell }を{ $piece }にする
problem-pops-early = { some }が1連鎖早く、{ $link }連鎖目で暴発します。1連鎖あとに消えれば{ $links }連鎖になります。
problem-pop-together = { $link }連鎖目で{ $groups }か所が同時消しになり、1連鎖として数えられます。

## Repairs. $edits is some repair-edits, with repair-and between them.

repair-edit-paint = { $cell }を{ $paint }に塗る
repair-edit-add = { $cell }に{ $paint }を置く
repair-edit-remove = { $cell }の{ $piece }を取り除く
repair-edit-leave = { $cell }を空のままにする
repair-edit-refill = { $paint ->
    [none] 列{ $column }の補充を{ $number }個目の手前で終える
   *[other] 列{ $column }の補充の{ $number }個目を{ $paint }にする
}
repair-and = 、
repair-edits = { $edits }
repair-insert = { $cell }に{ $piece }を差し込む
repair-swap = { $cell }と{ $other }を入れ替える
repair-move = { $piece }を{ $from }から{ $to }へ移す
repair-allow = 手数制限を{ $moves }手に増やす
repair-raise-limit = 手数制限を{ $limit }にする
repair-add-pair = 最初に{ $axis }と{ $child }の組ぷよを足す
repair-ask = 「{ $limit }」にする
repair-pair = { $number }組目を{ $axis }と{ $child }にする
repair-breaks-solution = 登録解が成立しなくなります
repair-solution-still-fails = 登録解は不成立のままです
repair-summary =
    { $warning ->
        [none] { $change }：{ $outcome }
       *[other] { $change }：{ $outcome }（{ $warning }）
    }
repair-new-link = 手前に1連鎖足す：{ $links }連鎖
aim-solvable = 解けるようにする
aim-unique = 唯一解にする
aim-no-shortcut = 早解きをなくす
aim-longer-chain = 連鎖を伸ばす
aim-harder = 難しくする
aim-easier = 易しくする
aim-longer = 手数を増やす

## Requests that cannot be met. Each is a clause, with no full stop.

request-no-moves = この盤面はひとりでに連鎖するため、手数ではなく連鎖数を指定してください
request-range =
    { $what ->
        [levels] 問題数は{ $least }～{ $most }で指定してください（{ $asked }は範囲外です）
        [colours] 色数は{ $least }～{ $most }で指定してください（{ $asked }は範囲外です）
        [moves] 手数は{ $least }～{ $most }で指定してください（{ $asked }は範囲外です）
       *[links] 連鎖数は{ $least }～{ $most }で指定してください（{ $asked }は範囲外です）
    }
request-no-room = { $links }連鎖には{ $cells }マス必要ですが、盤面は{ $room }マスです
request-nothing-to-extend = 解のある問題しか延長できません
request-nothing-to-vary = 変化形を作れるのは、{ -piece }と解のある問題だけです
request-chance = ランダム要素のある問題は生成できません。盤面を塗り、ボットで調整してください
caveat-refill-dropped = この種類の問題は終局から逆に作るため、補充は引き継げません。
caveat-refill-extended = 手数とクリア条件に{ -piece }が足りないため、補充を各列{ $rows }個増やします。
caveat-layer-added = クリア条件に必要な{ $layer }がないため、新しく置きます。
caveat-unproven = どの問題も{ $moves }手以内で解けますが、より短い手順がないとは限りません。
loosen = もっと見つけるには、次を試してください：{ $options }。
loosen-separator = 、
loosen-unique = 複数の解を許す
loosen-keep = 残すマスを減らす
loosen-goals = クリア条件の数を手数に合わせる
loosen-links = 連鎖を短くする
loosen-other-moves = クリア条件に合った手数にする
loosen-fewer-moves = 手数を減らす
loosen-colours = 色を増やす
loosen-size = 盤面を広げる
request-no-queue = このゲームにツモはありません
request-no-goal = この問題にはツモで達成するクリア条件がありません
request-wildcards = ワイルドカードの組み合わせが{ $limit }通りを超えます。いくつか色を決めてください
cause-tile-stays = { $cell }のタイルの上で{ -piece }を消す{ cause-no-line }。
cause-goal-never-met = ほかの条件がなくても、「{ $goal }」を満たす{ cause-no-line }。
cause-goals-clash = どの条件も単独なら満たせますが、すべてを同時に満たす手順はありません。
