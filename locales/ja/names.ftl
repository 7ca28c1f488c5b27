### Colours, pieces, goals and moves: the words that other messages take as arguments.

list-comma = 、
list-and = と
list-or = や
list-sentences = { "" }
cell =
    { $players ->
        [yes] { $x }列目{ $y }段目
       *[no] ({ $x }, { $y })
    }

colour-red = 赤
colour-green = 緑
colour-blue = 青
colour-yellow = 黄
colour-purple = 紫
colour-orange = オレンジ
colour-cyan = 水色
colour-magenta = マゼンタ
colour-lime = 黄緑
colour-teal = 青緑
colour-white = 白
colour-brown = 茶

piece-garbage = おじゃまぷよ
piece-hard-garbage = 固ぷよ
piece-iron = 鉄ぷよ
layer-pin = ピン
layer-ice = 氷
layer-tile = タイル
piece-wall = 壁
piece-random = ランダム
piece-flat-stripe = { $colour }の横ストライプ
piece-upright-stripe = { $colour }の縦ストライプ
piece-wrapped = { $colour }のラッピング
piece-bomb = カラーボム
piece-charge = 爆発前のラッピング
piece-blocker = { piece-blocker-kind }（耐久{ $hits }）
piece-blocker-kind =
    { $falls ->
        [yes] 落ちるブロック
       *[no] ブロック
    }
piece-ingredient = 食材
layer-jam = ジャム
layer-hole = 穴
layer-spawner = 出現口
layer-dispenser = 供給口
layer-exit = 出口
layer-portal-in = ワープ入口
layer-portal-out = ワープ出口
frame-random = ランダムの色が決まる
frame-shuffle = シャッフル

game-puyo = ぷよ
game-mayan = マヤ
game-tsu = ぷよ通
game-vexed = Vexed
game-panel = パネポン
game-same-game = さめがめ
game-match3 = マッチ3
game-casual = カジュアル
game-custom = カスタム

matching-groups = { $least }個の連結
matching-lines = { $least }個の並び

# $digit times ten to the $power, which is at least 6.
number-approximate =
    { $power ->
        [6] { $digit }00万
        [7] { $digit }000万
        [8] { $digit }億
        [9] { $digit }0億
        [10] { $digit }00億
        [11] { $digit }000億
        [12] { $digit }兆
       *[other] { $digit }×10^{ $power }
    }
count-links = { $count }連鎖
count-moves = { $count }手

move-limit-exactly = ちょうど{ $moves }手
move-limit-at-most = { $moves }手以内
move-limit-any = 手数制限なし

occasion-start = 開始
occasion-link = { $link }連鎖目
occasion-move = { $moves }手目
occasion-move-link = { $moves }手目の{ $link }連鎖目

## A goal is an instruction. $exact is yes or no, and $target is none, a colour or a target.

target-colour =
    { GAME() ->
        [puyo] { $colour }ぷよ
       *[other] { $colour }
    }
target-colours = 色{ -piece }
target-garbage = おじゃまぷよ
target-blockers = ブロック
target-ingredients = 食材
target-stripes = ストライプ
target-wrapped = ラッピング
target-bombs = カラーボム
goal-collect = { $target }を{ goal-number }集める
goal-number =
    { $exact ->
        [yes] ちょうど{ $count }個
       *[no] { $count }個以上
    }
goal-kind =
    { $target ->
        [none] { -piece }
       *[other] { $target }
    }
goal-colours =
    { $exact ->
        [yes] ちょうど{ $count }色
       *[no] { $count }色以上
    }
goal-links =
    { $exact ->
        [yes] ちょうど{ $count }連鎖
       *[no] { $count }連鎖以上
    }
# In Puyo, a goal takes the set phrase of Nazo Puyo, where a bare number is exact.
goal-or-more =
    { $exact ->
        [yes] { "" }
       *[no] 以上
    }
goal-places =
    { $exact ->
        [yes] ちょうど{ $count }か所
       *[no] { $count }か所以上
    }
goal-points =
    { $exact ->
        [yes] ちょうど{ $count }点
       *[no] { $count }点以上
    }
goal-clear =
    { GAME() ->
        [puyo] { goal-kind }全て消すべし
       *[other] { $target ->
            [none] 全消しする
           *[other] { $target }をすべて消す
        }
    }
goal-free = 自由にプレイする
goal-score =
    { GAME() ->
        [puyo] { $count }点{ goal-or-more }取るべし
       *[other] { goal-points }を取る
    }
goal-clear-layer =
    { GAME() ->
        [puyo] { $layer }全て消すべし
       *[other] { $layer }をすべて消す
    }
goal-chain =
    { GAME() ->
        [puyo] { $count }連鎖{ goal-or-more }するべし
       *[other] { goal-links }する
    }
goal-chain-clear =
    { GAME() ->
        [puyo] { $count }連鎖{ goal-or-more }＆{ goal-clear }
       *[other] { goal-links }して{ goal-clear }
    }
goal-colours-at-once =
    { GAME() ->
        [puyo] { $count }色{ goal-or-more }同時に消すべし
       *[other] { goal-colours }を同時に消す
    }
goal-count-at-once =
    { GAME() ->
        [puyo] { goal-kind }{ $count }個{ goal-or-more }同時に消すべし
       *[other] { goal-kind }を{ goal-number }同時に消す
    }
goal-groups-at-once =
    { GAME() ->
        [puyo] { goal-kind }{ $count }箇所{ goal-or-more }で同時に消すべし
       *[other] { goal-kind }を{ goal-places }で同時に消す
    }
goal-group-size =
    { GAME() ->
        [puyo] { goal-kind }{ $count }連結{ goal-or-more }で消すべし
       *[other] { goal-kind }を{ goal-number }つなげて消す
    }
goal-colours-total =
    { GAME() ->
        [puyo] { $count }色{ goal-or-more }消すべし
       *[other] 合計で{ goal-colours }を消す
    }
goal-count-total =
    { GAME() ->
        [puyo] { goal-kind }{ $count }個{ goal-or-more }消すべし
       *[other] { goal-kind }を合計で{ goal-number }消す
    }

## A clause as a label, and as a sentence.

capitalised = { $text }
sentence = { $text }。

## Directions and formats.

side-up = 上
side-right = 右
side-down = 下
side-left = 左
format-ron = Rensa問題ファイル
format-text = テキスト盤面
format-puyo = ぷよ（競プロ入力）
format-mayan = マヤ（競プロ入力）
format-vexed = Vexed問題集 (.{ $extension })
format-panel = Panel Attackのパズル
format-json = JSON（エンジン汎用）
format-tiled = Tiledマップ
format-csv = CSVグリッド
format-tatham = Tatham版さめがめのID
format-link = { $site }のURL
goals-and = 、かつ
