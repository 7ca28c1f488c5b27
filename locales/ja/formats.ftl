### Why a file or a link cannot be read or written, and what was assumed or left out. Each is a clause,
### with no full stop. What a format cannot hold follows its name: "ips has no such goal".

read-of = { $name }：{ $cause }
read-at = { $line }行目、{ $column }文字目：{ $cause }
read-level =
    { $title ->
        [none] 問題{ $number }
       *[other] 問題{ $number } { $title }
    }
read-too-large = 上限の{ $limit } MBを超えています
read-not-text = テキストファイルではないか、BOMのないUTF-16です
read-picture = これは画像です。PNG、JPEG、WebP、GIF、BMPの盤面は`rensa convert`かウィンドウで読み取れます
read-foreign-json = JSONですが、レベルファイル、Tiledのマップ、Panel Attackのファイルのどれでもありません。中の行を読むには--linesで指定してください
read-foreign-markup = XMLかHTMLですが、Rensaが読めるマップやリンクがありません
read-foreign-script = スクリプトかソースコードのようで、盤面の行がありません
read-json-comment = JSONにコメントは書けません。削除してください
read-in-encoding = { $encoding }。文字コードが違うかもしれないので、UTF-8で保存してください：{ $cause }
read-empty = 中身が空です
read-bad-bytes = { $name }として正しくないバイトがあり、置き換えました
read-not-unicode = テキストがUnicodeではないため、{ $name }として読みました
read-no-maps = フォルダーですが、Tiledのマップ (.tmx、.tmj) がありません
read-inner-maps = フォルダー{ $name }内のマップは除かれました。そのフォルダーは別に開いてください
read-bad-solution = { $name }：登録解の{ $error }
read-too-many-levels = 上限の{ $limit }問を超えています
read-left-out = 除外しました（{ $cause }）

## Level files.

read-expected-name = ここには`rules: Mayan`や`moves: Exactly(3)`のように名前が必要です
read-field-missing = フィールド`{ $field }`がありません
read-field-repeated = フィールド`{ $field }`が重複しています
read-trailing = 終わりのあとに続きがあります。ファイルに書けるのはLevel(…)かPack(…)1つだけです
read-blank-in-row = { $name }：{ $row }行目の空白はマスとして数えないため、盤面の幅は{ $width }です。空きマスは . と書いてください
read-mark-off-board = { $name }：{ $cell }のマークは盤面の外にあるため、表示されません
read-idle-layer = { $name }：`{ $layer }`のマス{ $cell }は空か壁なので、効果がありません
read-size-differs = サイズは{ $size }ですが、書かれた行は{ $rows }です
read-no-rows = 盤面の行がありません
read-wide-drop = このおじゃまぷよの落下は上限の{ $limit }列を超えています
read-long-list = このリストは上限の{ $limit }件を超えています（{ $noun }）
read-key-repeated = { $key }が重複しています
read-version-zero = バージョン0はありません
read-version-newer = バージョン{ $version }には新しいRensaが必要です。このRensaが読めるのはバージョン{ $newest }までです
read-no-piece = { $letter }はピースではありません。. # * H X ? @ % & $ か、色の R G B Y P O C M L T W N を使ってください
read-too-wide = 盤面が上限の{ $limit }列を超えています
read-too-tall = 盤面が上限の{ $limit }段を超えています
read-empty-row = この行にはマスがありません
read-no-cells = マスがありません
read-ragged = この行の幅は{ $width }ですが、最初の行の幅は{ $expected }です
read-layer-too-tall = `{ $name }`は{ $rows }行ありますが、盤面は{ $size }です
read-layer-ragged = `{ $name }`に幅{ $width }の行がありますが、盤面は{ $size }です
read-two-locks = マス{ $cell }にピンと氷の両方があります。置けるのはどちらか一方です
read-layer-letter = { $letter }は使えません。あるマスは #、ないマスは . と書きます
read-layer-hits = `{ $name }`の{ $cell }に数字があります。耐久を持てるのは氷、ジャム、タイルだけです
read-detail-letter = { $letter }は使えません。スペシャルは - | +、耐久は数字、どちらでもなければ . と書きます
read-detail-misplaced = `{ $name }`の{ $cell }に{ $letter }があります。スペシャルには色ピースが、数字には % か & が必要です
read-spawn-letter = { $letter }は色ではありません。`spawn`には R G B Y P O C M L T W N を重みの数だけ書きます
read-refill-lists = `refill`には{ $width }列それぞれのリストが必要ですが、{ $lists }個あります。補充のない列は "" と書きます
read-refill-letter = { $letter }は補充に使えません。* H X か、色の R G B Y P O C M L T W N を使ってください
read-many-letters = 上限の{ $limit }文字を超えています
read-ghost = ゴーストには"R"のような盤面の文字を1つ書きます
read-tile-side = タイルの一辺は1～{ $limit }ピクセルです（{ $pixels }は指定できません）
read-piece-key = { $text }はピースではありません。"R"のような盤面の文字を使ってください
read-hex-colour = { $text }は色ではありません。"#ff8800"のように6桁で書いてください
read-size = { $width } × { $height }の盤面は、1 × 1～{ $limit } × { $limit }の範囲外です
read-rows-letter = { $row }行目の{ $column }文字目の{ $letter }はピースではありません。. # * H X か、色の R G B Y P O C M L T W N を使ってください
read-rows-ragged = { $row }行目は{ $width }マスですが、最初の行は{ $expected }マスです

## Typed boards.

read-game-guessed = テキスト盤面にはゲームの指定がないため、{ $game }として開きました
read-typed-too-large = { $cause }。テキスト盤面の上限は{ $limit } MBです
read-unknown-symbol = { $letter }はピースではありません。. # * H X か、色の R G B Y P O C M L T W N を使うか、--legendで意味を指定してください
read-unknown = { $start }で始まる内容は、Rensaが読める問題ファイル、問題集、共有URL、盤面のどれでもありません
read-guess = { $symbol }を{ $meaning }
read-guesses = { $list }として読みました。これは推測で、--legendで変更できます
read-blank = 空白
read-margin = 行の余白
read-either = { $symbol }は{ $one }とも{ $other }とも読めます
read-row-or-text = { $line }は盤面の行とも、盤面の横の文とも読めます
read-needs-legend = { $cause }。--legend '{ $one }'か--legend '{ $other }'で指定してください
read-needs-lines = { $cause }。--lines 2-5のように、盤面の行を--linesで指定してください
read-uneven = この行の幅は{ $width }ですが、ほかの行は{ $expected }です。盤面の行でなければ、盤面の行を--linesで指定してください
read-long-cell = { $text }はピースではありません。マスは1つの記号か、-9から99までの数です
read-emoji =
    { $colour ->
        [red] 赤い
        [green] 緑の
        [blue] 青い
        [yellow] 黄色い
        [purple] 紫の
        [orange] オレンジの
        [brown] 茶色い
        [black] 黒い
       *[white] 白い
    }{ $shape ->
        [square] 四角
        [circle] 丸
       *[heart] ハート
    }
read-means-empty = 空きマス
read-means-skip = マスではない文字
read-text-left-out = 盤面の横の文は除外しました：{ $line }
read-several-boards = 行の間の空きを、次の盤面の始まりとして読みました
read-rows-apart = 離れている行を1つの盤面として読みました

## Contests, and Tatham's game IDs.

read-contest-size = この競技の盤面は{ $expected }ですが、これは{ $size }です
read-contest-piece = この競技で使えるのは R G B Y P だけですが、マス{ $cell }は{ $letter }です
read-missing = { $wanted }がありません
read-expected = { $word }ではなく、{ $wanted }が必要です
    .moves = 手数
    .colour = 色か、列{ $x }の終わりを示す0
read-contest-colour = 色{ $number }は上限の{ $most }を超えています
read-contest-column = 1列に入るのは{ $count }個までで、そのあとは0で終わります
read-after-last-column = 最後の列のあとに{ $word }があります
read-id-start = ゲームIDは 15x10c3s2: のようにサイズで始まります
read-other-save = Simon Tathamの{ $game }のセーブデータです。Rensaが読めるのはSame GameのセーブデータとゲームIDです
read-saved-moves = 保存された手は除外したので、これは開始時の盤面です
read-id-seed = マスの情報がありません。乱数シードは使えないので、ゲームIDをコピーしてください
read-id-gaps = この盤面の隙間は、Tathamのゲームでは1手目の後に詰められるため、Rensaでは別の問題になってしまいます
read-id-short = { $size }の盤面は{ $cells }マスですが、{ $found }マスしかありません
read-id-number = { $word }ではなく、0～{ $most }の数が必要です
read-after-last-cell = 最後のマスのあとに{ $word }があります

## Vexed packs.

read-android-line = title;rows;par の形で書いてください
read-android-par = parには手数を整数で書きます
read-android-ragged = この行の幅が、最初の行の{ $width }と違います
read-android-letter = { $letter }は a～h、X、. のどれでもありません
read-ini-repeated = この問題には{ $name }が2つあります
read-ini-no-board = この問題には盤面がありません
read-ini-line = { $line }ではなく、[Level]かkey=valueが必要です
read-ini-no-level = 問題集に[Level]セクションがありません
read-ini-keys = { $key }などの不明なキーは除外しました
read-vexed-solution = { $name }：解は除外しました（{ $cause }）
read-vexed-rows = Vexedの盤面は / で区切った{ $rows }行です
read-vexed-width = この行の合計が{ $width }マスになりません
read-vexed-letter = { $letter }は a～h、~、壁の数のどれでもありません
read-vexed-move = { $number }手目の{ $text }は、大文字を1つ含むマスの指定ではありません
read-vxl-shorter = 5番目の欄にある短い解（{ $count }個）は読み込みません
read-vxl-line = number;title;board;solution の形で書いてください

## Panel Attack.

read-panel-values = ファイルの値が多すぎます：{ $limit }
read-panel-none =
    { $why ->
        [none] Rensaでプレイできるパズルがありません
       *[other] Rensaでプレイできるパズルがありません。{ $why }
    }
read-panel-puzzle = { $set }のパズル{ $number }
read-panel-descriptions = 問題集には、内側のセットの説明（{ $count }個）を入れる場所がありません
read-panel-floats = { $name }：浮いているパネルがあり、ゲームでは落ちないかもしれません
read-panel-kind = Rensaは{ $kind }のパズルに対応していません
read-panel-garbage = Rensaはおじゃまパネルに対応していません
read-panel-moves = "Moves"は1以上が必要です
read-panel-digit = 盤面の{ $digit }はパネルではありません
read-panel-tall = { $size }の盤面より上にパネルがあります
read-panel-version = バージョン{ $version }は、Rensaが読める最新の{ $newest }より新しいものです

## Tiled maps.

read-tiled-pack = プロパティ{ $prefix }{ $field }がJSONオブジェクトではありません
read-tiled-rules = マップにはMayanなどを値とするプロパティ{ $prefix }rulesが必要です
read-tiled-properties = マップのプロパティ：{ $cause }
read-tiled-property = プロパティ{ $name }：{ $cause }
read-tiled-infinite = 無限マップです。プロパティでInfiniteをオフにしてください
read-tiled-orientation = マップの向きが{ $name }です。Rensaで扱えるのは直交 (orthogonal) マップだけです
read-tiled-offset = レイヤー{ $name }にオフセットがあります。0に戻して、代わりにタイルを動かしてください
read-tiled-compression = { $name }で圧縮されたタイルは展開できません
read-tiled-xml = XMLに誤りがあります: { $cause }
read-tiled-attribute = { $name }を{ $text }にはできません
read-tiled-depth = グループの入れ子が上限の{ $limit }段を超えています
read-tiled-count = レイヤー{ $name }のタイル番号が{ $width } × { $height }個ではありません
read-tiled-board = マップには{ $name }という名前の表示中のタイルレイヤーがちょうど1つ必要です
read-tiled-layer = レイヤー{ $name }は除かれました。意図どおりなら、非表示にするかプロパティ{ $property }を付けてください
read-tiled-value = プロパティ{ $name }は単純な値ではないため、除外しました
read-tiled-tile = レイヤー{ $name }の{ $x }, { $y }のタイル{ $cause }
    .no-set = はどのタイルセットにもありません
    .external = は{ $file }のものですが、読み込めません: { $cause }
    .missing = マップのそばにそのファイルがありません
    .no-letter = には、Rなどの文字を持つプロパティ{ $name }が必要です
    .stray = はピースです。ピースは盤面のレイヤーに置いてください

## Share links.

read-link-short = この短縮URLには問題そのものが含まれておらず、Rensaはネットワークから何も取得しません。ブラウザーで開き、シミュレーターの完全なURLをコピーしてください
read-link-unknown = Rensaはこの形式のURLを知らず、ネットワークからは何も取得しません。ページに問題があれば、そこでシミュレーターへのリンクを探してください
read-link-numbered = URL { $number }：{ $cause }
read-link-entry = 項目{ $number }：{ $cause }
read-link-entries = { $limit }
read-link-no-query = 盤面を含むqueryがありません
read-link-long = URLが上限の{ $limit }文字を超えています
read-link-repeated = URLに{ $key }が複数あります
read-link-letter = 盤面の{ $letter }はピースではありません
read-link-cells = 盤面が{ $cells }マスあり、{ $size }に収まりません
read-link-digit = { $digit }はこのURLでは使えません
read-link-cut-short = 最後のツモが途中で切れています
read-link-two-cells = 盤面の{ $digit }は2マスの組として読めません
read-link-sum = 盤面の合計が{ $count }マスになりません
read-link-joined-goal = Rensaは、「すべて消す」と連鎖以外を組み合わせたクリア条件に対応していません
read-link-garbage-goal = クリア条件がおじゃまぷよの連結を求めていますが、おじゃまぷよは連結しません
read-link-goal = { $text }はRensaの知らないクリア条件です
read-link-after-goal = クリア条件のあとに{ $text }があります
read-link-third-part = URLの3つ目の部分{ $text }は除外しました
read-link-stray = クリア条件のあとの{ $text }は除外しました
read-link-point-pieces = 得点ぷよと太陽ぷよはおじゃまぷよにしました。消え方は同じですが、得点にはなりません
read-link-spinning = Rensaは大回転に対応していません
read-link-water = Rensaは水中に対応していません
read-link-not-tsu = 盤面が、通ルールの 0_ や t_ で始まっていません
read-link-step = { $number }番目のツモ（{ $text }）は、組ぷよ、置き方、おじゃまぷよの落下のどれでもありません
read-link-step-off = { $number }番目のツモが盤面の外に置かれています
read-link-step-colours = { $number }番目のツモは色の組ではありません
read-link-step-gap = { $number }番目のツモは{ $played }に置かれていますが、その前に置かれていないツモがあるため、以降の置き方は除外しました
read-link-no-goal = URLにクリア条件がないため、全消しを条件にしました

## What a format cannot hold.

unfit-only-read = この形式は読み込み専用です
unfit-no-levels = 問題がありません
unfit-some-levels = 保存できない問題があります
unfit-games = { $games }の問題専用です
unfit-size = { $size }の盤面が必要です
unfit-size-within = { $size }以内の盤面が必要です
unfit-nexus-size = 3～16列で、見える段が26段以下の盤面が必要です
unfit-move-count = 手数の指定が必要です
unfit-piece = { $piece }を表せません
unfit-floating = 浮いたピースを表せません
unfit-colours = { $count }色までしか使えません
unfit-one-level = 保存できるのは1問だけです（{ $count }問あります）
unfit-many-levels = 保存できるのは{ $limit }問までです
unfit-in-level = { $cause }（問題{ $number }）
unfit-property-name = プロパティ名{ $name }は予約されています
unfit-garbage-goal = おじゃまぷよの連結を求めるクリア条件を表せません
unfit-this-goal = クリア条件「{ $goal }」を表せません
unfit-goal = このクリア条件を表せません
unfit-high-goal = クリア条件の数は63までです
unfit-drops = おじゃまぷよの落下を表せません
unfit-hard-drops = 固ぷよの落下を表せません
unfit-uneven-drops = おじゃまぷよの落下は、5段までの均等なものしか表せません
unfit-clears-itself = ひとりでに全消しになる盤面からは始められません
unfit-settled =
    { $floating ->
        [yes] ゲーム側は浮いたピースを落とさないため、落ち着いたあとの盤面を書き出します
       *[no] ゲーム側はそろっているピースを消さないため、落ち着いたあとの盤面を書き出します
    }
unfit-closed-up = ゲームでは空の列が1手動かした後にしか詰められないため、詰めた盤面を書き出します
unfit-walled-in = 盤面を端から離し、壁で囲みます
unfit-hazard = { $hazard }。壁を置く余地もありません
    .bottom = 最下段でそろうとゲームが止まります
    .left = 左端の列ではピースが落ちません
    .top = 最上段からはピースが落ちません
unfit-timing = 実際のPanel Attackでは先に着地したパネルから消えるため、{ $number }手目は結果が変わることがあります

## What an export leaves out. $field is a field of the level file.

loss-field =
    { $field ->
        [title] タイトル
        [author] 作者
        [notes] メモ
        [rules] ルール
        [size] 盤面のサイズ
        [board] マスの内容
        [goal] クリア条件
        [moves] 手数制限
        [idle_swaps] 同色の入れ替えの禁止
        [queue] ツモ
        [solution] 解
        [pieces] ピースの見た目
        [colours] 色の選び方
        [id] ID
        [tags] タグ
        [properties] プロパティ
        [sprites] スプライト
        [variations] 変化手順
        [annotations] 注釈
        [more_goals] 追加のクリア条件
        [pins] ピン
        [ice] 氷
        [tiles] タイル
        [refill] 補充
       *[other] { $field }
    }
loss-of-pack = 問題集の{ loss-field }
loss-of-level = { loss-field }
    .all = すべての問題の{ loss-field }
    .one = 問題{ $first }の{ loss-field }
    .two = 問題{ $first }と{ $second }の{ loss-field }
    .many = 問題{ $first }、{ $second }ほか{ $more }問の{ loss-field }
export-would-lose = { $count }問が失われます
    .comments = コメントが失われます
    .unread = 読み込めないため、中の問題が失われるおそれがあります
read-merge-conflict = ここから始まるマージの競合が解決されていません
