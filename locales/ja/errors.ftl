### Why a move or a level is refused. Each is a clause, with no full stop.

move-unplayable = { $number }手目の{ $played }は指せません（{ $cause }）
move-goal-met = すでにクリアしています
move-lost = すでにゲームオーバーです
move-none-left = 手数が残っていません
move-wrong-kind = このゲームにその操作はありません
move-off-board = 盤面の外に出ます
move-empty = { $cell }に{ -piece }がありません
move-wall = { $cell }は壁です
move-filled = { -piece }は空きマスにしか動かせず、{ $cell }は埋まっています
move-locked = { $cell }の{ -piece }はピンか氷で固定されています
move-no-match = そろう手しか指せませんが、この手では何もそろいません
move-no-group = { $cell }の{ -piece }はタップできるかたまりに入っていません
move-idle = この問題では同じ{ -piece }同士を入れ替えられません
move-unreachable = 組ぷよがそこまで届きません

limit-moves = { $count }手は上限の{ $limit }手を超えています
limit-pairs = ツモ{ $count }組は上限の{ $limit }組を超えています
limit-drops = おじゃまぷよの落下{ $count }回は上限の{ $limit }回を超えています
limit-match-size = 消えるのに必要な個数は2～{ $limit }個です（{ $count }個は指定できません）
conflict-lone-match = 1個でそろうルールには、タップを待つ設定が必要です
limit-hidden-rows = 幽霊段は{ $limit }段未満にしてください（{ $count }段は指定できません）
limit-garbage-counts = ツモの{ $step }番目には、{ $width }列それぞれに0～{ $limit }の個数が必要です
limit-tags = タグ{ $count }個は上限の{ $limit }個を超えています
limit-properties = プロパティ{ $count }個は上限の{ $limit }個を超えています
limit-goals = クリア条件{ $count }個は上限の{ $limit }個を超えています
limit-more-goals = 追加のクリア条件には最初の`goal`が必要で、どれもFreeにはできません
limit-refill-width = 補充は{ $columns }列ですが、盤面は{ $width }列です
limit-dispensers = 供給の設定{ $count }個は上限の{ $limit }個を超えています
limit-dispenser = 供給できるのは $ & @ * H X のどれかで、`Every`は1以上です
limit-refill-height = 1列の補充{ $count }個は上限の{ $limit }個を超えています
limit-refill-wall = 壁は動かないため、補充には入れられません
limit-of = { $what }（{ $count }）が上限の{ $limit }を超えています
    .variations = 変化手順の数
    .annotations = 注釈の数
    .moves = 手数
    .caption = キャプションの文字数
    .marks = 1コマのマークの数
    .label = ラベルの文字数
limit-repeated-annotation = 同じコマに注釈が2つあります。マークを1つの注釈にまとめてください

## Pictures that cannot be read.

bitmap-unknown-format = PNG、JPEG、WebP、GIF、BMPのどれでもありません
bitmap-too-large = { $width } × { $height }ピクセルは上限の{ $millions }メガピクセルを超えています
bitmap-damaged = 画像が壊れているか、途中で切れています：{ $cause }

sheet-missing = スプライトシート{ $path }がないため、ピースは通常の絵で表示します
sheet-absolute = スプライトシート{ $path }は使われません。パスは問題ファイルのフォルダーからの相対パスにしてください
sheet-unreadable = スプライトシート{ $path }を読み込めません：{ $cause }
sheet-no-such-sprite = { $piece }のスプライトは{ $sprite }番ですが、シートには{ $count }個しかありません（0から数えます）
sheet-no-sheet = ピースにスプライトが指定されていますが、問題集にスプライトシートがありません

## Rules that make no sense together.

conflict-diagonal-groups = 斜めが使えるのは並びで消す場合だけで、このルールは連結で消します
conflict-waiting-without-taps = そろってもタップするまで消えない設定ですが、操作がタップではないため何も消せません
conflict-nothing-to-tap = 2個の連結がひとりでに消えるため、タップするものが残りません
conflict-must-match-without-swaps = そろう手だけに制限できるのは、入れ替えかスライドだけです

## Pictures that cannot be made, and screenshots that cannot be read.

picture-no-such-frame = コマ{ $asked }はありません。この手順のコマは0～{ $last }です
picture-no-levels = 描く問題がありません
picture-too-large = { $width } × { $height }ピクセルは大きすぎます。倍率を下げるか、問題を減らしてください
picture-too-many-cells = 盤面の合計が上限の{ $limit }マスを超えています。問題を減らしてください
picture-cancelled = 書き出しを中止しました

picture-no-board = 画像の中に盤面が見つかりませんでした
picture-outside = 範囲が画像（{ $width } × { $height }ピクセル）の外にはみ出しています
picture-cells-too-small = マスの幅が{ $least }ピクセル未満になります

## Files of attempts.

bad-attempts-other-file = テストプレイで保存した挑戦の記録ではありません
bad-attempts-newer = バージョン{ $version }には新しいRensaが必要です。このRensaが読めるのはバージョン{ $newest }です
bad-attempts-out-of-range = 問題{ $level }の時間がありえない値か、手順が上限の{ $limit }手を超えています

## Sequences and queues that were typed.

bad-sequence-empty = 番号か、RRGBのような出だしの色、またはAABCのようなパターンを入力してください
bad-sequence-number = ツモの番号は1～{ $last }です
bad-sequence-colour = { $letter }は色（R G B Y P）ではありません。パターンならAABCのようにAを含めます
bad-sequence-pattern-letter = ツモは4色なので、パターンに使えるのはA、B、C、Dです（{ $letter }は使えません）
bad-sequence-length = 出だしは2個ずつ、1～{ $most }組で指定します

bad-queue-letter = { $step }番目の{ $letter }は、色でも?でもありません
bad-queue-half-pair = { $step }番目は組ぷよの片方しかありません
bad-queue-drop = { $step }番目はおじゃまぷよの落下として読めません：{ $cause }
bad-queue-too-long = ツモは{ $limit }組まで、おじゃまぷよの落下も同じ回数までです

bad-step = ツモには"RG"のような色の組か、"* 0 1 0 0 0 1"のように列ごとに0～{ $limit }の個数を並べたおじゃまぷよの落下を書きます
