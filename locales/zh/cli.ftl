### What commands print with --lang. Help, JSON and `judge` are always English.

cli-level =
    { $title ->
        [none] 第{ $number }关
       *[other] 第{ $number }关“{ $title }”
    }
cli-of = { $name }：{ $text }
cli-verdict =
    { $verdict ->
        [solved] 有解
        [unsolvable] 无解
       *[unknown] 未知
    }
cli-stdin = 标准输入
cli-no-such-level = { $name }：共{ $count }关，没有第{ $number }关
cli-no-output = 无法输出：{ $error }
cli-not-written = 无法写入{ $path }：{ $error }
cli-no-window = 这个版本没有窗口；请不带--no-default-features安装，或用`rensa --help`查看命令
cli-nothing-to-play = 没有可玩的内容：没有同时具备操作和过关条件的关卡
cli-no-solution = { $name }：判定为{ cli-verdict }，因此没有解

## The line of progress.

cli-progress-search =
    { $best ->
        [none] 第{ $level }关：深度{ $depth }，{ $boards }个盘面
       *[other] 第{ $level }关：深度{ $depth }，{ $boards }个盘面，最接近：{ $best }
    }
cli-progress-won = 第{ $level }关：{ $moves }步过关，至少需要{ $least }步，{ $boards }个盘面
cli-progress-best =
    { $best ->
        [none] 第{ $level }关：正在寻找最佳
       *[other] 第{ $level }关：目前最高{ $best }
    }
cli-progress-count = 第{ $level }关：正在统计解
cli-progress-first-moves = 第{ $level }关：第一步
cli-progress-pieces = 第{ $level }关：方块
cli-progress-level = 第{ $level }关
cli-progress-levels = 关卡
cli-progress-drawing = 正在绘制 { $number }/{ $total }

## solve.

cli-solve-replay = { cli-verdict }（没有过关条件：{ $moves }步的回放）
cli-solve-unknown = 未知（先达到了限制；见--time-limit、--prove和--memory）
cli-not-proven-shortest = 尚未证明是最少步数：最少步数在{ $least }到{ $most }步之间；用--prove继续搜索
cli-solve-solved =
    { $fewest ->
        [yes] { $moves }步过关（最少）
       *[no] { $moves }步过关
    }
cli-solve-figures =
    { $score ->
        [none] { $result }，{ $chain }连锁
       *[other] { $result }，{ $chain }连锁，{ $score }分
    }
cli-solve-best =
    { $proven ->
        [yes] 最佳为{ $amount }（已证明）
       *[no] 目前最佳为{ $amount }（未证明）
    }
cli-solve-count =
    { $complete ->
        [yes] 共{ $count }个解
       *[no] 至少{ $count }个解
    }
cli-more = 另有{ $count }个；见--list
cli-more-limited = 另有{ $count }个；见--list、--memory和--time-limit

## trace.

cli-trace-closest = 判定为{ cli-verdict }；以下是最接近的走法。
cli-trace-frame = 第{ $number }帧
cli-trace-mend = { $miss }{ $mend }（初始格{ $cell }）。
cli-trace-rival = 同样说得通：{ $fix }。
cli-trace-puyo = { $cell }处的{ $colour }
cli-trace-trigger = 发火点：{ $puyos }。
cli-trace-no-trigger = 未添加发火点：这不是用1到2个噗哟就能发火的待发连锁。
cli-trace-unlit = 连锁尚未发火。--fire 会用最佳发火点播放。
cli-trace-start = 开始
cli-trace-move = 第{ $number }步，{ $played }
cli-trace-garbage = 干扰噗哟落下
cli-trace-pieces = { $count }个{ $piece }
cli-trace-link =
    { $points ->
        [none] 第{ $link }连锁消除{ $cleared }
       *[other] 第{ $link }连锁消除{ $cleared }，得{ $points }分
    }
cli-trace-no-fall = 没有下落
cli-trace-fall = { $count }个{ -piece }下落
cli-trace-refill = 补充{ $count }个{ -piece }
cli-trace-close = 各列靠拢
cli-trace-others = 击中或收集{ $count }个
cli-step = 步骤{ $number }
cli-step-find = 开始，寻找{ $moves }步以内的解
cli-step-count = 开始，统计{ $moves }步以内的解
cli-step-list = 开始，列出{ $moves }步以内的解
cli-step-layers = { cli-step-find }，每层{ $width }个盘面
cli-step-open = 继续
cli-step-cut = 剪枝：{ $cut }
cli-step-won = 过关
cli-step-goes-on = 搜索还在继续；见--steps。
cli-step-verdict =
    { $line ->
        [none] 判定为{ cli-verdict }。
       *[other] 判定为{ cli-verdict }：{ $line }。
    }

## check.

cli-check-error = 错误：{ $text }
cli-check-warning = 警告：{ $text }
cli-check-total = { $file }：已检查{ $levels }关，{ $failed }关不合格
cli-check-unvouched = { cli-check-total }，{ $unvouched }关未经确认（没有已存解；可试试--solve）
cli-check-in-doubt = { $total }，{ $count }个存疑，不作保证
cli-check-left-out = { $total }；有{ $count }项被略去，因此检查不通过
cli-check-doubt = 存疑：{ $text }
cli-check-game-guessed = 文件没有指明游戏，{ $game }只是猜测；请用--rules指定。
cli-check-found-line = 在求解器的走法中，{ $text }。
cli-check-unproven = 存疑的内容无法证明。
cli-check-same-id = 第{ $first }关有相同的ID“{ $id }”。
cli-check-win-rate = { $bot }机器人的胜率应为{ $least }%至{ $most }%（至少赢一局），实际为{ $rate }。
cli-check-unsolvable = 本关无解：没有能过关的走法。
cli-check-no-move = 存在捷径：一步不走就能过关。
cli-check-shortcut = 有一条捷径用{ $moves }步而不是{ $intended }步就能过关：{ $line }。
cli-check-several =
    { $complete ->
        [yes] 本关的解不唯一：共有{ $count }个解。
       *[no] 本关的解不唯一：至少有{ $count }个解。
    }
cli-check-undecided = 尚未确定{ $question }；见--time-limit、--prove和--memory。
    .solvable = 是否有解
    .shortcut = 是否有捷径
    .unique = 解是否唯一

## assess and hints.

cli-assess-shortcut = 捷径：{ $line }
cli-assess-difficulty = 难度：{ $score }
cli-assess-twin = 不计翻转和颜色，与第{ $first }关相同。
cli-assess-first-moves = 能过关的第一步：{ $moves }
cli-assess-roles = { -piece }（E 必需，G 防止别解，d 迷惑，? 未知）：
cli-assess-partial = 由于达到限制，这个结果并不完整。
cli-hints-new-solution = 新的解：{ $line }
cli-hints-so-far = 目前：{ $hint }
cli-hints-partial = 先达到了限制，可能漏掉了更好的改动。
cli-hints-none = 不需要改动，或者小改动都不够。
cli-hints-queue = { $queue }：{ $standing }，{ $chain }连锁
cli-hints-queue-partial = 先达到了限制，可能漏掉了一些配牌。
cli-hints-queue-none = 不需要改动，或者试过的配牌都达不到目标。

## convert, generate and render.

cli-bad-extension = 没有可写入的格式使用扩展名.{ $extension }；请用--to指定格式，图片请用`rensa render`
cli-needs-folder = 它为每关生成一个文件，请加上-o FOLDER
cli-other-maps = { $folder }中还有{ $count }张其他地图，打开时会一起成为一个关卡包
cli-would-lose = { $path }是关卡文件，未作改动：{ $loss }；请写入其他文件，或加上--force
cli-not-ours = 以下文件不是Rensa写的，或之后被改动过，因此没有写入任何内容：{ $files }；请移走它们，或加上--force
cli-removed = 已删除不再存在的关卡的文件：{ $files }
cli-outside-sheet = 精灵图{ $path }在关卡包的文件夹之外，未被使用；如确需使用，请加上--outside-sheet
cli-unfit = 无法写为{ $format }：{ $reason }
cli-losses = { $format }不保留{ $losses }
    .separator = ；
cli-in-place = { $name }是输入文件，保持不变（{ $reason }）；请写入另一个文件
    .maps = 其中的地图可能含有Rensa不读取的内容
    .changed = 它已经变了
    .unfit = { $format }：{ $reason }
    .garbled = 其文本不是有效的Unicode，标题可能乱码
    .comments = 其中的注释会丢失
    .differs = Rensa无法把它原样完整写回
cli-no-picture = --crop和--size需要图片
cli-picture-rules = 请用--rules指定图片中的游戏
cli-no-board = { $error }；请用--crop指出位置
cli-doubts = { $name }：第{ $number }关（位置{ $place }）：存疑的格子：{ $cells }
cli-poor-reading = { $name }：第{ $number }关（{ $place }）：整体识别不佳，每个格子都不确定；请检查，或用--crop和--size指定网格
cli-generate-in-place = 只有一关能取代输入的关卡；请写入另一个文件
cli-generate-fewer = { $count }关中只找到{ $found }关
cli-only-tsu = 只有噗哟通有配牌序列；请使用--rules tsu
cli-no-sequence = 没有这样开局的配牌
cli-few-sequences = 符合的配牌只有{ $count }种
cli-needs-rules = 请指定--rules
cli-one-start = 只能从一关开始；请用--level选择
cli-render-extension = 输出文件名必须以.png、.svg、.gif或.html结尾
cli-render-sheet = 总览图应为.png或.svg；.gif会依次显示各帧
cli-render-frame = --frame需要单个关卡；请用--level选择
cli-render-page = 网页包含所有帧，因此不接受--frame或--sheet
cli-render-closest = { $name }：{ cli-verdict }；图中是最接近的走法
cli-render-stops = { $name }：已存解中，{ $error }；图片到此为止
cli-progress-job = { $job }：{ $done }/{ $total }
cli-render-no-letter = 已安装的字体都没有字符{ $code }，因此画成方框
