
## The verdict, and variations

inspector-tab = { $name }タブ
inspector-cancelled = 探索を中止しました。{ $key }でやり直せます。
inspector-memory = 探索中にメモリが足りなくなりました。
inspector-paused = { $time }で一時停止しました。{ $key }で再開、Escでここまでの結果を使います。
inspector-one-solution = 解は1つだけです。
inspector-one-shortest = その手数の解は1つだけです。
inspector-solutions = その手数の解は{ $count }通りです。
inspector-solutions-within = { $most }手以内の解は{ $count }通りです。
inspector-no-goal-replay = クリア条件なし。{ $key }で今のコマから続きを遊べます。
inspector-no-goal-pairs = クリア条件なし。{ $key }で組ぷよを落とせます。
inspector-no-goal = クリア条件なし：連鎖を再生するだけです。
inspector-goal-limit = クリア条件：{ $goal }（{ $limit }）
inspector-goal = クリア条件：{ $goal }
inspector-best = 最善は{ $amount }です。
inspector-best-found = 見つかった最善は{ $amount }です。
inspector-variations = 変化
inspector-variation = 変化
inspector-name = 名前
inspector-comment = コメント

## Causes and comparisons

chain-empty = 初期盤面に塗ってください。同じ色は、{ $matching }ができると消えます。
chain-also = その他の指摘
chain-follow-tip = どちらかの盤面で{ -piece }をCtrl+クリックすると追跡します。
chain-followed = 追跡中の{ -piece }
chain-not-in-run = この実行には出てきません。
chain-stop-following = 追跡をやめる
chain-pinned = 前の実行との比較
chain-no-difference = まだ違いはありません。問題を編集するか、別の手順を表示してください。
chain-go-there = そこへ移動
chain-forget = 比較をやめる
chain-goal-met = クリア条件を満たしています
chain-clears = 全消しになります
chain-why-stops = 止まる原因
chain-why-would-stop = 発火すると止まる理由
chain-likely = 考えられる間違い：
chain-seeking-more = ほかの間違いを探しています…
chain-what-if = もしも
chain-what-if-back = 元の連鎖に戻る
chain-parting = 2つの進行が分かれるところ
chain-parting-now = 現在：{ $count }連鎖
chain-parting-mended = 修正後：{ $count }連鎖
chain-why-no-win = 解がない原因
chain-seeking = 原因を調べています…
chain-show-failing = 失敗する登録解を表示
chain-show-where = 場所を表示
chain-near-misses = 惜しい箇所（{ $count }）
chain-settle = { -piece }を落とす

## Links and scores

links-title = 連鎖と得点
links-move = { $number }手目：{ $about }
links-rows = { $count }行中{ $shown }行。一覧は再生位置に合わせて動きます。
links-pieces = { $colour }{ $count }個
links-garbage = おじゃま{ $count }個
links-falls = { $count }個落下
links-depends = { $links }連鎖目の落下でつながる
links-link = { $number }連鎖目：{ $pieces }
links-score = 得点
links-garbage-sent = 送るおじゃまぷよ
links-points = { $points }点、おじゃま{ $garbage }個
links-chain-bonus = 連鎖+{ $bonus }
links-colour-bonus = 色数+{ $bonus }
links-group-bonus = 連結+{ $bonus }
links-bonuses = { $base }×{ $multiplier }（ボーナス：{ $earned }）

## Free play

free-title = とこぷよ
free-sequence = ツモ番号{ $sequence }
free-replay-sequence = リプレイの{ $count }組、その後はツモ番号{ $sequence }
free-solved = クリア
free-try = まず解いてみましょう
free-reveal = 解を表示して編集
free-query-hint = 24858、RRGB、AABC
free-query = 配るツモ
free-deal = ツモ変更
free-deal-tip = 最初からやり直します。空欄ならツモはランダムです
free-best = 見えている{ $count }組での最善
free-no-pop = これでは何も消せません。
free-play-best = この手を置く
free-fired = { $count }連鎖を発火
free-moves-before = 最後の
free-moves-after = 手から：
free-moves = 問題の手数
free-make-puzzle = なぞぷよにする
free-branch = タイムラインで戻って続けると分岐します。
free-line = 手順{ $number }
free-fork = { $moves }手目の後で分岐

## Potential

potential-by-move = 手ごとの潜在連鎖
potential-title = 発火できる連鎖
potential-none = ぷよ1、2個で始まる連鎖はありません。
potential-puyo = { $cell }に{ $colour }
potential-both = { $first }、{ $second }
potential-chain = { $puyos }で{ $count }連鎖
potential-after = { $moves }手目の後：{ $count }連鎖
potential-fires = { $moves }手目で{ $count }連鎖を発火
potential-buries = { $number }手目で{ $links }連鎖の発火点が埋まっています
potential-fires-part = { $number }手目は{ $links }連鎖の途中から発火します
potential-wastes = { $number }手目で{ $links }連鎖が崩れます
potential-best-fires = この組の最善は{ $played }で、{ $count }連鎖を発火します。
potential-best-leaves = この組の最善は{ $played }で、{ $count }連鎖が残ります。
potential-no-better = この組にこれより良い置き方はありません。
potential-play-instead = その手に置き直す
potential-buried = { $cell }の{ $colour }から{ $links }連鎖（埋まっています）
potential-what-if-tip = 連結をShift+クリックすると、消えた場合を試せます。
held-fires = { $count }連鎖発火
held-leaves = { $count }連鎖が残る
held-buries = { $links }連鎖が埋まる
held-fires-part = { $links }連鎖中{ $fires }連鎖だけ
held-wastes = { $links }連鎖が崩れる

## The queue

queue-title = ツモ
queue-none = ツモがなければ、盤面の連鎖を再生するだけです。
queue-steps = 1つずつ編集
queue-remove = { $number }番目を削除
queue-delay = { $number }番目を後ろへ
queue-advance = { $number }番目を前へ
queue-add-pair = 組ぷよを追加
queue-add-garbage = おじゃまを追加
queue-axis = { $number }番目、軸ぷよ
queue-child = { $number }番目、子ぷよ
queue-hard = 固ぷよ
queue-garbage-column = { $number }番目、{ $x }列目のおじゃまぷよ
queue-hint = 例：YG RR（?は自動で探す色）
queue-text = ツモの文字列
queue-invalid = まだツモになっていません：{ $cause }。
queue-fill = 「?」に入る色を探す
queue-search = ほかのツモを試す
queue-search-tip = 順番の入れ替えと、ぷよ1個の変更を試します
queue-found = ツモ{ $queue }：{ $standing }
queue-best = { $count }件中の上位{ $shown }件です。
queue-none-found = 試したツモではどれもうまくいきません。

## Lines, moves and the engine's counters

solver-lines = 手順
solver-replay = リプレイ
solver-from-lane = 探索から
solver-shortcut = 早解き
solver-stored = 登録解
solver-play-tip = 盤面で手を進めてください。タイムラインで戻って続けると変化になります。
playing-your-move = { $number }手目をどうぞ
playing-lost = ここからは解けません
solver-search = 探索の詳細
solver-winnable = クリア可能
solver-fatal = 敗着
solver-lost = クリア不可
solver-engine = エンジン
solver-depth = 深さ
solver-boards = 盤面数
solver-rate = 毎秒の盤面数
solver-time = 時間
solver-shortest = 最短の証明
solver-yes = あり
solver-no = なし
solver-best = ここまでの最善
solver-cuts = 規則ごとの枝刈り数

## Stepping through a search

tree-last-solved = 最後のステップでした。{ $count }手でクリアできます。
tree-last-lost = 最後のステップでした。解はありません。
tree-memory = ここでメモリが足りなくなりました。
tree-title = 探索木
tree-into = イン
tree-over = オーバー
tree-out = アウト
tree-to-win = 解まで
tree-to-cut = 枝刈りまで
tree-earlier-passes = 前のパス{ $count }回、{ $boards }
tree-earlier-layers = 前の{ $count }層、{ $boards }
tree-earlier-moves = 前の{ $count }手、{ $boards }
tree-layer = 第{ $number }層
tree-too-far = このステップは古すぎて戻れません
tree-wins = クリア
tree-open = 探索中：ここまで{ $boards }
tree-no-win = { $boards }、解なし
tree-some-wins = { $boards }、解{ $count }個

## All solutions

solutions-title = すべての解
solutions-more = ほか{ $count }個の解
solutions-count = { $count }個の解
solutions-fork = { $first }から{ $count }個の解
solutions-fold = クリックで閉じる
solutions-unfold = クリックで開く
solutions-play = クリックで再生
solutions-no-move = 手なし
solutions-moves = { $first }〜{ $last }手目
solutions-moves-of = 全{ $count }手の{ $first }〜{ $last }手目
solutions-order = 解{ $family }、手順{ $order }
solutions-name = 解{ $family }

## Fixes and overlays

design-overlays = 盤面に表示
design-roles =
    { GAME() ->
        [puyo] キーぷよ
       *[other] 要のピース
    }
design-effects = 塗った場合
design-moves = 各手の結果
design-moves-key = 初期盤面とこのコマの各手について、数字はその手を含めたクリアまでの手数、×はクリア不可です。
design-roles-key = 実線：必須。破線：早解きや別解を防いでいます。薄い色：飾りです。
design-effects-solutions = そのマスを{ $piece }にしたときの解の数です。Sは早解き、×は解なしです。
design-effects-chain = そのマスを{ $piece }にしたときの連鎖数です。
design-difficulty = 難易度
design-estimate = 推定値
design-mistakes = 何手目で間違えるか
    .model = モデル
    .testers = テスター
design-done = 達成済みです。変えるところはありません。
design-fixes = 修正案
design-rivals = 同じく有力：
design-improve = 改善
design-aim = 修正の目的
design-choose-aim = 目的を選ぶ
design-no-repair = 1、2マスの変更では直りません。
design-apply-and-store = 適用して新しい手順を登録

## Testers' attempts

attempts-title = テスターの挑戦
attempts-summary = { $testers }人中{ $winners }人がクリア、やり直しは{ $restarts }回です。
attempts-changed = プレイされた後に問題が変更されています。
attempts-row = 挑戦{ $number }：{ $outcome }
attempts-left = 1手も打たずに終了
attempts-wrong = { $length }手中{ $number }手目でミス
attempts-unplayable = { $number }手目はもう打てません
attempts-unsolvable = { $count }手、解なし
attempts-won = { $count }手でクリア
attempts-winnable = { $count }手、まだクリア可能
attempts-undecided = { $count }手、未確定

## The Level page

form-title = タイトル
form-about = 作者とメモ
form-author = 作者
form-notes = メモ
form-data = ID、タグ、プロパティ
form-id = ID
form-same-id = 問題{ $number }とIDが同じです。
form-size = サイズ
form-width = 幅
form-height = 高さ
form-edges = 増減
form-limit = 手数制限
form-any = 制限なし
form-exactly = ちょうど
form-at-most = 最大
form-move-count = 手数
form-idle-tip = 同じ{ -piece }同士の入れ替えは何も変えませんが、1手を使います
form-idle = 空振りの入れ替えを許可
form-spawn = 補充
    .weight = { $colour }、重み{ $weight }
    .tip = ランダムな{ -piece }の色です。クリックで出やすくなり、最後は外れます
form-seed = シード
    .note = 表示中のプレイ用
form-dispenser = 供給
    .add = 供給を追加
    .when = 供給の条件
    .every = 手数ごとに
    .keep = 盤面に保つ数
    .count = 供給の数
simulation-waiting = ボットがプレイ中…
simulation-bot =
    { $rate ->
        [none] { $tip }
       *[other] { $tip }。勝率{ $rate }%
    }
simulation-curve = 手数制限ごとの勝率
    .tip = クリックで手数制限を決めます
simulation-point = { $moves }手：{ $percent }%
line-typical-win = 典型的な勝ち
line-typical-loss = 典型的な負け
simulation-heat-map = 最後まで残る目標を表示
    .tip = 各マスの目標が平均で何手残るかを示します
simulation-tune = 目標の勝率に近づける
    .rate = 目標の勝率
    .find = 変更を探す
form-no-solution = まだありません。
form-keep = 表示中の手順を登録
form-remove = 削除
form-remove-solution = 登録解を削除
chain-could-improve = もっとよくなる点
playing-moves = ここまでの手
design-keep-ending = 最後の{ $count }手を新しい問題にする
design-nearer = 少しの変更では唯一解になりません。次の変更で解が減ります：
design-none-in-time = 探索が止まるまでに、修正案は見つかりませんでした。
design-scale = 大きいほど難しい問題です。同じゲームの問題どうしで比べてください。
