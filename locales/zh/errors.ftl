### Why a move or a level is refused. Each is a clause, with no full stop.

move-unplayable = 第{ $number }步{ $played }无法执行（{ $cause }）
move-goal-met = 已经过关
move-lost = 游戏已经失败
move-none-left = 没有剩余步数
move-wrong-kind = 这个游戏没有这种操作
move-off-board = 超出了盘面
move-empty = { $cell }处没有{ -piece }
move-wall = { $cell }处是墙
move-filled = { -piece }只能滑入空格，而{ $cell }已被占用
move-locked = { $cell }处的{ -piece }被钉子或冰块固定住了
move-no-match = 每一步都必须形成消除，而这一步没有
move-no-group = { $cell }处的{ -piece }不属于可点击的连块
move-idle = 本关禁止交换两个相同的{ -piece }
move-unreachable = 这一组到不了那里

limit-moves = { $count }步超过了上限{ $limit }步
limit-pairs = { $count }组配牌超过了上限{ $limit }组
limit-drops = { $count }次干扰噗哟掉落超过了上限{ $limit }次
limit-match-size = 消除所需个数应为2至{ $limit }，不能是{ $count }
conflict-lone-match = 单个方块的消除必须等待点击
limit-hidden-rows = 隐藏行必须少于{ $limit }行，不能是{ $count }行
limit-garbage-counts = 配牌第{ $step }项需要为{ $width }列各指定一个0至{ $limit }的数量
limit-tags = { $count }个标签超过了上限{ $limit }个
limit-properties = { $count }个属性超过了上限{ $limit }个
limit-goals = { $count }个过关条件超过了上限{ $limit }个
limit-more-goals = 追加过关条件需要先有`goal`，且都不能是Free
limit-refill-width = 补充有{ $columns }列，但盘面有{ $width }列
limit-dispensers = { $count }个投放设置超过了{ $limit }个的上限
limit-dispenser = 投放物须为 $ & @ * H X 之一，`Every`须不小于1
limit-refill-height = 一列补充{ $count }个方块超过了上限{ $limit }个
limit-refill-wall = 墙不会移动，不能放进补充
limit-of = { $what }为{ $count }，超过了上限{ $limit }
    .variations = 变化数
    .annotations = 注释数
    .moves = 步数
    .caption = 说明文字的字数
    .marks = 一帧的标记数
    .label = 标注的字数
limit-repeated-annotation = 同一帧上有两条注释，请把标记合并为一条

## Pictures that cannot be read.

bitmap-unknown-format = 它不是PNG、JPEG、WebP、GIF或BMP
bitmap-too-large = { $width } × { $height }像素超过了上限{ $millions }百万像素
bitmap-damaged = 图片已损坏或不完整：{ $cause }

sheet-missing = 找不到精灵图{ $path }，方块将按默认样式绘制
sheet-absolute = 未使用精灵图{ $path }：其路径必须从关卡文件所在的文件夹算起
sheet-unreadable = 无法读取精灵图{ $path }：{ $cause }
sheet-no-such-sprite = { $piece }使用第{ $sprite }号精灵，但精灵图只有{ $count }个（从0开始计数）
sheet-no-sheet = 方块指定了精灵，但关卡包没有指定精灵图

## Rules that make no sense together.

conflict-diagonal-groups = 只有连线才能是斜向的，而这些规则按相连消除
conflict-waiting-without-taps = 凑齐后要点击才消除，但操作不是点击，所以什么都消不掉
conflict-nothing-to-tap = 2个相连就会自动消除，不会留下可点击的方块
conflict-must-match-without-swaps = 只有交换或滑动才能要求必须形成消除

## Pictures that cannot be made, and screenshots that cannot be read.

picture-no-such-frame = 没有第{ $asked }帧；这种走法的帧是0至{ $last }
picture-no-levels = 没有可绘制的关卡
picture-too-large = { $width } × { $height }像素太大，请缩小比例或减少关卡
picture-too-many-cells = 盘面合计超过了上限{ $limit }格，请减少关卡
picture-cancelled = 导出已取消

picture-no-board = 图片中没有找到盘面
picture-outside = 矩形超出了图片（{ $width } × { $height }像素）
picture-cells-too-small = 格子的宽度会小于{ $least }像素

## Files of attempts.

bad-attempts-other-file = 它不是测试游玩所保存的尝试记录文件
bad-attempts-newer = 版本{ $version }需要更新的Rensa；当前可读取版本{ $newest }
bad-attempts-out-of-range = 第{ $level }关的用时不合理，或走法超过了上限{ $limit }步

## Sequences and queues that were typed.

bad-sequence-empty = 请输入编号、RRGB这样的开局颜色或AABC这样的模式
bad-sequence-number = 配牌编号是1至{ $last }
bad-sequence-colour = { $letter }不是颜色R G B Y P之一；模式中要有A，如AABC
bad-sequence-pattern-letter = 配牌有四种颜色，所以模式只用A、B、C、D，不能用{ $letter }
bad-sequence-length = 开局应为1至{ $most }个完整的组

bad-queue-letter = 第{ $step }项的{ $letter }既不是颜色也不是?
bad-queue-half-pair = 第{ $step }项只有半组
bad-queue-drop = 第{ $step }项不是干扰噗哟掉落：{ $cause }
bad-queue-too-long = 配牌最多{ $limit }组，干扰噗哟掉落也最多这么多次

bad-step = 配牌的一项是"RG"这样的一组颜色，或"* 0 1 0 0 0 1"这样为每列给出0至{ $limit }个的干扰噗哟掉落
