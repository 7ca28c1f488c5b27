### The names of commands, in menus and in the command palette. A tip says what the name leaves unsaid.

command-group-file = ファイル
command-group-edit = 編集
command-group-tool = ツールと{ -piece }
command-group-cursor = キーボードカーソル
command-group-pack = 問題
command-group-timeline = タイムライン
command-group-search = 探索
command-group-play = プレイモード
command-group-view = 表示

## File.

command-new = 新規
    .tip = 同じゲームの空の問題を、新しいタブで開きます
command-new-game = { $game }の問題を新規作成
    .tip = 新しいタブで開きます
command-open = 開く…
    .tip = 問題ファイル、ほかの形式、スクリーンショット
command-open-tiled-maps = Tiledマップを開く…
    .tip = フォルダーごと1つの問題集として開きます
command-save = 保存
command-save-as = 名前を付けて保存…
command-copy-as = { $format }としてコピー
command-copy-picture = 画像をコピー
    .tip = 最後に使った盤面の画像です
command-export-as-a-web-page = Webページとして書き出す…
    .tip = この問題を、マークと再生バー付きで書き出します
command-next-tab = 次のタブ
command-previous-tab = 前のタブ
command-close-tab = タブを閉じる
command-quit = 終了

## Edit. $side is up, right, down or left.

command-undo = 元に戻す
    .tip = プレイモードでは1手戻します
command-redo = やり直す
command-cut = 切り取り
command-copy = コピー
    .tip = 選択範囲か盤面を、文字の行としてコピーします
command-paste = 貼り付け
    .tip = 文字の行は{ -piece }になり、URL・問題・画像は問題集に加わります
command-erase = 消去
    .tip = 選択範囲か、カーソルのあるマスを消します
command-select-all = すべて選択
command-mirror = 左右反転
    .tip = 選択範囲か問題全体を反転します
command-settle = 落下させる
    .tip = すべての{ -piece }を落とします
command-shift = { $side }へずらす
    .tip = 選択範囲か盤面をずらします。盤面の端は反対側につながります
command-shift-column = 列を{ $side }へずらす
    .tip = 最後に指した列です
command-swap-with = { $colour }と入れ替える
    .tip = 選んでいる色と入れ替えます
command-pieces-drop-as-you-paint = 塗るときに自動で落とす

## Tools.

command-brush = ブラシ
    .tip = 右ボタンで消します
command-eraser = 消しゴム
command-line = 直線
command-rectangle = 四角形
command-fill = 塗りつぶし
command-insert-piece = { -piece }を差し込む
    .tip = 列を押し上げます
command-remove-piece = { -piece }を抜く
    .tip = すき間を詰めます
command-select = 選択
    .tip = 選択範囲の中をドラッグすると動かせます
command-colour-picker = スポイト
    .tip = どのツールでもAlt+クリックで使えます
command-follow-a-piece = { -piece }を追跡
    .tip = どのツールでもCtrl+クリックで使えます
command-what-if = もしこれが消えたら
    .tip = クリックした連結を消すか、空きマスの列に{ -piece }を落とします。どのツールでもShift+クリックで使えます
command-annotate = 注釈
    .tip = 矢印、丸、ラベル、ゴースト、キャプション
command-mark = { $kind }マーク
command-paint = { $piece }を塗る
    .pin = ピンで留めた{ -piece }は落ちず、動かせません
    .ice = { -piece }を固定します。最初にそろったときは氷だけが割れます
    .tile = タイルは、その上で{ -piece }が消えるとなくなります
    .jam = 隣で消えて壊れるまで、中の{ -piece }は動かず、そろいません
    .hole = 盤面の外です。{ -piece }は通り抜けて落ちます
    .spawner = 新しい{ -piece }はここからだけ出ます。なければ各列の上から出ます
    .dispenser = 供給される{ -piece }はここからだけ出ます。なければどの出現口からも出ます
    .exit = 食材はここでだけ回収されます。なければ各列の下で回収されます
    .portal = { -piece }は入口から同じ番号の出口へ移ります
command-hits = 塗る耐久：{ $hits }
    .tip = これから塗るブロック、タイル、氷、ジャムの耐久です。クリックで1増えます

## The keyboard's cursor.

command-cursor-up = カーソルを上へ
    .tip = 上下キーでカーソルが出ます。プレイモードでは矢印キーで組ぷよを動かします
command-cursor-right = カーソルを右へ、または次のコマ
command-cursor-down = カーソルを下へ
command-cursor-left = カーソルを左へ、または前のコマ
command-drag = { $side }へドラッグ
    .tip = ツールで描きます。プレイモードでは{ -piece }を動かします
command-press = カーソル位置でツールを使う
command-cancel = キャンセル
    .tip = 描画、探索、選択範囲、カーソルを取り消します

## Levels.

command-add-alike = 問題を追加
    .tip = ルール、サイズ、クリア条件、手数制限、補充を引き継いだ空の問題です
command-add-game = { $game }の問題を追加
command-duplicate-level = 問題を複製
command-rename-level = 問題名を変更
command-delete-level = 問題を削除
command-copy-level = 問題をコピー
    .tip = ほかのファイルに貼り付けられます
command-select-all-levels = すべての問題を選択
    .tip = 一覧ではShiftやCtrlでも選べます
command-store-solutions = 解を登録
    .tip = 選択した問題のうち、登録解のないものが対象です
command-give-ids = IDを付ける
    .tip = 選択した問題のうち、IDのないものが対象です
command-playtest-the-pack = 問題集をテストプレイ
    .tip = プレイヤーと同じ画面で遊びます
command-playtest-from-this-level = この問題からテストプレイ
command-open-attempts = 挑戦の記録を開く…
    .tip = テストプレイでテスターが保存した記録です
command-previous-level = 前の問題
command-next-level = 次の問題
command-move-level-up = 問題を上へ移動
command-move-level-down = 問題を下へ移動

## The timeline.

command-run = 実行
    .tip = 時間制限なしで解き、結果を再生します
command-play-or-pause = 再生／一時停止
command-previous-frame = 前のコマ
command-next-frame = 次のコマ
command-previous-link = 前の連鎖
command-next-link = 次の連鎖
command-previous-move = 前の手
command-next-move = 次の手
command-first-frame = 最初のコマ
command-last-frame = 最後のコマ
command-slower = 遅く
command-faster = 速く
command-loop = リピート
command-pin-this-run = この実行と比べる
    .tip = 編集すると、新しい実行がどこで分かれるかを示します

## The search.

command-pause-the-search = 探索を一時停止
    .tip = 再開すると続きから探索します
command-resume-the-search = 探索を再開
command-follow-live = 最新を追う
    .tip = 探索の最新の盤面に戻ります
command-play-the-search-lane = 探索の盤面を再生
    .tip = 1つずつ順に表示します
command-keep-this-line = この手順を残す
    .tip = 「解析」の手順に加えます
command-step-through-the-search = 探索をステップ実行
    .tip = すべての盤面と、枝刈りの理由を表示します
command-step-back = ステップバック
    .tip = 1つ前の盤面へ
command-step-into = ステップイン
    .tip = 次の盤面へ
command-step-over = ステップオーバー
    .tip = この手の続き、またはこの層をすべて飛ばします
command-step-out = ステップアウト
    .tip = 1つ前の手の続きをすべて飛ばします
command-step-to-the-next-win = 次のクリアまで進む
command-step-to-cut = 枝刈りまで進む：{ $reason }

## Play mode.

command-play-mode = プレイモード
    .tip = 問題のコピーを自分でプレイします
command-free-play = とこぷよ
    .tip = クリア条件なしで、この盤面に組ぷよを置いていきます
command-turn-the-pair-left = 左回転
    .tip = 組ぷよを操作しているときに使えます
command-turn-the-pair-right = 右回転
command-take-back = 1手戻す
command-hint = ヒント
    .tip = クリア条件がないときは、見えているツモでの最善を示します
command-solve-from-here = ここから解く
command-keep-as-the-solution = 解として登録
    .tip = この手順を問題に登録します。とこぷよではリプレイになります
command-keep-as-a-variation = 変化手順として登録
    .tip = この手順を名前とコメント付きで登録します
command-remove-the-variation = 変化手順を削除
command-make-this-frame-a-level = このコマを問題にする

## View.

command-zoom-out = 縮小
command-zoom-in = 拡大
    .tip = Ctrl+ホイールでも拡大できます。中ボタンで移動します
command-zoom-to-fit = 全体を表示
command-show-the-other-board = もう一方の盤面を表示
    .tip = 盤面が1つだけのときに使えます
command-both-boards = 両方の盤面
    .tip = オフにすると大きな盤面1つになります
command-moves-on-the-board = 盤面に手を表示
    .tip = タイムラインを指していないときも表示します
command-link-numbers = 連鎖番号
command-players-notation = プレイヤーの記法
    .tip = ぷよと通では1から数え、手を43や3Sと書きます
command-level-list = 問題一覧
command-inspector = インスペクター
command-timeline = タイムラインのカード
command-search-boards = 探索の盤面
    .tip = 表示中の手順の代わりにタイムラインに出します
command-whole-refill = 補充をすべて表示
command-reduced-motion = 動きを減らす
    .tip = コマの間のアニメーションを省きます
command-plain-pieces = シンプルな{ -piece }
    .tip = 画像でも、顔つきや宝石の代わりに四角で描きます
command-system-language = システムの言語
# The English word stays, so that anyone can find the way back in the command palette.
command-language = 言語 (Language)
command-tab = { $tab }タブ
command-commands = コマンド
    .tip = コマンドを名前で探します
command-shortcuts = ショートカット
command-history = 履歴…
command-export = 書き出す…
    .tip = ほかの形式、URL、画像（PNG・SVG・GIF）
command-generate-levels = 問題を生成…
command-more-like-this = 似た問題を探す…
    .tip = この問題の変化形を試して採用できます
command-pack = 問題集の全体
    .tip = 問題の一覧表、難易度の曲線、問題集のタイトルと{ -piece }
command-about-rensa = Rensaについて
command-best-score = 最高得点を探す
    .tip = 止めるまで探索を続け、より良い手順が見つかるたびに表示します
