
## Commands, shortcuts, history and About

help-command-hint = コマンドを入力
help-command = コマンド
help-mouse = マウス
help-erase = 消す
help-right-button = 右ボタン
help-follow = { -piece }を追跡
help-ctrl-click = Ctrl+クリック
help-pick = 色を拾う
help-alt-click = Alt+クリック
help-zoom = ズーム
help-ctrl-wheel = Ctrl+ホイール
help-pan = スクロール
help-middle-button = 中ボタン
help-as-opened = 開いたとき
help-history-tip = クリックすると、その時点に戻るか進みます。
help-history-step = 操作{ $number }：{ $name }
help-description = 落ち物パズルの問題エディター、ソルバー、連鎖デバッガーです。
help-version = バージョン
help-licence = ライセンス
help-typeface = 書体
help-inter = Inter（SIL Open Font License）

## A typed board

legend-refused = それでは行の長さがそろいません。
legend-first = { $count }盤面の1つ目
legend-is-row = { $number }行目は盤面の行
legend-meaning = { $symbol }の意味
legend-choose = 選択…
legend-guess = 推測
legend-unknown = 不明

## Reading a screenshot

shot-title = 画像から盤面を読み取る
shot-grid = 画像上のグリッド
shot-game = ゲーム
shot-game-choice = 画像のゲーム
shot-columns = 列数
shot-rows = 段数
shot-field = フィールド
shot-empty-cell = 空き
shot-cell = 読み取り { $pos }：{ $piece }
shot-cell-doubtful = 読み取り { $pos }：{ $piece }、要確認
shot-click-sets = クリックで置くもの
shot-empty = 空き
shot-set = { $piece }にする
shot-alike = 似たマスもまとめて
shot-alike-tip = Shift+クリックでも可
shot-make = 問題にする
shot-make-all = { $count }問にする
shot-looking = 盤面を探しています…
shot-not-found = 盤面が見つかりません。グリッドをドラッグして合わせてください。
shot-poor = 全体に読み取りが悪いです。グリッドとゲームを確認してください。
shot-sure = 要確認のマスはありません。
shot-doubts = 要確認のマスが{ $count }個あります。

## Choosing a file

path-waiting = ダイアログでファイルを選んでください。
path-ok = OK
path-type = パスを直接入力
path-no-dialog = ファイルダイアログを表示できませんでした。xdg-desktop-portalかzenityが必要です。それまではここにパスを入力してください。
path-name = パス

## Export

export-files = ファイルとリンク
export-selected = 選択中の{ $count }問
export-level = この問題
export-pack = 問題集全体
export-trying = 各形式を確認しています…
export-answers = リンクに解を含める
export-no-answer = 答えを含めない
    .note = ファイル、画像、ページのどれにも手順、マーク、説明文、メモを入れません
export-outside-sheet = 問題集のフォルダーの外にあるスプライトシート{ $path }を使う
export-keeps-rest = 答え以外はすべて残ります
export-misfits = 保存できない形式（{ $count }）
export-failing = 問題{ $first }の登録解ではクリアできません。
export-failing-more = 問題{ $first }ほか{ $more }問の登録解ではクリアできません。
export-store = クリアできる手順を登録
export-save = 保存…
export-copy = コピー
export-keeps-puzzle = 問題の内容をすべて含みます
export-keeps-all = すべて残ります
export-loses = 失われるもの：{ $parts }
export-pictures = 画像
export-preview = プレビュー、{ $width }×{ $height }ピクセル
export-of = 対象
export-subject = 画像にする対象
export-frame = このコマ
export-line = 手順全体
export-levels = すべての問題
export-as = 形式
export-kind = 画像の形式
export-animated = アニメーション{ $format }
export-sheet = { $format }の一覧画像
export-scale = 大きさ
export-cell-size = 1マス{ $pixels }px
export-theme = テーマ
export-theme-choice = 画像のテーマ
export-dark = ダーク
export-light = ライト
export-numbers = 消える順番
export-arrows = 手を矢印で表示
export-trim = 空の段を省く
export-captions = タイトルと説明
export-clear = 背景を透明に
export-save-picture = 画像を保存…
export-copy-picture = 画像をコピー
export-png-only = クリップボードにはPNGだけコピーできます
export-save-page = Webページを保存…
export-page-tip = 再生バー付きの1ファイルです。解は求められるまで隠します
export-running = { $name }を書き出し中

## Generating levels

generate-about = 表示中の問題と同じ、{ $size }の{ $game }の問題を作ります。シードが同じなら同じ問題になります。
generate-density = 密度
generate-sparse = まばら
generate-usual = ふつう
generate-dense = ぎっしり
generate-colours = 色数
generate-levels = 問題数
generate-count = 問題の数
generate-from-seed = シード
generate-seed = シード値
generate-start = 生成
generate-next-seed = 次のシード
generate-keep = 残すもの
generate-keep-choice = 何を残すか
generate-nothing = なし
generate-painted = 塗ったマス（残りを埋める）
generate-selected = 選択したマス（残りを埋める）
generate-solution = この解（さらに延ばす）
generate-chain = この連鎖（さらに伸ばす）
generate-pairs = 手数
generate-one-more = 1つ増やす
generate-unique = 唯一解のみ
generate-links = 連鎖数
generate-or-more = 以上（最後の連鎖）
generate-most = 最長
generate-curve = 段階的に
    .first = 最初の問題の難易度
    .last = 最後の問題の難易度
generate-fit-goals = クリア条件の数を手数に合わせる
generate-rated = { $moves }・難易度{ $score }
generate-found = { $count }問見つかりました。{ $advice }
gallery-about =
    { $score ->
        [none] 手数が同じ変化形です。元が唯一解なら唯一解です。
       *[other] 手数が同じ変化形です。元が唯一解なら唯一解です。元の難易度は{ $score }です。
    }
gallery-none = 変化形は見つかりませんでした。{ -piece }が多いか手数の少ない問題ほど見つかります。
gallery-others = ほかを探す
gallery-play = ここでプレイできます
gallery-take = これを採用
gallery-add = 新しい問題として追加
generate-add = { $count }問を追加
generate-pick = 残すものをクリック

## The table of levels

overview-curve = 各問題の難易度
overview-difficulty = 難易度{ $score }
overview-unrated = 未評価
overview-curve-tip = 探索量からの推定で、プレイヤーを測ったものではありません。
overview-filter = 表を絞り込む
overview-back = 問題に戻る
overview-longer-tip = 残りの問題を最大{ $seconds }秒ずつ探索します
overview-longer = さらに探索
overview-known = { $count }問中{ $done }問が確定
overview-all-known = 全{ $count }問が確定
overview-hidden = うち{ $count }問は非表示
overview-all = すべて
overview-select-all = 表示中の問題をすべて選択
overview-reorder = 難易度順に並べる
overview-reorder-tip = 易しい順です。未評価の問題は最後になります
overview-sort = { $column }の列で並べ替え
overview-mistake = { $number }手目、{ $times }回

## The pack

packform-title = タイトル
packform-author = 作者
packform-notes = 説明
packform-pieces = ピース
packform-properties = ゲーム用のプロパティ
packform-state-rules = ルール（{ $game }）を問題ごとではなくファイルに1回だけ書く
packform-duplicates = 重複
packform-no-duplicates = ありません。左右反転や色の入れ替えを含めても、同じ問題はありません。
packform-more-duplicates = …ほか{ $count }組
packform-all-pieces = どの問題にもないピースも表示
packform-sprites = 画像
packform-choose = PNGシートを選ぶ…
packform-choose-name = スプライトシートを選ぶ
packform-save-first = 先に問題集を保存してください。
packform-remove-sheet = シートを外す
packform-tile = タイル
packform-tile-width = タイルの幅
packform-tile-height = タイルの高さ
packform-tile-tip = 単位はピクセルです。下のピースをクリックしてタイルを選びます。
packform-sprite-of = { $piece }の画像
packform-pick-sprite = 画像を選ぶ
packform-name-of = { $piece }の名前
packform-colour-of = { $piece }の色
packform-reset = { $piece }を元に戻す
packform-sprite = 画像{ $index }
packform-no-sprite = 画像なし

## A playtest

tester-board = テストプレイの盤面
tester-previous = 前の問題
tester-place = 問題 { $number }/{ $count }
tester-skip = この問題を飛ばす
tester-won = { $count }問クリア
tester-leave = エディターに戻る
tester-quit = 終了
tester-save = 挑戦記録を保存…
tester-goal = { $goal }（{ $limit }）
tester-solved = クリア！
tester-early = 早すぎます
tester-dead = ゲームオーバー
tester-no-moves = 手数切れ
tester-left = 残り{ $count }手
tester-goal-left =
    { $left ->
        [0] 達成
       *[other] あと{ $left }
    }
tester-restart = 最初から
tester-refused = その手は打てません：{ $cause }。
tester-help-drag = { -piece }を横にドラッグするか、矢印キーでカーソルを動かしShiftで押します。
tester-help = { $undo }で1手戻し、{ $restart }でやり直します。
tester-next = 次の問題
tester-last = 最後の問題でした。{ $count }問中{ $won }問クリアです。
tester-save-yours = 挑戦記録を保存…

## Rows of the shortcut sheet that stand for several keys, and the palette's last word

help-arrows = カーソル、コマ送り
help-drag = ドラッグ
help-pair-keys = { $left }と{ $right }で回転、{ $drop }かクリックで落とします。
help-colours = 塗る色を選ぶ
help-no-command = その名前のコマンドはありません。
export-losing-line = 表示中の手順を描きますが、クリアしない手順です（{ $outcome }）。ほかの手順は「解析」で選べます。
