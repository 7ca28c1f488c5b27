### The editor's own words: undo steps, short names, notices and questions.

## Undo steps.

change-brush = ブラシ
change-erase = 消去
change-line = 直線
change-rectangle = 四角形
change-fill = 塗りつぶし
change-insert-piece = { -piece }の差し込み
change-remove-piece = { -piece }の抜き取り
change-move-selection = 選択範囲の移動
change-mirror-selection = 選択範囲の左右反転
change-paste = 貼り付け
change-repair = 修正
change-take-variation = 変化形を採用
change-mirror = 左右反転
change-settle = 落下
change-shift-board = 盤面をずらす
change-shift-column = 列をずらす
change-add-top-row = 上に段を追加
change-add-right-column = 右に列を追加
change-add-bottom-row = 下に段を追加
change-add-left-column = 左に列を追加
change-remove-top-row = 上の段を削除
change-remove-right-column = 右の列を削除
change-remove-bottom-row = 下の段を削除
change-remove-left-column = 左の列を削除
change-resize-board = 盤面サイズの変更
change-swap-colours = 色の入れ替え
change-rename-level = 問題名の変更
change-author = 作者の変更
change-notes = メモの変更
change-id = IDの変更
change-tags = タグの変更
change-properties = プロパティの変更
change-keep-variation = 変化手順の登録
change-variation = 変化手順の変更
change-remove-variation = 変化手順の削除
change-marks = マークの変更
change-caption = キャプションの変更
change-rules = ルールの変更
change-goal = クリア条件の変更
change-move-limit = 手数制限の変更
change-idle-swaps = 同色の入れ替えの変更
change-chance = ランダム要素の変更
name-bots-game = ボットのプレイ
change-queue = ツモの変更
change-keep-solution = 解の登録
change-remove-solution = 解の削除
change-store-solutions = 解の一括登録
change-add-level = 問題の追加
change-add-levels = 問題の追加
change-paste-levels = 問題の貼り付け
change-keep-replay = リプレイの保存
change-make-a-puzzle = なぞぷよの作成
change-level-from-frame = コマから問題を作成
change-duplicate-level = 問題の複製
change-duplicate-levels = 問題の複製
change-delete-level = 問題の削除
change-delete-levels = 問題の削除
change-move-level = 問題の移動
change-move-levels = 問題の移動
change-sort-by-difficulty = 難易度順に並べ替え
change-rename-pack = 問題集名の変更
change-pack-author = 問題集の作者の変更
change-pack-notes = 問題集のメモの変更
change-pack-rules = 問題集のルールの変更
change-pack-properties = 問題集のプロパティの変更
change-pieces = { -piece }の見た目の変更
change-reload = 再読み込み

## Buttons, pages and other short names.

name-ok = OK
name-cancel = キャンセル
name-continue = 続ける
name-save = 保存
name-save-as-button = 名前を付けて保存…
name-discard = 破棄
name-replace = 置き換える
name-take-theirs = ファイルの内容を使う
name-keep-both = 両方残す
name-keep-mine = 自分の編集を残す
name-recover = 復元
name-ask-next-time = 次回また確認
name-untitled = 無題
name-examples = { $game }の例題
name-open = 開く
name-save-as = 名前を付けて保存
name-open-folder = Tiledマップのフォルダーを開く
name-open-attempts = 挑戦の記録を開く
name-choose-a-sprite-sheet = スプライトシートを選ぶ
name-save-attempts = 挑戦の記録を保存
name-export = 書き出す
name-being-tried = 探索中の手順
name-best-so-far = 現時点の最善
name-solvers-line = ソルバーの手順
name-closest-attempt = 最も惜しい手順
name-line = 手順
name-solution = 解
name-tried-line = 試した手順
name-attempt = 挑戦
name-solved-line = 解いた手順
name-break-on-followed = 追跡中の{ -piece }で停止
name-break-on-colour = { $colour }で停止
name-break-on-link = { $number }連鎖目で停止
name-arrow = 矢印
name-ring = 丸
name-label = ラベル
name-ghost = ゴースト
name-level = 問題
name-findings = 解析
name-start = 初期盤面
name-frame = コマ
name-system-theme = システムのテーマ
name-light-theme = ライトテーマ
name-dark-theme = ダークテーマ
name-playtest = テストプレイ{ $number }

## The table of levels.

column-number = No.
column-title = タイトル
column-verdict = 判定
column-moves = 手数
column-solutions = 解の数
column-difficulty = 難易度
column-tags = タグ
column-faults = 指摘
column-won = クリア
column-time = 時間
column-restarts = やり直し
column-wrong-at = 間違えた手
column-is-unique = 唯一解
column-is-several = 複数解
column-is-shortcut = 早解きあり
column-is-unsolvable = 解なし
column-is-faulty = 指摘あり
column-is-undecided = 未確定
column-is-stuck = ギブアップ

## Notices, which show for a few seconds.

notice-pack-is-full = 問題集に入るのは{ $limit }問までです
notice-parts-dropped = このルールでは{ $parts }を使えません。「元に戻す」で戻せます。
    .queue = ツモ
    .solution = 登録解
    .move-limit = 手数制限
notice-mirror =
    { $has_pairs ->
        [yes] 窒息点は動かないため、反転した問題は結果が変わることがあります
       *[no] ルールが左右対称ではないため、反転した問題は展開が変わることがあります
    }
notice-not-from-start = ここで塗り替えられるのは初期盤面の{ -piece }だけです
notice-solution-kept = この手順を解として登録しました
notice-none-to-store = 選択した問題にはすべて正しい登録解があります
notice-stored = 解を{ $stored }件登録しました
notice-stored-some = { notice-stored }。{ $missing }問は解が見つかりませんでした
notice-attempts-none = この記録は、この問題集のどの問題のものでもありません
notice-attempts = { $levels }問分の挑戦を表に加えました
notice-attempts-some = { notice-attempts }。ほかの{ $missing }問はこの問題集にありません
notice-illegal-move = その手は指せません：{ $cause }
notice-no-sequence = その出だしのツモはありません
notice-no-chain = 最後の手で連鎖を発火させてください
notice-replay-kept = リプレイとして保存しました。{ $key }で続きをプレイできます。
notice-already-solved = すでにクリアしています
notice-no-win = ここからはクリアできません。1手戻してください
notice-undecided = 時間内には、ここからクリアする手順が見つかりませんでした
notice-imported = { $levels }問を読み込みました：{ $format }
notice-nothing-pasted = 貼り付けられませんでした：{ $cause }
notice-not-restored = { $name }を開き直せませんでした：{ $cause }
notice-saved = { $name }を保存しました
notice-reloaded = ほかのプログラムが変更したため、{ $name }を読み込み直しました
notice-merged = 他のプログラムが{ $name }を変更しました。その変更をこちらの編集と統合しました。
notice-file-unreadable = { $name }が変更され、読み込めなくなりました（{ $cause }）。編集中の内容は開いたままです。
    .other-format = 問題ファイルではなくなっています
notice-file-deleted = { $name }は削除または移動されました。保存すると書き直します。
notice-autosave-failed = 復元用ファイルを書き込めませんでした（{ $cause }）。作業を保存してください。
notice-exported = { $name }を書き出しました
    .removed = { $name }を書き出し、{ $removed }を削除しました
notice-other-maps = フォルダーには他に{ $count }個のマップがあり、開くとすべてが1つの問題集になります
notice-sheet-left-out = スプライトシート{ $path }は問題集のフォルダーの外にあるため使いません。書き出しの画面で許可できます。
notice-copied-as = { $format }としてコピーしました
notice-copied-puzzle =
    { $with_answer ->
        [yes] { $format }として、答え付きでコピーしました
       *[no] { $format }として、答えなしでコピーしました
    }
notice-copied-the-picture = 画像をコピーしました
notice-picture-failed = 画像を作れませんでした：{ $cause }

## Questions: a title, and what is at stake.

prompt-bullet = • { $item }
prompt-more = …ほか{ $count }件
prompt-save = { $name }への変更を保存しますか？
    .body = 保存しないと変更は失われます。
prompt-changed = { $name }はほかのプログラムで変更されました
    .replace = 今は読み込めません。キャンセルしてファイルを直せば、両方の変更がマージされます。置き換えると、ファイルの変更は失われます。
prompt-clashes =
    こちらの変更とファイルの変更が、次の箇所で食い違います：
    { $list }

    それ以外の変更は、どちらのものも残ります。
    .changed = { $level }：両方で変更
    .deleted-in-file = { $level }：こちらで変更、ファイルでは削除
    .deleted-here = { $level }：こちらで削除、ファイルでは変更
    .pack = 問題集自体の項目
    .order = 問題の順序
prompt-free-play = とこぷよの手順を{ $name }に残しますか？
    .body = 保存するとリプレイとして問題集に加わります。保存しないと失われます。
prompt-playtest = { $name }のテストプレイの挑戦を保存しますか？
prompt-not-ours = 何も書き出しませんでした
    .body =
        次のファイルはRensaが書いたものでないか、その後に変更されています:
        { $list }

        置き換えると、その内容は失われます。
prompt-recover = 未保存の作業を復元しますか？
    .body =
        次の変更を保存する前にRensaが終了しました：
        { $list }
    .item = { $name }（{ $levels }問）、保存場所：{ $path }
    .untitled = 無題の問題集
prompt-damaged = 復元用ファイルが壊れています
    .body =
        作業を保存する前にRensaが終了し、その控えも読み込めません：{ $cause }。

        テキストファイルなので、手で直せるかもしれません：{ $path }
prompt-legend = この盤面で合っていますか？
    .ambiguous = このテキストには複数の読み方があります。
    .incomplete = 不明な記号の意味をそれぞれ選んでください。
prompt-losses = { $format }では保存できない内容があります
    .body =
        次の内容は含まれません：
        { $list }
prompt-attempts = 挑戦の記録を保存しますか？
    .body = 保存すると、試した手順を作者が見られます。
prompt-replace = { $name }を置き換えますか？
    .body = 同じ名前のファイルがあります。
prompt-uncertain-text = テキストが正しいUnicodeではなく、文字化けしたまま上書きするおそれがあります
prompt-not-saved = { $name }を保存できませんでした
    .body =
        { $path }：{ $cause }。

        ディスク上は何も変わっておらず、作業は開いたままです。
    .other-tab = 別のタブで開いています
prompt-not-opened = { $name }を開けませんでした
prompt-remarks = { $levels }問を開きました（注意点があります）
prompt-unfit = { $format }にはできません
prompt-is-open = { $name }はRensaで開いています
    .body = 書き出すと置き換わってしまいます。別の名前を選ぶか、「保存」を使ってください。
prompt-not-replaced = { $name }は置き換えませんでした
    .body = { prompt-uncertain-text }。別の名前を選んでください。
prompt-not-written = { $name }を書き込めませんでした
    .body = { $path }：{ $cause }。
prompt-job-failed = バックグラウンドで問題が起きました
    .body =
        { $job }でエラーが起きました：{ $cause }

        作業内容に影響はありません。
job-solver = ソルバー
job-trace = 手順の再生
job-advice = アシスタント
job-generator = 問題の生成
job-open = 読み込み
job-save = 保存
job-export = 書き出し
job-watch = ファイルの監視
notice-nothing-to-lock = ピンと氷は{ -piece }に付けます。先に{ -piece }を塗ってください。
notice-nothing-to-pop = 「もしも」は、手のない盤面の色{ -piece }に使えます。

## Why a command would do nothing now.

refusal-no-level = 先にファイルを開くか、問題を作ってください。
refusal-busy = 実行中の処理が終わるまでお待ちください。
refusal-playing = プレイ中です。{ $key }で編集に戻ります。
refusal-not-playing = プレイ中の操作です。{ $key }でプレイを始めます。
refusal-free-play = とこぷよ中は使えません。{ $key }で終了します。
refusal-no-moves = この盤面はひとりでに連鎖するので、打つ手はありません。
refusal-no-pairs = ぷよ通など、組ぷよを落とすゲームでだけ使えます。
refusal-no-move-yet = まだ1手も打っていません。
refusal-no-new-solution = 表示中の手順はクリアできないか、すでに登録済みです。
refusal-no-new-variation = 表示中の手順は空か、すでに登録済みです。
refusal-no-variation = 先に「解析」で変化手順を選んでください。
refusal-nothing-to-undo = 元に戻す操作はありません。
refusal-nothing-to-redo = やり直す操作はありません。
refusal-no-selection = 先にマスを選択してください。{ $key }を押してドラッグします。
refusal-size-limit = 盤面のサイズが限界です。
refusal-no-other-colour = 入れ替える相手の色を先に選んでください。
refusal-no-piece = そこに{ -piece }はありません。
refusal-not-in-refill = このツールは補充には使えません。盤面で使ってください。
refusal-no-room = その列には、{ -piece }を入れる余地がありません。
refusal-no-change = その操作では盤面は変わりません。
refusal-nothing-floats = 浮いている{ -piece }はありません。
refusal-zoom-limit = これ以上は拡大できません。
refusal-not-zoomed = 盤面はすでに全体が見えています。
refusal-speed-limit = 再生速度はこれ以上変えられません。
refusal-one-tab = ほかのタブは開いていません。
refusal-one-level = 問題が1つだけのときは一覧を出しません。{ $key }で問題を追加します。
refusal-no-refill = この問題には補充がありません。
refusal-no-search-boards = 探索がすぐに終わったため、盤面はありません。{ $key }でステップ実行します。
refusal-two-boards = 両方の盤面を表示中です。{ $key }で片方ずつにします。
refusal-one-frame = この盤面ではまだ何も起きないので、コマは1つだけです。
refusal-nothing-to-test = 手とクリア条件の両方がある問題がありません。
refusal-not-searching = 探索は実行されていません。{ $key }で始めます。
refusal-not-paused = 一時停止中の探索はありません。
refusal-not-stepping = 先に{ $key }で探索のステップ実行を始めてください。
refusal-nothing-chosen = 先にタイムラインで探索の盤面を選んでください。
refusal-end-of-lane = この先に探索の盤面はありません。
refusal-first-level = これが最初の問題です。
refusal-last-level = これが最後の問題です。
refusal-no-score = さめがめのように、タップして得点を競うゲームで使えます。
name-highest-score = 見つかった最高得点
refusal-line-not-kept = 先にこの手順を残すと、書き出せるようになります。
notice-undid-reload = ほかのプログラムによる{ $name }の変更を元に戻しました。「やり直す」で復元できます。
title-ending =
    { $title ->
        [none] 最後の{ $count }手
       *[other] { $title }（最後の{ $count }手）
    }
title-from-frame =
    { $title ->
        [none] コマ{ $number }から
       *[other] { $title }（コマ{ $number }から）
    }
title-mine = { $title }（自分の変更）
notice-comments-deleted = ファイル内のコメント{ $count }個（直前のものを含む）も削除されます。「元に戻す」で復元できます。
