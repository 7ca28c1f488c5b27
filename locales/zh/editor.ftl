### The editor's own words: undo steps, short names, notices and questions.

## Undo steps.

change-brush = 画笔
change-erase = 擦除
change-line = 直线
change-rectangle = 矩形
change-fill = 填充
change-insert-piece = 插入{ -piece }
change-remove-piece = 抽出{ -piece }
change-move-selection = 移动选区
change-mirror-selection = 翻转选区
change-paste = 粘贴
change-repair = 修正
change-take-variation = 采用变体
change-mirror = 左右翻转
change-settle = 落下
change-shift-board = 平移盘面
change-shift-column = 移动此列
change-add-top-row = 在顶部加一行
change-add-right-column = 在右侧加一列
change-add-bottom-row = 在底部加一行
change-add-left-column = 在左侧加一列
change-remove-top-row = 删除顶行
change-remove-right-column = 删除最右列
change-remove-bottom-row = 删除底行
change-remove-left-column = 删除最左列
change-resize-board = 调整盘面大小
change-swap-colours = 互换颜色
change-rename-level = 重命名关卡
change-author = 修改作者
change-notes = 修改备注
change-id = 修改ID
change-tags = 修改标签
change-properties = 修改属性
change-keep-variation = 保存变化
change-variation = 修改变化
change-remove-variation = 删除变化
change-marks = 修改标记
change-caption = 修改说明文字
change-rules = 修改规则
change-goal = 修改过关条件
change-move-limit = 修改步数限制
change-idle-swaps = 修改同色交换设置
change-chance = 更改随机设置
name-bots-game = 机器人的对局
change-queue = 修改配牌
change-keep-solution = 保存解
change-remove-solution = 删除解
change-store-solutions = 批量保存解
change-add-level = 添加关卡
change-add-levels = 添加关卡
change-paste-levels = 粘贴关卡
change-keep-replay = 保存回放
change-make-a-puzzle = 制作谜题
change-level-from-frame = 由帧生成关卡
change-duplicate-level = 创建关卡副本
change-duplicate-levels = 创建关卡副本
change-delete-level = 删除关卡
change-delete-levels = 删除关卡
change-move-level = 移动关卡
change-move-levels = 移动关卡
change-sort-by-difficulty = 按难度排序
change-rename-pack = 重命名关卡包
change-pack-author = 修改关卡包作者
change-pack-notes = 修改关卡包备注
change-pack-rules = 修改关卡包规则
change-pack-properties = 修改关卡包属性
change-pieces = 修改{ -piece }外观
change-reload = 重新加载

## Buttons, pages and other short names.

name-ok = 确定
name-cancel = 取消
name-continue = 继续
name-save = 保存
name-save-as-button = 另存为…
name-discard = 放弃
name-replace = 替换
name-take-theirs = 采用文件中的
name-keep-both = 两者都保留
name-keep-mine = 保留我的修改
name-recover = 恢复
name-ask-next-time = 下次再问
name-untitled = 未命名
name-examples = { $game }示例
name-open = 打开
name-save-as = 另存为
name-open-folder = 打开Tiled地图文件夹
name-open-attempts = 打开尝试记录
name-choose-a-sprite-sheet = 选择精灵图
name-save-attempts = 保存尝试记录
name-export = 导出
name-being-tried = 正在尝试
name-best-so-far = 目前最佳
name-solvers-line = 求解器的走法
name-closest-attempt = 最接近的走法
name-line = 走法
name-solution = 解
name-tried-line = 试过的走法
name-attempt = 尝试
name-solved-line = 求得的走法
name-break-on-followed = 在追踪的{ -piece }处暂停
name-break-on-colour = 在{ $colour }处暂停
name-break-on-link = 在第{ $number }连锁暂停
name-arrow = 箭头
name-ring = 圆圈
name-label = 标注
name-ghost = 虚影
name-level = 关卡
name-findings = 分析
name-start = 初始
name-frame = 帧
name-system-theme = 系统主题
name-light-theme = 浅色主题
name-dark-theme = 深色主题
name-playtest = 测试游玩{ $number }

## The table of levels.

column-number = 序号
column-title = 标题
column-verdict = 判定
column-moves = 步数
column-solutions = 解数
column-difficulty = 难度
column-tags = 标签
column-faults = 问题
column-won = 过关
column-time = 用时
column-restarts = 重来
column-wrong-at = 出错步
column-is-unique = 唯一解
column-is-several = 多解
column-is-shortcut = 有捷径
column-is-unsolvable = 无解
column-is-faulty = 有问题
column-is-undecided = 未确定
column-is-stuck = 已放弃

## Notices, which show for a few seconds.

notice-pack-is-full = 一个关卡包最多容纳{ $limit }关
notice-parts-dropped = 这些规则用不到{ $parts }。可以撤销恢复。
    .queue = 配牌
    .solution = 已存解
    .move-limit = 步数限制
notice-mirror =
    { $has_pairs ->
        [yes] 窒息点位置不变，翻转后的关卡玩起来可能不同
       *[no] 规则并非左右对称，镜像后的关卡玩法可能不同
    }
notice-not-from-start = 这里只能重绘来自初始盘面的{ -piece }
notice-solution-kept = 这种走法已存为本关的解
notice-none-to-store = 所选关卡都已有正确的解
notice-stored = 已保存{ $stored }个解
notice-stored-some = { notice-stored }；有{ $missing }关没有找到解
notice-attempts-none = 这些尝试不属于本关卡包的任何关卡
notice-attempts = 表中现已显示{ $levels }关的尝试
notice-attempts-some = { notice-attempts }；另有{ $missing }关不在本关卡包中
notice-illegal-move = 这一步无法执行：{ $cause }
notice-no-sequence = 没有这样开局的配牌
notice-no-chain = 最后一步必须发火
notice-replay-kept = 已存为回放。按{ $key }可接着玩。
notice-already-solved = 已经过关了
notice-no-win = 从这里已无法过关，请悔一步
notice-undecided = 求解器在限定时间内没有找到从这里过关的走法
notice-imported = 已导入{ $levels }关：{ $format }
notice-nothing-pasted = 没有粘贴任何内容：{ $cause }
notice-not-restored = 无法重新打开{ $name }：{ $cause }
notice-saved = 已保存{ $name }
notice-reloaded = { $name }被其他程序修改，已重新加载
notice-merged = 其他程序修改了{ $name }，其修改已与你的合并。
notice-file-unreadable = { $name }已被修改且无法读取（{ $cause }）。你的版本仍然开着。
    .other-format = 它已不再是关卡文件
notice-file-deleted = { $name }已被删除或移动。保存会重新写入。
notice-autosave-failed = 无法写入恢复文件（{ $cause }）。请保存你的工作。
notice-exported = 已导出{ $name }
    .removed = 已导出{ $name }，并删除了{ $removed }
notice-other-maps = 文件夹中还有{ $count }张其他地图，打开时会全部合为一个关卡包
notice-sheet-left-out = 精灵图{ $path }在关卡包的文件夹之外，因此未被使用。可在“导出”中允许。
notice-copied-as = 已复制为{ $format }
notice-copied-puzzle =
    { $with_answer ->
        [yes] 已复制为{ $format }，含答案
       *[no] 已复制为{ $format }，不含答案
    }
notice-copied-the-picture = 已复制图片
notice-picture-failed = 未能生成图片：{ $cause }

## Questions: a title, and what is at stake.

prompt-bullet = • { $item }
prompt-more = …另有{ $count }项
prompt-save = 要保存对{ $name }的修改吗？
    .body = 不保存的话修改将会丢失。
prompt-changed = { $name }已被其他程序修改
    .replace = 现在无法读取该文件。取消并修复文件后，两边的修改会合并；替换则会丢失文件中的修改。
prompt-clashes =
    你的修改与文件的修改在以下位置冲突：
    { $list }

    其余修改，无论是你的还是文件的，都会保留。
    .changed = { $level }：两边都有修改
    .deleted-in-file = { $level }：此处已修改，文件中已删除
    .deleted-here = { $level }：此处已删除，文件中已修改
    .pack = 关卡包自身的字段
    .order = 关卡的顺序
prompt-free-play = 要把自由练习保留在{ $name }中吗？
    .body = 保存会把它作为回放加入关卡包，否则它会丢失。
prompt-playtest = 要保存{ $name }的测试游玩尝试吗？
prompt-not-ours = 没有导出任何内容
    .body =
        以下文件不是Rensa写的，或之后被改动过：
        { $list }

        替换会丢失其中的内容。
prompt-recover = 要恢复未保存的工作吗？
    .body =
        Rensa在保存以下修改之前停止了：
        { $list }
    .item = { $name }（{ $levels }关），存放于{ $path }
    .untitled = 未命名的关卡包
prompt-damaged = 恢复文件已损坏
    .body =
        Rensa在保存部分工作之前停止了，其副本无法读取：{ $cause }。

        它是纯文本，也许可以手动修复：{ $path }
prompt-legend = 是这个盘面吗？
    .ambiguous = 这段文本有不止一种读法。
    .incomplete = 请为每个未知符号选择含义。
prompt-losses = { $format }无法保留全部内容
    .body =
        副本中不包含：
        { $list }
prompt-attempts = 要保存尝试记录吗？
    .body = 这样设计者就能看到你试过什么。
prompt-replace = 要替换{ $name }吗？
    .body = 已有同名文件。
prompt-uncertain-text = 其文本不是有效的Unicode，Rensa读到的可能是乱码，不能用来覆盖它
prompt-not-saved = 无法保存{ $name }
    .body =
        { $path }：{ $cause }。

        磁盘上没有任何改动，你的工作仍然开着。
    .other-tab = 它已在另一个标签页中打开
prompt-not-opened = 无法打开{ $name }
prompt-remarks = 已打开{ $levels }关，有几点需要注意
prompt-unfit = 无法转换为{ $format }
prompt-is-open = { $name }正在Rensa中打开
    .body = 导出会替换它。请换个名称，或使用“保存”。
prompt-not-replaced = 未替换{ $name }
    .body = { prompt-uncertain-text }。请换个名称。
prompt-not-written = 无法写入{ $name }
    .body = { $path }：{ $cause }。
prompt-job-failed = 后台出了问题
    .body =
        { $job }出错：{ $cause }

        你的工作不受影响。
job-solver = 求解器
job-trace = 播放走法
job-advice = 助手
job-generator = 生成器
job-open = 打开
job-save = 保存
job-export = 导出
job-watch = 监视文件
notice-nothing-to-lock = 钉和冰需要加在{ -piece }上，请先绘制{ -piece }。
notice-nothing-to-pop = “假如”只适用于没有步数的盘面上的彩色{ -piece }。

## Why a command would do nothing now.

refusal-no-level = 请先打开文件或新建关卡。
refusal-busy = 请等待正在进行的工作结束。
refusal-playing = 正在试玩。按{ $key }返回编辑。
refusal-not-playing = 这是试玩模式的操作，按{ $key }开始。
refusal-free-play = 自由练习中不可用。按{ $key }结束。
refusal-no-moves = 此盘面自行连锁，没有可走的步。
refusal-no-pairs = 只有噗哟通等成组落下的游戏才能使用。
refusal-no-move-yet = 还没有走过一步。
refusal-no-new-solution = 当前走法无法过关，或者已经保存。
refusal-no-new-variation = 当前走法为空，或者已经保存。
refusal-no-variation = 请先在“分析”页选择一个变着。
refusal-nothing-to-undo = 没有可撤销的操作。
refusal-nothing-to-redo = 没有可重做的操作。
refusal-no-selection = 请先选择格子：按{ $key }后拖动。
refusal-size-limit = 盘面大小已到极限。
refusal-no-other-colour = 请先选择要与之互换的另一种颜色。
refusal-no-piece = 那里没有{ -piece }。
refusal-not-in-refill = 此工具只能用于盘面，不能用于补充。
refusal-no-room = 这一列没有空位可以插入{ -piece }。
refusal-no-change = 这样做不会改变盘面。
refusal-nothing-floats = 没有悬空的{ -piece }。
refusal-zoom-limit = 已放大到最大。
refusal-not-zoomed = 整个盘面已在视野内。
refusal-speed-limit = 播放速度已到极限。
refusal-one-tab = 没有打开其他标签页。
refusal-one-level = 只有一个关卡时没有列表。按{ $key }添加关卡。
refusal-no-refill = 此关卡没有补充。
refusal-no-search-boards = 搜索太快，没有可看的盘面。按{ $key }单步执行。
refusal-two-boards = 两个盘面都已显示。按{ $key }只显示一个。
refusal-one-frame = 此盘面还没有任何变化，时间轴只有一帧。
refusal-nothing-to-test = 这里没有既可走步又有过关条件的关卡。
refusal-not-searching = 没有正在运行的搜索。按{ $key }开始。
refusal-not-paused = 没有已暂停的搜索。
refusal-not-stepping = 请先按{ $key }单步执行搜索。
refusal-nothing-chosen = 请先在时间轴中选择一个搜索的盘面。
refusal-end-of-lane = 这个方向上没有更多搜索的盘面。
refusal-first-level = 这是第一关。
refusal-last-level = 这是最后一关。
refusal-no-score = 此功能用于 SameGame 这类点击消除、比拼得分的游戏。
name-highest-score = 找到的最高分
refusal-line-not-kept = 请先保留这种走法，然后才能导出。
notice-undid-reload = 已撤销其他程序对{ $name }的修改，可用重做恢复。
title-ending =
    { $title ->
        [none] 最后{ $count }步
       *[other] { $title }（最后{ $count }步）
    }
title-from-frame =
    { $title ->
        [none] 从第{ $number }帧起
       *[other] { $title }（从第{ $number }帧起）
    }
title-mine = { $title }（我的修改）
notice-comments-deleted = 文件中的{ $count }条注释（包括紧邻其上的）也会一并删除，可用撤销恢复。
