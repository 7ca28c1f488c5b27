
## Frames and moves

frame-start = 初期盤面
frame-move-link = { $moves }手目、{ $link }連鎖目
frame-link = { $link }連鎖目
frame-move-after-link = { $moves }手目、{ $link }連鎖目の後
frame-after-link = { $link }連鎖目の後
frame-settled = 落下後
frame-after-move = { $moves }手目の後
frame-garbage = おじゃまぷよ
frame-move = { $number }手目
frame-left = ({ $x }, { $y })を左へ
frame-right = ({ $x }, { $y })を右へ
board-refill = 補充
board-refill-fold = 補充をたたむ
board-refill-unfold = 補充：全{ $count }段を表示
frame-up = ({ $x }, { $y })を上へ
frame-down = ({ $x }, { $y })を下へ
frame-tap = ({ $x }, { $y })をタップ
frame-upright = { $x }列目、縦
frame-upside-down = { $x }列目、逆さ
frame-turned-left = { $x }列目、左回転
frame-turned-right = { $x }列目、右回転
frame-then = { $first }、次に{ $next }
frame-more-moves = ほか{ $count }手

## The boards of a search

lane-boards = { $digits }盤面
lane-pass-find = { $depth }手以内の解を探す
lane-pass-count = { $depth }手以内の解を数える
lane-pass-list = { $depth }手以内の解を列挙する
lane-pass-layers = 層ごとの探索、幅{ $width }盤面
lane-open-layer = 未確定、次の層で続けます
lane-open = 未確定、残り{ $count }手
lane-cut = 枝刈り：{ $reason }
lane-wins = この手順でクリア
lane-steps = ステップ{ $first }～{ $last }
lane-stopped = { $time }で{ $boards }盤面を調べて中止しました。
lane-ended = { $time }で{ $boards }盤面を調べて終了しました。
lane-ruled-out = { $moves }手以内に解はありません。{ $depth }手を探索中です。
lane-ruled-out-share = { $moves }手以内に解はありません。{ $depth }手の探索は約{ $percent }%です。
lane-step = ステップ{ $number }
lane-tried = { $time }で{ $boards }盤面を調べました。
lane-name = 探索の盤面
lane-win = { $moves }手の解
lane-after = { $count }手後の盤面
lane-best-after = { $count }手で{ $best }
lane-stop-stepping = ステップ実行を終了
lane-stop = 探索を中止
lane-follow = 最新を追う
lane-back = 解に戻る

## Over the boards

heading-paint-here = 色を選んでここに塗ります
heading-cursor = { $column }列、{ $row }段
heading-potential = 数字は発火したときの連鎖順
heading-by-move = M2は2手目に消えます
heading-by-link = 数字は何連鎖目に消えるかを示します
heading-wrong = ここで崩れます
heading-empty = { -piece }が落ちたり消えたりすると、ここに表示します。
heading-solved-clearing =
    { $goal ->
        [yes] クリア（薄い{ -piece }は最後に消えた分）
       *[no] 全消し（薄い{ -piece }は最後に消えた分）
    }
heading-replay-ends = リプレイはここまで
heading-no-pairs = ツモがなくなりました
heading-solved = クリア
heading-all-clear = 全消し
heading-no-match = まだ何もそろいません
heading-chain-stops = 連鎖はここで止まります
heading-early = クリアですが早すぎます
heading-dead = 窒息点が埋まりました
heading-no-moves = 残り手数がありません
heading-line-stops = 手順はここまで
heading-play-drag = { -piece }を左右にドラッグします

## On the boards

board-start = 初期盤面
board-result = 結果
board-cell = { $pane } { $pos }：{ $piece }
board-cell-empty = { $pane } { $pos }：空き
board-cell-by-move = { $pane } { $pos }：{ $piece }、{ $number }手目で消えます
board-cell-by-link = { $pane } { $pos }：{ $piece }、{ $number }連鎖目で消えます
board-wins-within = { $moves }手以内でクリア
board-wins = { $moves }手でクリア
board-loses = クリア不可
board-caption-start = 初期盤面のキャプション
board-caption-frame = このコマのキャプション
board-queue-lower = ツモ{ $number }、下のぷよ
board-queue-upper = ツモ{ $number }、上のぷよ
board-queue-garbage = ツモ{ $number }、おじゃまぷよ
board-queue-add = ツモに組ぷよを追加
board-queue-tip = クリックで塗り、右クリックで削除します

## The timeline

timeline-name = タイムライン
timeline-moves = 手順
timeline-search = 探索
timeline-more = タイムラインのほかの操作
timeline-dealt = 配置
timeline-end = 終了
timeline-speed = 速度
timeline-place = { $name } · コマ { $number }/{ $count }
timeline-no-break = 止めない
timeline-break = 再生を止める位置
timeline-stop-exporting = { $name }の書き出しを中止

## Over a board with very small cells

heading-too-small = 拡大すると番号が見えます
