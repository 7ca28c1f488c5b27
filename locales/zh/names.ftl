### Colours, pieces, goals and moves: the words that other messages take as arguments.

list-comma = 、
list-and = 和
list-or = 或
list-sentences = { "" }
cell =
    { $players ->
        [yes] 第{ $x }列第{ $y }行
       *[no] ({ $x }, { $y })
    }

colour-red = 红色
colour-green = 绿色
colour-blue = 蓝色
colour-yellow = 黄色
colour-purple = 紫色
colour-orange = 橙色
colour-cyan = 青色
colour-magenta = 品红色
colour-lime = 黄绿色
colour-teal = 蓝绿色
colour-white = 白色
colour-brown = 棕色

piece-garbage = 干扰噗哟
piece-hard-garbage = 硬噗哟
piece-iron = 铁噗哟
layer-pin = 钉子
layer-ice = 冰块
layer-tile = 地砖
piece-wall = 墙
piece-random = 随机
piece-flat-stripe = { $colour }横条纹
piece-upright-stripe = { $colour }竖条纹
piece-wrapped = { $colour }包装块
piece-bomb = 彩色炸弹
piece-charge = 待爆包装块
piece-blocker = { piece-blocker-kind }（{ $hits }层）
piece-blocker-kind =
    { $falls ->
        [yes] 可下落障碍
       *[no] 障碍
    }
piece-ingredient = 食材
layer-jam = 果酱
layer-hole = 空洞
layer-spawner = 生成口
layer-dispenser = 投放口
layer-exit = 出口
layer-portal-in = 传送入口
layer-portal-out = 传送出口
frame-random = 随机方块确定颜色
frame-shuffle = 洗牌

game-puyo = 噗哟
game-mayan = 玛雅
game-tsu = 噗哟通
game-vexed = Vexed
game-panel = 花仙子
game-same-game = 同色消除
game-match3 = 三消
game-casual = 休闲三消
game-custom = 自定义

matching-groups = { $least }个相连
matching-lines = { $least }个成线

# $digit times ten to the $power, which is at least 6.
number-approximate =
    { $power ->
        [6] { $digit }00万
        [7] { $digit }000万
        [8] { $digit }亿
        [9] { $digit }0亿
        [10] { $digit }00亿
        [11] { $digit }000亿
        [12] { $digit }万亿
       *[other] { $digit }×10^{ $power }
    }
count-links = { $count }连锁
count-moves = { $count }步

move-limit-exactly = 恰好{ $moves }步
move-limit-at-most = 最多{ $moves }步
move-limit-any = 步数不限

occasion-start = 开始
occasion-link = 第{ $link }连锁
occasion-move = 第{ $moves }步
occasion-move-link = 第{ $moves }步第{ $link }连锁

## A goal is an instruction. $exact is yes or no, and $target is none, a colour or a target.

target-colour =
    { GAME() ->
        [puyo] { $colour }噗哟
       *[other] { $colour }
    }
target-colours = 彩色{ -piece }
target-garbage = 干扰噗哟
target-blockers = 障碍
target-ingredients = 食材
target-stripes = 条纹块
target-wrapped = 包装块
target-bombs = 彩色炸弹
goal-collect = 收集{ goal-number }个{ $target }
goal-number =
    { $exact ->
        [yes] 恰好{ $count }
       *[no] 至少{ $count }
    }
goal-kind =
    { $target ->
        [none] { -piece }
       *[other] { $target }
    }
goal-colours = { goal-number }种颜色
goal-links = { goal-number }连锁
goal-clear =
    { $target ->
        [none] 全消
       *[other] 消除所有{ $target }
    }
goal-free = 自由游玩
goal-score = 得到{ goal-number }分
goal-clear-layer = 消除所有{ $layer }
goal-chain = 打出{ goal-links }
goal-chain-clear = { goal-chain }并{ goal-clear }
goal-colours-at-once = 同时消除{ goal-colours }
goal-count-at-once = 同时消除{ goal-number }个{ goal-kind }
goal-groups-at-once = 同时消除{ goal-number }处{ goal-kind }
goal-group-size = 把{ goal-number }个{ goal-kind }连在一起消除
goal-colours-total = 累计消除{ goal-colours }
goal-count-total = 累计消除{ goal-number }个{ goal-kind }

## A clause as a label, and as a sentence.

capitalised = { $text }
sentence = { $text }。

## Directions and formats.

side-up = 上
side-right = 右
side-down = 下
side-left = 左
format-ron = Rensa关卡文件
format-text = 纯文本盘面
format-puyo = 噗哟竞赛输入
format-mayan = 玛雅竞赛输入
format-vexed = Vexed关卡包 (.{ $extension })
format-panel = Panel Attack谜题
format-json = JSON（通用于各引擎）
format-tiled = Tiled地图
format-csv = CSV网格
format-tatham = Tatham的Same Game ID
format-link = { $site }链接
goals-and = ，并且
