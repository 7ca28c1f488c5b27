### What commands print with --lang. Help, JSON and `judge` are always English.

cli-level =
    { $title ->
        [none] 問題{ $number }
       *[other] 問題{ $number }「{ $title }」
    }
cli-of = { $name }：{ $text }
cli-verdict =
    { $verdict ->
        [solved] 解あり
        [unsolvable] 解なし
       *[unknown] 不明
    }
cli-stdin = 標準入力
cli-no-such-level = { $name }：全{ $count }問なので、問題{ $number }はありません
cli-no-output = 出力できません：{ $error }
cli-not-written = { $path }に書き込めません：{ $error }
cli-no-window = このビルドにはウィンドウがありません。--no-default-featuresを付けずにインストールするか、`rensa --help`でコマンドを確認してください
cli-nothing-to-play = プレイできる問題がありません。操作とクリア条件のある問題が必要です
cli-no-solution = { $name }：判定が「{ cli-verdict }」のため、解は登録されません

## The line of progress.

cli-progress-search =
    { $best ->
        [none] 問題{ $level }：深さ{ $depth }、{ $boards }盤面
       *[other] 問題{ $level }：深さ{ $depth }、{ $boards }盤面、最善は{ $best }
    }
cli-progress-won = 問題{ $level }：{ $moves }手でクリア、最短は{ $least }手以上、{ $boards }盤面
cli-progress-best =
    { $best ->
        [none] 問題{ $level }：最善を探索中
       *[other] 問題{ $level }：ここまでの最高は{ $best }
    }
cli-progress-count = 問題{ $level }：解を数えています
cli-progress-first-moves = 問題{ $level }：初手
cli-progress-pieces = 問題{ $level }：ピース
cli-progress-level = 問題{ $level }
cli-progress-levels = 問題
cli-progress-drawing = 描画中 { $number }/{ $total }

## solve.

cli-solve-replay = { cli-verdict }（クリア条件なし：{ $moves }手のリプレイ）
cli-solve-unknown = 不明（先に制限に達しました。--time-limit、--prove、--memoryを参照）
cli-not-proven-shortest = 最短かは未証明です。最短は{ $least }手から{ $most }手の間です（--proveで探索を続けます）
cli-solve-solved =
    { $fewest ->
        [yes] { $moves }手でクリア（最短）
       *[no] { $moves }手でクリア
    }
cli-solve-figures =
    { $score ->
        [none] { $result }、{ $chain }連鎖
       *[other] { $result }、{ $chain }連鎖、{ $score }点
    }
cli-solve-best =
    { $proven ->
        [yes] 最善は{ $amount }（証明済み）
       *[no] 現時点の最善は{ $amount }（未証明）
    }
cli-solve-count =
    { $complete ->
        [yes] 解は{ $count }通り
       *[no] 解は{ $count }通り以上
    }
cli-more = ほか{ $count }件。--listを参照
cli-more-limited = ほか{ $count }件。--list、--memory、--time-limitを参照

## trace.

cli-trace-closest = 判定は「{ cli-verdict }」です。最も惜しい手順を示します。
cli-trace-frame = コマ{ $number }
cli-trace-mend = { $miss }{ $mend }（初期盤面の{ $cell }）。
cli-trace-rival = 同じく有力：{ $fix }。
cli-trace-puyo = { $cell }の{ $colour }
cli-trace-trigger = 発火点：{ $puyos }。
cli-trace-no-trigger = 発火点は加えていません。1〜2個で発火する未発火の連鎖ではありません。
cli-trace-unlit = 連鎖は未発火です。--fire で最良の発火点から再生します。
cli-trace-start = 開始
cli-trace-move = { $number }手目、{ $played }
cli-trace-garbage = おじゃまぷよが落ちる
cli-trace-pieces = { $piece }{ $count }個
cli-trace-link =
    { $points ->
        [none] { $link }連鎖目で{ $cleared }が消える
       *[other] { $link }連鎖目で{ $cleared }が消える（{ $points }点）
    }
cli-trace-no-fall = 落下なし
cli-trace-fall = { $count }個が落ちる
cli-trace-refill = { $count }個を補充
cli-trace-close = 列が詰まる
cli-trace-others = 破壊・回収{ $count }個
cli-step = ステップ{ $number }
cli-step-find = 開始、{ $moves }手以内のクリアを探す
cli-step-count = 開始、{ $moves }手以内のクリアを数える
cli-step-list = 開始、{ $moves }手以内のクリアを列挙する
cli-step-layers = { cli-step-find }（1層あたり{ $width }盤面）
cli-step-open = 続行
cli-step-cut = 枝刈り：{ $cut }
cli-step-won = クリア
cli-step-goes-on = 探索はまだ続きます。--stepsを参照してください。
cli-step-verdict =
    { $line ->
        [none] 判定は「{ cli-verdict }」です。
       *[other] 判定は「{ cli-verdict }」です：{ $line }。
    }

## check.

cli-check-error = エラー：{ $text }
cli-check-warning = 警告：{ $text }
cli-check-total = { $file }：{ $levels }問を検査、不合格{ $failed }問
cli-check-unvouched = { cli-check-total }、未確認{ $unvouched }問（登録解がありません。--solveを試してください）
cli-check-in-doubt = { $total }、{ $count }問は不確かなため保証なし
cli-check-left-out = { $total }。{ $count }件が除かれたため、検査は不合格です
cli-check-doubt = 不確か: { $text }
cli-check-game-guessed = ファイルにゲームの指定がなく、{ $game }は推測です。--rulesで指定してください。
cli-check-found-line = ソルバーの手順では、{ $text }。
cli-check-unproven = 不確かな点があるため、証明できません。
cli-check-same-id = 問題{ $first }と同じID「{ $id }」です。
cli-check-win-rate = { $bot }ボットの勝率は{ $least }～{ $most }%（1勝以上）のはずですが、{ $rate }でした。
cli-check-unsolvable = この問題は解けません。クリアできる手順がありません。
cli-check-no-move = 早解きがあります。1手も指さずにクリアできます。
cli-check-shortcut = 想定は{ $intended }手ですが、{ $moves }手の早解きがあります：{ $line }。
cli-check-several =
    { $complete ->
        [yes] 唯一解ではありません。解は{ $count }通りあります。
       *[no] 唯一解ではありません。解は{ $count }通り以上あります。
    }
cli-check-undecided = { $question }は未確定です。--time-limit、--prove、--memoryを参照してください。
    .solvable = クリアできるかどうか
    .shortcut = 早解きがあるかどうか
    .unique = 唯一解かどうか

## assess and hints.

cli-assess-shortcut = 早解き：{ $line }
cli-assess-difficulty = 難易度：{ $score }
cli-assess-twin = 左右反転と色の違いを除けば、問題{ $first }と同じです。
cli-assess-first-moves = クリアにつながる初手：{ $moves }
cli-assess-roles = { -piece }（E 必須、G 別解を防ぐ、d おとり、? 不明）：
cli-assess-partial = 制限に達したため、この結果は一部だけです。
cli-hints-new-solution = 新しい解：{ $line }
cli-hints-so-far = 途中経過：{ $hint }
cli-hints-partial = 先に制限に達したため、もっと良い変更があるかもしれません。
cli-hints-none = 変更は不要か、小さな変更では足りません。
cli-hints-queue = { $queue }：{ $standing }、{ $chain }連鎖
cli-hints-queue-partial = 先に制限に達したため、見落としたツモがあるかもしれません。
cli-hints-queue-none = 変更は不要か、試したツモではどれも目的に届きません。

## convert, generate and render.

cli-bad-extension = 拡張子が.{ $extension }の形式は書き出せません。--toで形式を指定するか、画像なら`rensa render`を使ってください
cli-needs-folder = 問題ごとにファイルを作るため、-o FOLDERを付けてください
cli-other-maps = { $folder }にはほかに{ $count }個のマップがあり、開くとすべてが1つの問題集になります
cli-would-lose = { $path }は問題ファイルなので、そのままにしました: { $loss }。別のファイルに書き出すか、--forceを付けてください
cli-not-ours = 次のファイルはRensaが書いたものでないか、その後に変更されているため、何も書き出しませんでした: { $files }。別の場所へ移すか、--forceを付けてください
cli-removed = なくなった問題のファイルを削除しました: { $files }
cli-outside-sheet = スプライトシート{ $path }は問題集のフォルダーの外にあるため、使いませんでした。使う場合は--outside-sheetを付けてください
cli-unfit = { $format }として書き出せません：{ $reason }
cli-losses = { $format }では次の内容が失われます：{ $losses }
    .separator = 、
cli-in-place = { $name }は入力ファイルなので、そのままにします（{ $reason }）。別のファイルに書き出してください
    .maps = マップにRensaが読まない内容があるかもしれません
    .changed = 内容が変わっています
    .unfit = { $format }：{ $reason }
    .garbled = テキストが正しいUnicodeではなく、タイトルが文字化けするおそれがあります
    .comments = コメントが失われます
    .differs = Rensaではすべてを元どおりに書き戻せません
cli-no-picture = --cropと--sizeには画像が必要です
cli-picture-rules = 画像のゲームを--rulesで指定してください
cli-no-board = { $error }。--cropで範囲を指定してください
cli-doubts = { $name }：問題{ $number }（位置{ $place }）：不確かなマス：{ $cells }
cli-poor-reading = { $name }：レベル{ $number }（{ $place }）：全体に読み取りが悪く、どのマスも不確かです。確認するか、--cropと--sizeでグリッドを指定してください
cli-generate-in-place = 入力の問題と置き換えられるのは1問だけです。別のファイルに書き出してください
cli-generate-fewer = { $count }問中{ $found }問しか見つかりませんでした
cli-only-tsu = 配ぷよがあるのはぷよ通だけです。--rules tsuを使ってください
cli-no-sequence = その出だしのツモはありません
cli-few-sequences = 該当するツモは{ $count }通りだけです
cli-needs-rules = --rulesを指定してください
cli-one-start = 元にできるのは1問だけです。--levelで選んでください
cli-render-extension = 出力名の末尾は.png、.svg、.gif、.htmlのいずれかにしてください
cli-render-sheet = 一覧画像は.pngか.svgです。.gifはコマを順に表示します
cli-render-frame = --frameには問題が1つ必要です。--levelで選んでください
cli-render-page = Webページにはすべてのコマが入るため、--frameと--sheetは使えません
cli-render-closest = { $name }：{ cli-verdict }。画像には最も惜しい手順を描きます
cli-render-stops = { $name }：登録解の{ $error }。画像はそこまでです
cli-progress-job = { $job }：{ $done }/{ $total }
cli-render-no-letter = 文字{ $code }を持つフォントがないため、四角で描きます
