### Why a file or a link cannot be read or written, and what was assumed or left out. Each is a clause,
### with no full stop. What a format cannot hold follows its name: "ips has no such goal".

read-of = { $name }：{ $cause }
read-at = 第{ $line }行第{ $column }列：{ $cause }
read-level =
    { $title ->
        [none] 第{ $number }关
       *[other] 第{ $number }关 { $title }
    }
read-too-large = 超过了{ $limit } MB的上限
read-not-text = 它不是文本文件，或是不带BOM的UTF-16
read-picture = 这是图片；`rensa convert`和窗口可以从PNG、JPEG、WebP、GIF或BMP中读取盘面
read-foreign-json = 这是JSON，但不是关卡文件、Tiled地图或Panel Attack文件；要读取其中的行，请用--lines指定
read-foreign-markup = 这是XML或HTML，其中没有Rensa能读取的地图或链接
read-foreign-script = 这像是脚本或源代码，其中没有盘面的行
read-json-comment = JSON不能有注释，请将其删除
read-in-encoding = { $encoding }，编码可能不对，请另存为UTF-8：{ $cause }
read-empty = 内容是空的
read-bad-bytes = 部分字节不是有效的{ $name }，已被替换
read-not-unicode = 文本不是Unicode，已按{ $name }读取
read-no-maps = 这是文件夹，其中没有Tiled地图（.tmx或.tmj）
read-inner-maps = 文件夹{ $name }中的地图已略去；请单独打开该文件夹
read-bad-solution = { $name }：已存解中，{ $error }
read-too-many-levels = 超过了上限{ $limit }关
read-left-out = 已略去（{ $cause }）

## Level files.

read-expected-name = 这里应为名称，如`rules: Mayan`或`moves: Exactly(3)`
read-field-missing = 缺少字段`{ $field }`
read-field-repeated = 字段`{ $field }`重复
read-trailing = 结尾之后还有内容；一个文件只能有一个Level(…)或一个Pack(…)
read-blank-in-row = { $name }：第{ $row }行的空格不算格子，所以盘面宽{ $width }；空格子请写作 .
read-mark-off-board = { $name }：{ $cell }处的标记在盘面之外，不会绘制
read-idle-layer = { $name }：`{ $layer }`标记的格子{ $cell }是空的或是墙，不起作用
read-size-differs = 大小是{ $size }，但写出的行是{ $rows }
read-no-rows = 盘面没有任何行
read-wide-drop = 这次干扰噗哟掉落超过了上限{ $limit }列
read-long-list = 此列表超过了上限{ $limit }项（{ $noun }）
read-key-repeated = { $key }重复
read-version-zero = 没有版本0
read-version-newer = 版本{ $version }需要更新的Rensa；当前最高可读取版本{ $newest }
read-no-piece = { $letter }不是方块；请使用 . # * H X ? @ % & $ 或颜色 R G B Y P O C M L T W N
read-too-wide = 盘面超过了上限{ $limit }列
read-too-tall = 盘面超过了上限{ $limit }行
read-empty-row = 这一行没有格子
read-no-cells = 没有格子
read-ragged = 这一行宽{ $width }，但第一行宽{ $expected }
read-layer-too-tall = `{ $name }`有{ $rows }行，但盘面是{ $size }
read-layer-ragged = `{ $name }`有一行宽{ $width }，但盘面是{ $size }
read-two-locks = 格子{ $cell }同时有钉子和冰块，只能有一种
read-layer-letter = 不能用{ $letter }：有这一层的格子写 #，没有的写 .
read-layer-hits = `{ $name }`在{ $cell }处有数字，但只有冰、果酱和地砖可以有多层
read-detail-letter = { $letter }无效：特殊方块用 - | +，层数用数字，其余用 .
read-detail-misplaced = `{ $name }`在{ $cell }处有{ $letter }；特殊方块需要该处是彩色方块，数字需要该处是 % 或 &
read-spawn-letter = { $letter }不是颜色；`spawn`使用 R G B Y P O C M L T W N，按权重重复书写
read-refill-lists = `refill`需要为{ $width }列各写一个列表，现在是{ $lists }个；没有补充的列写 ""
read-refill-letter = { $letter }不能用于补充；请使用 * H X 或颜色 R G B Y P O C M L T W N
read-many-letters = 超过了上限{ $limit }个字母
read-ghost = 虚影应为盘面上的一个字母，如"R"
read-tile-side = 图块的边长应为1至{ $limit }像素，不能是{ $pixels }
read-piece-key = { $text }不是方块；请使用它在盘面上的字母，如"R"
read-hex-colour = { $text }不是颜色；请写六位数，如"#ff8800"
read-size = { $width } × { $height }的盘面超出了1 × 1至{ $limit } × { $limit }的范围
read-rows-letter = 第{ $row }行第{ $column }个字符{ $letter }不是方块；请使用 . # * H X 或颜色 R G B Y P O C M L T W N
read-rows-ragged = 第{ $row }行有{ $width }格，但第一行有{ $expected }格

## Typed boards.

read-game-guessed = 纯文本盘面没有指定游戏，已按{ $game }打开
read-typed-too-large = { $cause }；文本盘面的上限是{ $limit } MB
read-unknown-symbol = { $letter }不是方块；请使用 . # * H X 或颜色 R G B Y P O C M L T W N，或用--legend指定含义
read-unknown = 以{ $start }开头的内容不是Rensa能读取的关卡文件、关卡包、分享链接或盘面
read-guess = { $symbol }当作{ $meaning }
read-guesses = 已把{ $list }；这只是猜测，可用--legend更改
read-blank = 空格
read-margin = 各行的边距
read-either = { $symbol }可能是{ $one }，也可能是{ $other }
read-row-or-text = { $line }可能是盘面的一行，也可能是盘面旁的文字
read-needs-legend = { $cause }；请用--legend '{ $one }'或--legend '{ $other }'指明
read-needs-lines = { $cause }；请用--lines指定盘面的行，例如--lines 2-5
read-uneven = 这一行宽{ $width }，其他行宽{ $expected }；如果它不是盘面的行，请用--lines指定盘面的行
read-long-cell = { $text }不是方块；一个格子是一个符号，或-9到99的数
read-emoji =
    { $colour ->
        [red] 红
        [green] 绿
        [blue] 蓝
        [yellow] 黄
        [purple] 紫
        [orange] 橙
        [brown] 棕
        [black] 黑
       *[white] 白
    }色{ $shape ->
        [square] 方块
        [circle] 圆圈
       *[heart] 爱心
    }
read-means-empty = 空格子
read-means-skip = 非格子
read-text-left-out = 盘面旁的文字已略去：{ $line }
read-several-boards = 行间的空隙被当作另一个盘面的开始
read-rows-apart = 彼此隔开的行被当作一个盘面

## Contests, and Tatham's game IDs.

read-contest-size = 竞赛的盘面是{ $expected }，而这个是{ $size }
read-contest-piece = 竞赛只有 R G B Y P，而格子{ $cell }是{ $letter }
read-missing = 缺少{ $wanted }
read-expected = 应为{ $wanted }，而不是{ $word }
    .moves = 步数
    .colour = 颜色或结束第{ $x }列的0
read-contest-colour = 颜色{ $number }超过了上限{ $most }
read-contest-column = 一列最多{ $count }个方块，然后以0结束
read-after-last-column = 最后一列之后还有{ $word }
read-id-start = 游戏ID应以大小开头，如 15x10c3s2:
read-other-save = 这是Simon Tatham的{ $game }的存档；Rensa能读取Same Game的存档和游戏ID
read-saved-moves = 已略去保存的步骤，所以这是开局的盘面
read-id-seed = 其中没有格子；随机种子不行，请复制游戏ID
read-id-gaps = 此盘面的空隙在Tatham的游戏中要到第1步之后才合拢，在Rensa中会变成另一道题
read-id-short = { $size }的盘面有{ $cells }格，而不是{ $found }格
read-id-number = 应为0至{ $most }的数字，而不是{ $word }
read-after-last-cell = 最后一格之后还有{ $word }

## Vexed packs.

read-android-line = 应为 title;rows;par 的形式
read-android-par = par应为整数步数
read-android-ragged = 这一行的宽度与第一行的{ $width }不同
read-android-letter = { $letter }不是 a 至 h、X 或 .
read-ini-repeated = 本关有两个{ $name }
read-ini-no-board = 本关没有盘面
read-ini-line = 应为[Level]或key=value，而不是{ $line }
read-ini-no-level = 关卡包中没有[Level]节
read-ini-keys = 已略去未知的键，第一个是{ $key }
read-vexed-solution = { $name }：已略去解（{ $cause }）
read-vexed-rows = Vexed盘面有{ $rows }行，以 / 分隔
read-vexed-width = 这一行加起来不是{ $width }格
read-vexed-letter = { $letter }不是 a 至 h、~ 或墙的数量
read-vexed-move = 第{ $number }步{ $text }不是带一个大写字母的格子
read-vxl-shorter = 不读取第5栏中较短的解（共{ $count }个）
read-vxl-line = 应为 number;title;board;solution 的形式

## Panel Attack.

read-panel-values = 文件中的值太多：{ $limit }
read-panel-none =
    { $why ->
        [none] 没有Rensa能玩的谜题
       *[other] 没有Rensa能玩的谜题；{ $why }
    }
read-panel-puzzle = { $set }的谜题{ $number }
read-panel-descriptions = 关卡包无法保存内层集合的说明（共{ $count }条）
read-panel-floats = { $name }：有方块起始时悬空，游戏里可能不会落下
read-panel-kind = Rensa不支持{ $kind }谜题
read-panel-garbage = Rensa不支持干扰方块
read-panel-moves = "Moves"必须至少为1
read-panel-digit = 盘面中的{ $digit }不是方块
read-panel-tall = 有方块高出了{ $size }的盘面
read-panel-version = 版本{ $version }比Rensa能读取的最新版本{ $newest }还新

## Tiled maps.

read-tiled-pack = 属性{ $prefix }{ $field }不是JSON对象
read-tiled-rules = 地图需要属性{ $prefix }rules，例如Mayan
read-tiled-properties = 地图属性中：{ $cause }
read-tiled-property = 属性{ $name }中：{ $cause }
read-tiled-infinite = 地图是无限的；请在属性中取消勾选Infinite
read-tiled-orientation = 地图方向是{ $name }，而Rensa只支持正交（orthogonal）地图
read-tiled-offset = 图层{ $name }有偏移；请将其设为0，改为移动图块
read-tiled-compression = Rensa无法解开以{ $name }压缩的图块
read-tiled-xml = XML有误：{ $cause }
read-tiled-attribute = { $name }不能是{ $text }
read-tiled-depth = 图层组的嵌套超过了{ $limit }层的上限
read-tiled-count = 图层{ $name }的图块编号不是{ $width } × { $height }个
read-tiled-board = 地图需要恰好一个名为{ $name }的可见图块层
read-tiled-layer = 图层{ $name }已略去；若有意如此，请隐藏它或为它添加属性{ $property }
read-tiled-value = 属性{ $name }不是简单值，已略去
read-tiled-tile = 图层{ $name }中位于{ $x }, { $y }的图块{ $cause }
    .no-set = 不属于任何图块集
    .external = 来自{ $file }，但无法读取：{ $cause }
    .missing = 地图旁边没有这个文件
    .no-letter = 需要一个值为字母（如R）的属性{ $name }
    .stray = 是方块，应放在盘面的图层里

## Share links.

read-link-short = 这个短链接本身不含谜题，而Rensa不会从网络获取任何内容；请在浏览器中打开它，再复制模拟器的完整链接
read-link-unknown = Rensa不认识这种形式的谜题链接，也不会从网络获取任何内容；如果页面上有谜题，请在那里找模拟器的链接
read-link-numbered = 链接{ $number }：{ $cause }
read-link-entry = 条目{ $number }：{ $cause }
read-link-entries = { $limit }
read-link-no-query = 没有包含盘面的query
read-link-long = 链接超过了上限{ $limit }个字符
read-link-repeated = 链接中有多个{ $key }
read-link-letter = 盘面中的{ $letter }不是方块
read-link-cells = 盘面有{ $cells }格，{ $size }放不下
read-link-digit = { $digit }在这个链接中没有含义
read-link-cut-short = 最后一项配牌不完整
read-link-two-cells = 盘面中的{ $digit }不能表示两个格子
read-link-sum = 盘面加起来不是{ $count }格
read-link-joined-goal = Rensa不支持把全部消除与连锁以外的要求结合的过关条件
read-link-garbage-goal = 过关条件要求干扰噗哟相连，但它们不会相连
read-link-goal = { $text }不是Rensa认识的过关条件
read-link-after-goal = 过关条件之后还有{ $text }
read-link-third-part = 已略去链接的第三部分{ $text }
read-link-stray = 已略去过关条件之后的{ $text }
read-link-point-pieces = 得分噗哟和太阳噗哟已变为干扰噗哟，消除方式相同但不得分
read-link-spinning = Rensa不支持旋转的盘面
read-link-water = Rensa不支持水中的盘面
read-link-not-tsu = 盘面不是以通规则的 0_ 或 t_ 开头
read-link-step = 第{ $number }项（{ $text }）不是一组、落点或干扰噗哟掉落
read-link-step-off = 第{ $number }项落在了盘面之外
read-link-step-colours = 第{ $number }项不是一组颜色
read-link-step-gap = 第{ $number }项落在{ $played }，但它之前有一组没有落点；此后的落点已略去
read-link-no-goal = 链接没有写明过关条件，因此以全消为条件

## What a format cannot hold.

unfit-only-read = 这种格式只能读取
unfit-no-levels = 没有关卡
unfit-some-levels = 无法容纳所有这些关卡
unfit-games = 仅适用于{ $games }关卡
unfit-size = 需要{ $size }的盘面
unfit-size-within = 需要不超过{ $size }的盘面
unfit-nexus-size = 需要3至16列，且可见行不超过26行
unfit-move-count = 需要指定步数
unfit-piece = 无法表示{ $piece }
unfit-floating = 无法表示悬空的方块
unfit-colours = 只有{ $count }种颜色
unfit-one-level = 只能容纳一关，而不是{ $count }关
unfit-many-levels = 最多容纳{ $limit }关
unfit-in-level = { $cause }（第{ $number }关）
unfit-property-name = 属性名{ $name }是保留名称
unfit-garbage-goal = 无法表示关于干扰噗哟相连的过关条件
unfit-this-goal = 无法表示过关条件“{ $goal }”
unfit-goal = 无法表示这种过关条件
unfit-high-goal = 过关条件的数值最大为63
unfit-drops = 无法表示干扰噗哟掉落
unfit-hard-drops = 无法表示硬噗哟掉落
unfit-uneven-drops = 只能表示最多五行的均匀干扰噗哟掉落
unfit-clears-itself = 不能以会自行全消的盘面开始
unfit-settled =
    { $floating ->
        [yes] 游戏不会处理悬空的方块，所以写入的是稳定后的盘面
       *[no] 游戏不会处理已凑齐的方块，所以写入的是稳定后的盘面
    }
unfit-closed-up = 游戏只在走一步之后才合拢空列，因此写入合拢后的盘面
unfit-walled-in = 盘面已移离边缘并用墙围住
unfit-hazard = { $hazard }，而且没有地方加墙
    .bottom = 在最底行消除时游戏会卡死
    .left = 最左列的方块不会下落
    .top = 最顶行的方块不会下落
unfit-timing = 在真正的Panel Attack中先落地的方块先消除，因此第{ $number }步可能有不同的结果

## What an export leaves out. $field is a field of the level file.

loss-field =
    { $field ->
        [title] 标题
        [author] 作者
        [notes] 备注
        [rules] 规则
        [size] 盘面大小
        [board] 格子内容
        [goal] 过关条件
        [moves] 步数限制
        [idle_swaps] 同色交换的禁令
        [queue] 配牌
        [solution] 解
        [pieces] 方块外观
        [colours] 颜色的选择
        [id] ID
        [tags] 标签
        [properties] 属性
        [sprites] 精灵图
        [variations] 变化
        [annotations] 注释
        [more_goals] 追加的过关条件
        [pins] 钉子
        [ice] 冰块
        [tiles] 地砖
        [refill] 补充
       *[other] { $field }
    }
loss-of-pack = 关卡包的{ loss-field }
loss-of-level = { loss-field }
    .all = 每一关的{ loss-field }
    .one = 第{ $first }关的{ loss-field }
    .two = 第{ $first }关和第{ $second }关的{ loss-field }
    .many = 第{ $first }关、第{ $second }关及另外{ $more }关的{ loss-field }
export-would-lose = 其中{ $count }个关卡会丢失
    .comments = 其中的注释会丢失
    .unread = 它无法读取，其中的关卡可能丢失
read-merge-conflict = 从这里开始的合并冲突尚未解决
