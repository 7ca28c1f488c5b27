
## The title and the tabs

window-playtest = テストプレイ — Rensa
window-failed = ウィンドウを開けませんでした：{ $cause }。
    OpenGLが使えるデスクトップで実行するか（SSHでは`ssh -X`）、`rensa solve FILE`などウィンドウの要らないコマンドを使ってください。`rensa --help`も参照してください。
window-no-display = ディスプレイが見つかりません
window-edited = { $name } • 未保存
window-untitled-level = 問題{ $number }
window-close-tab = { $name }を閉じる
window-tab = タブ { $name }

## Menus

menu-file = ファイル
menu-edit = 編集
menu-level = 問題
menu-run = 実行
menu-view = 表示
menu-help = ヘルプ
menu-game-level = { $game }の問題
menu-new-of = ゲームを選んで新規
menu-recent = 最近使ったファイル
menu-no-recent = まだありません
menu-copy-as = 形式を選んでコピー
menu-undo-move = 1手戻す
menu-redo = やり直す
menu-undo-step = 元に戻す：{ $step }
menu-redo-step = やり直す：{ $step }
menu-tool = ツール
menu-shift = ずらす
menu-resize = サイズ変更
menu-swap = { $piece }を入れ替える
menu-duplicate-levels = { $count }問を複製
menu-copy-levels = { $count }問をコピー
menu-delete-levels = { $count }問を削除
menu-levels-up = { $count }問を上へ移動
menu-levels-down = { $count }問を下へ移動
menu-add-of = ゲームを選んで追加
menu-go-to = 移動

## The start screen

start-puyo = 連鎖を組んで止まる理由を調べたり、なぞぷよを作ったりします。
start-chain-examples = 連鎖の例題
start-puzzle-examples = なぞぷよの例題
start-mayan = 数手の入れ替えで3つ並べて消します。
start-vexed = 壁の間でブロックを滑らせ、同じ種類を合わせます。
start-panel = パネルでポンのパズルモードのように入れ替えます。
start-samegame = かたまりをタップで消し、1色を残して高得点を狙います。
start-match3 = 上下左右に入れ替えます。補充、氷、タイルがあります。
start-casual = ランダム、スペシャル、障害物。ボットが難しさを測ります。
start-custom = 自分で決めたルールです。
start-opening = 開いています…
start-question = 何を作りますか？
start-empty-pack = この問題集には問題がありません
start-paste = リンクや盤面を貼り付け
start-drop = ここにファイルをドロップしても開けます。
start-recent = 最近：
start-new = ＋ 新しい問題

## The toolbar

toolbar-best = 見えるツモでの最善
toolbar-more = ほかの{ -piece }
toolbar-pause = 一時停止
toolbar-run = 実行
toolbar-more-tools = ほかのツール
toolbar-play = プレイ
toolbar-edit = 編集
toolbar-play-mode = プレイモード
toolbar-edit-mode = 編集モード
toolbar-label = ラベルの文字
toolbar-mark-drag = どちらかの盤面でドラッグします。右ボタンで消します。
toolbar-mark-click = どちらかの盤面をクリックします。右ボタンで消します。
toolbar-mark-ghost = { -piece }を選んで盤面をクリックします。右ボタンで消します。

## The list of levels

list-add = 問題を追加
list-selected = { $count }問を選択中
list-filter-hint = タイトル、タグ、判定
list-filter = 問題を絞り込む
list-no-match = 該当する問題はありません。
list-not-listed = 未確定の{ $count }問は表示していません。
list-none-so-far = 今のところありませんが、{ $count }問が未確定です。
list-tags = タグ…
list-limit = 手数…
list-rename = 題名…
    .pattern = 題名のパターン
    .help = 番号は#、2桁の番号は##、元の題名は*で表します。
    .apply = { $count }問の題名を変更
list-more = その他…
list-solving = 選択した問題を解いています
list-at-most = 最大
list-exactly = ちょうど
list-moves = 選択した問題の手数
list-set-limit = { $limit }に設定
list-fit-limit = それぞれの登録解の手数にする
list-store-first = 先に解を登録してください
list-no-limit = 制限なし

## Tags and properties

data-then-enter = { $name }（Enterで追加）
data-remove-tag = タグ{ $tag }を削除
data-new-tag = 新しいタグ
data-new-property = 新しいプロパティ
data-remove-property = プロパティ{ $name }を削除
data-switch = 真偽
data-number = 数値
data-text = 文字列
data-value = { $name }の値

## Used in several places

ui-moves = { $count }手
ui-links = { $count }連鎖
ui-levels = { $count }問
ui-share = { $part }/{ $whole }
ui-stop = 中止
ui-cancel = キャンセル
ui-close = 閉じる
ui-undo = 元に戻す
ui-search = 探索
ui-examples = 例題
ui-moves-title = 手数
ui-keep-line = この手順を残す
ui-undecided = 未確定
ui-undecided-so-far = 今のところ未確定
ui-searching = 探索中…
ui-waiting = 待機中…
ui-working = 処理中…
ui-queued = ほかの探索が終わるのを待っています…
ui-stopped = 中止しました。実行か編集でやり直します。
ui-partial = 途中までの結果です。すべてを試す前に止まりました。

## Named in English too, so that it can be found from any language

menu-language = 言語 (Language)
ui-quantity =
    { $rank ->
        [1] { $value }万
        [2] { $value }億
       *[3] { $value }兆
    }
ui-seconds = { $value }秒
ui-milliseconds = { $value }ミリ秒
